#version 430 core
/* The steer pass. */
#include "window_prelude.glsl"

#include "rules/refine/steer.h"

#define PASS_RULE steer_rule
#include "window_pass.glsl"
