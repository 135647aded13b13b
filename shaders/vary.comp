#version 430 core
/* The vary pass. */
#include "window_prelude.glsl"

#include "rules/refine/vary.h"

#define PASS_RULE vary_rule
#include "window_pass.glsl"
