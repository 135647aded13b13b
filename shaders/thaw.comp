#version 430 core
/* The thaw pass. */
#include "window_prelude.glsl"

#include "rules/refine/thaw.h"

#define PASS_RULE thaw_rule
#include "window_pass.glsl"
