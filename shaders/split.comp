#version 430 core
/* The split pass. */
#include "window_prelude.glsl"

#include "rules/refine/split.h"

#define PASS_RULE split_rule
#include "window_pass.glsl"
