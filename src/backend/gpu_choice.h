/* When an engine uses a GPU. Each function is safe from any thread. */
#pragma once

#include "backend/engine.h"

static inline bool engine_is_auto(const hw_engine *engine)
{
    return engine->options.backend == HW_BACKEND_AUTO;
}

/* Opens a GPU now if the options name one. Otherwise `auto` waits for enough work. */
hw_status gpu_choice_begin(hw_engine *engine, hw_error *error);

/* The GPU, if work for these programs may go to it now; else NULL. */
gpu *gpu_choice_for(hw_engine *engine, program_set programs);

/* Whether the GPU's work that ended in `status` must be done again. If not, passes on its failure. */
bool gpu_choice_falls_back(hw_engine *engine, hw_status status, const hw_error *problem, hw_error *error);
