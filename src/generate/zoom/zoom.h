/* A world at another scale, with all that it holds, for the library's own pictures. */
#pragma once

#include "generate/zoom/cells.h"

/* hw_world_zoom_sparse of the whole world, by a negative number of `doublings` to zoom out. It shows the
 * world's edits, terrain types and realms, and the places and roads that matter. Making it costs about what
 * those edits and places do, and each cell is made when it is read. `world` must outlive it and not change.
 *
 * Zoomed out, a place or a waypoint may lie just off its shore, since to move them would make cells all over.
 * Like any crop, that of a crop has a first row of HW_TILE_NONE if its origin's row is odd.
 *
 * Without `has_ways` it has no roads or lesser places, which take most of the time to make a cell. */
hw_status zoom_world(hw_engine *engine, const hw_world *world, int doublings, bool has_ways, hw_world **out,
                     hw_error *error);
