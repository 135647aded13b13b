#version 430 core
/* The smooth pass. */
#include "prelude.glsl"

#include "rules/smooth.h"

#define PASS_RULE smooth_rule
#include "pass.glsl"
