#version 430 core
/* The despeckle pass. */
#include "window_prelude.glsl"

#include "rules/refine/despeckle.h"

#define PASS_RULE despeckle_rule
#include "window_pass.glsl"
