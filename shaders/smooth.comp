#version 430 core
/* The smooth pass. */
#include "window_prelude.glsl"

#include "rules/smooth.h"

#define PASS_RULE smooth_rule
#include "window_pass.glsl"
