#version 430 core
/* The bend pass. */
#include "window_prelude.glsl"

#include "rules/refine/bend.h"

#define PASS_RULE bend_rule
#include "window_pass.glsl"
