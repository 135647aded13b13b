#version 430 core
/* The relief pass. */
#include "prelude.glsl"

#include "rules/relief.h"

#define PASS_RULE relief_rule
#include "pass.glsl"
