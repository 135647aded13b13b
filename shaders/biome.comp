#version 430 core
/* The biome pass. */
#include "prelude.glsl"

#include "rules/biome.h"

#define PASS_RULE biome_rule
#include "pass.glsl"
