#version 430 core
/* The stretch pass. */
#include "window_prelude.glsl"

#include "rules/refine/stretch.h"

#define PASS_RULE stretch_rule
#include "window_pass.glsl"
