/* Scatters resources evenly, a square of cells at a time. */
#pragma once

#include "places/kinds.h"
#include "world/window.h"

typedef struct resource_find {
    hw_offset cell;
    int kind;
} resource_find;

typedef struct resource_list {
    resource_find *items;
    size_t count, capacity;
} resource_list;

/* Appends those of a window's tiles, in which HW_TILE_NONE is a cell that can have none. The window starts at
 * a multiple of 4. `density` is in millionths, and `uses` is as for place_kind_pick. False if there is no
 * memory. */
bool resources_scatter(const cell_window *cells, uint64_t salt, int64_t density, uint32_t uses[MOST_KINDS],
                       resource_list *found);

/* Of those on water, only fish are found in a lake. */
int resource_at_height(int kind, int tile, bool is_above_sea);
