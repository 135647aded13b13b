#version 430 core
/* The unpack pass. */
#include "window_prelude.glsl"

#include "rules/refine/unpack.h"

#define PASS_RULE unpack_rule
#include "window_pass.glsl"
