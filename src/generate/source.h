/* The generator as a cell_source: a plan, and blocks refined from it on demand. */
#pragma once

#include "generate/plan/plan.h"
#include "generate/refine/refiner.h"

/* Plans the world of a resolved config. It has no 7 yet. The caller frees `*out`. */
hw_status source_create(hw_engine *engine, const hw_config *config, refiner **out, hw_error *error);

/* A refiner for a finished plan, which it owns even after a failure. */
hw_status source_of_plan(plan *p, refiner **out, hw_error *error);
