/* What laying terrain needs to know of the cells around a block, as they were before it began: where the sea
 * is, and the dice numbers. */
#pragma once

#include "world/cells.h"

enum {
    TOKEN_REACH = 6 /* The rings that surroundings_token reads. */
};

typedef struct surroundings {
    const hw_world *world;
    hw_region region; /* The block and a margin, which may overhang the map or wrap round it. */
    uint8_t *marks;   /* Freed with free(). */
} surroundings;

/* Takes `margin` rings around `block`. The caller frees the marks of `out`, even after a failure. */
hw_status surroundings_gather(const hw_world *world, hw_region block, int margin, surroundings *out,
                              hw_error *error);

/* For each cell of `block`, the steps to the sea, or on the sea to what is not; exact up to the margin, and
 * otherwise more than that. */
hw_status surroundings_coast_distances(const surroundings *around, hw_region block, uint8_t *distances,
                                       size_t stride, hw_error *error);

/* A token for a cell that has no number. It suits the numbers beside it, and whatever token this gives to any
 * of its neighbours. */
uint8_t surroundings_token(const surroundings *around, hw_offset at);
