/* What it costs to build a way over a node. */
#pragma once

#include "places/lattice.h"

enum {
    TOLL_BUILT = 4, /* For a node that a way crosses already. */
    /* Rates for frontier_find_way: about what a step costs on easy ground, and on usual ground. */
    PLAIN_RATE = 12,
    HASTY_RATE = 17
};

extern const uint8_t tile_tolls[HW_TILE_COUNT];

void way_tolls(const lattice *ground, hw_way_type type, uint64_t salt, uint8_t *tolls);
