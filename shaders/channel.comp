#version 430 core
/* The channel pass. */
#include "window_prelude.glsl"

#include "rules/refine/channel.h"

#define PASS_RULE channel_rule
#include "window_pass.glsl"
