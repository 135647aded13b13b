#version 430 core
/* The course pass. */
#include "window_prelude.glsl"

#include "rules/refine/course.h"

#define PASS_RULE course_rule
#include "window_pass.glsl"
