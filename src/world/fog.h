/* Reads what players know of a world. */
#pragma once

#include <hexworld/fog.h>

#include "world/cells.h"

enum {
    FOG_IS_CUT = 0 /* The attribute that is 1 in a players' world. */
};

/* Whether players know a cell of the map. */
hw_status fog_read(const hw_world *world, hw_offset at, bool *is_explored, hw_error *error);

/* The least region around the explored cells of a world that has fog; all zeros if there are none. */
hw_status fog_bounds(const hw_world *world, runtime *rt, hw_region *out, hw_error *error);

/* The index of the mark on a cell, or their count. */
size_t revealed_index(const hw_world *world, cell_id cell);

static inline bool site_is_revealed(const hw_world *world, cell_id cell)
{
    return revealed_index(world, cell) < world->features[FEATURE_revealed].count;
}

/* The features that say so. The first points to `cell`. */
feature revealed_mark(const cell_id *cell);
feature fog_mark(bool is_cut);

/* Whether a players' world keeps a setting in its files. It has `words` too, but only in memory. */
bool players_know_parameter(parameter_id id);

/* False for what is no hex: the corners around a hexagon, and a crop's empty first row. */
static inline bool fog_may_cover(const hw_world *world, hw_offset at)
{
    return at.row >= (world->origin.first.row & 1) && grid_contains(&world->grid, at.row, at.col);
}

/* Whether this is a players' world that lacks a hex for that reason. */
static inline bool fog_covers(const hw_world *world, hw_offset at)
{
    return hw_world_is_for_players(world) && fog_may_cover(world, at) && !hw_world_is_explored(world, at);
}

/* The least region that has both. One with no rows has nothing. */
static inline hw_region region_joined(hw_region a, hw_region b)
{
    if (a.rows == 0 || b.rows == 0) {
        return a.rows == 0 ? b : a;
    }
    const int row = min_int(a.row, b.row);
    const int col = min_int(a.col, b.col);
    return (hw_region){row, col, max_int(a.row + a.rows, b.row + b.rows) - row,
                       max_int(a.col + a.cols, b.col + b.cols) - col};
}
