#version 430 core
/* The site pass. */
#include "window_prelude.glsl"

#include "rules/refine/site.h"

#define PASS_RULE site_rule
#include "window_pass.glsl"
