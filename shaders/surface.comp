#version 430 core
/* The surface pass. */
#include "window_prelude.glsl"

#include "rules/refine/surface.h"

#define PASS_RULE surface_rule
#include "window_pass.glsl"
