#version 430 core
/* The damp pass. */
#include "window_prelude.glsl"

#include "rules/refine/damp.h"

#define PASS_RULE damp_rule
#include "window_pass.glsl"
