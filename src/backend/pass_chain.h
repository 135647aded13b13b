/* A chain is some passes over windows of a world, each reading what the host or an earlier pass wrote. All
 * share one tuning. Their rules read with peek8, peek16 and peek32, at `row * cols + col` of a plane with no
 * clamping, which the window's margin keeps inside it.
 *
 * What passes write stays where they run. Only the parts that are to be delivered come to the host, and a
 * pass that leads to none of those is left out. */
#pragma once

#include <hexworld/engine.h>

#include "backend/pass.h"
#include "world/grid.h"

enum {
    MOST_CHAIN_PASSES = 128,
    MOST_CHAIN_PLANES = PASS_OUTPUTS * MOST_CHAIN_PASSES,
    MOST_DELIVERIES = 12,
    /* A window's columns are a multiple of this, which is the widest vector. */
    CHAIN_COLS_ALIGN = 16,
    /* A rule may look this far past either end of a plane, for cells whose results are not used. */
    CHAIN_SPARE_BYTES = 128
};

typedef struct pass_delivery {
    pass_plane from;
    hw_region part; /* Of that plane. */
    void *to;
    size_t stride; /* In cells. */
} pass_delivery;

typedef struct pass_chain {
    size_t count, delivery_count;
    int scratch_count;
    void *memory; /* A list of the host planes that it owns. */
    bool is_out_of_memory;

    /* From pass_chain_finish. Scratch planes whose lives do not overlap share a store. */
    int store_count;
    uint8_t store_of[1 + MOST_CHAIN_PLANES];
    size_t store_bytes[MOST_CHAIN_PLANES];

    pass_delivery deliveries[MOST_DELIVERIES];
    pass_request passes[MOST_CHAIN_PASSES];
} pass_chain;

/* pass_chain_free takes NULL. */
hw_status pass_chain_create(pass_chain **out, hw_error *error);
void pass_chain_free(pass_chain *chain);

/* A plane for one pass to write. */
pass_plane pass_chain_scratch(pass_chain *chain, int rows, int cols, int cell_bytes);

/* One for the host to fill. Its `cells` are NULL if there is no memory, and finishing then fails. */
pass_plane pass_chain_input(pass_chain *chain, int rows, int cols, int cell_bytes);

static inline void pass_chain_add(pass_chain *chain, pass_request request)
{
    chain->passes[chain->count++] = request;
}

static inline void pass_chain_deliver(pass_chain *chain, pass_delivery delivery)
{
    chain->deliveries[chain->delivery_count++] = delivery;
}

/* Readies it to run. */
hw_status pass_chain_finish(pass_chain *chain, hw_error *error);

static inline bool pass_writes(const pass_request *pass, pass_plane scratch)
{
    return pass->outputs[0].scratch == scratch.scratch || pass->outputs[1].scratch == scratch.scratch;
}
