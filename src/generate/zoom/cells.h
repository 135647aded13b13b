/* A world's land at another scale: its cells alone, with no features, roads or fields.
 *
 * Zoomed in, cell (r, c) becomes cell (r * N, c * N + (r odd) * N / 2). Zoomed out, it is the reverse. */
#pragma once

#include "world/world.h"

enum {
    MOST_ZOOM_DOUBLINGS = 6,
    MOST_ZOOM_HALVINGS = 10
};

/* `doublings` is within those limits, and not 0. The result has its config, `zoom` and, for a crop, origin.
 * It may make its cells on demand from `world`, which must then outlive it and not change.
 *
 * Where `*reads_cells` is true it follows the world's cells, and so has their edits, realms and terrain
 * types. Otherwise it comes straight from the generator, and has none of those. */
hw_status zoom_cells(hw_engine *engine, const hw_world *world, int doublings, hw_world **out,
                     bool *reads_cells, hw_error *error);

/* Readies such a world for `wanted` of its cells to be read once. */
hw_status zoom_cells_expect(hw_engine *engine, hw_world *zoomed, hw_region wanted, hw_error *error);
