/* How a cell looks in a relief picture, before it is lit. */
#pragma once

#include "art/image.h"
#include "draw/relief/ground.h"

enum {
    CLIMATE_STEPS = 64,
    HEIGHT_STEPS = 1024
};

/* Tables that make it a few look-ups. */
typedef struct ground_paints {
    colour climates[CLIMATE_STEPS][CLIMATE_STEPS]; /* By temperature, then humidity. */
    uint8_t depths[HEIGHT_STEPS];                  /* By the share of the way down to the deepest sea. */
    const hw_world *world;
    int per_land_height, per_sea_depth; /* Q12: from the world's heights to those of a node. */
} ground_paints;

void paints_prepare(const hw_world *world, ground_paints *out);

/* The nodes of `count` cells of a row, from `first`. */
void paints_apply(const ground_paints *paints, const cell_window *cells, size_t first, int count,
                  ground_node *nodes);
