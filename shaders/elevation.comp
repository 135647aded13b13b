#version 430 core
/* The elevation pass. */
#include "prelude.glsl"

#include "rules/elevation.h"

#define PASS_RULE elevation_rule
#include "pass.glsl"
