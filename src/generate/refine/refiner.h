/* The generator's source from the inside: a plan, and where the 7 is. */
#pragma once

#include "generate/refine/block.h"

/* The first stored array. */
typedef enum fact {
    FACT_LEVELS,
    FACT_HAS_ROBBER,
    FACT_IS_FORCED,
    FACT_ROBBER_ROW,
    FACT_ROBBER_COL,
    FACT_DESERT_CELLS,
    FACT_COUNT
} fact;

typedef struct refiner {
    cell_source base;
    plan plan;
    uint64_t facts[FACT_COUNT];
} refiner;

/* Its `fill`. */
hw_status refiner_fill(cell_source *self, hw_engine *engine, const cell_window *block, hw_error *error);

/* Hands over a refiner whose plan and facts are set, or frees it if `status` is a failure. */
hw_status refiner_finish(refiner *r, hw_status status, cell_source **out);
