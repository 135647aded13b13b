#version 430 core
/* The inherit pass. */
#include "window_prelude.glsl"

#include "rules/refine/inherit.h"

#define PASS_RULE inherit_rule
#include "window_pass.glsl"
