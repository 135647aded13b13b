#version 430 core
/* The relax pass. */
#include "window_prelude.glsl"

#include "rules/refine/relax.h"

#define PASS_RULE relax_rule
#include "window_pass.glsl"
