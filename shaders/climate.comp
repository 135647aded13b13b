#version 430 core
/* The climate pass. */
#include "prelude.glsl"

#include "rules/climate.h"

#define PASS_RULE climate_rule
#include "pass.glsl"
