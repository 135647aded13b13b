#version 430 core
/* The cover pass. */
#include "window_prelude.glsl"

#include "rules/refine/cover.h"

#define PASS_RULE cover_rule
#include "window_pass.glsl"
