/* world/grid.h for a grid that is in memory all at once, such as a plan, a lattice or a board. Its indexes
 * take 32 bits, which halves the queues and tables that are full of them. */
#pragma once

#include "world/grid.h"

#define NO_INDEX UINT32_MAX
#define MOST_FLAT_CELLS (INT64_C(1) << 32)

static inline uint32_t flat_index(const grid *g, int row, int col)
{
    return (uint32_t)row * (uint32_t)g->cols + (uint32_t)col;
}

static inline hw_offset flat_offset(const grid *g, uint32_t index)
{
    return (hw_offset){(int32_t)(index / (uint32_t)g->cols), (int32_t)(index % (uint32_t)g->cols)};
}

/* NO_INDEX lies beyond the border. */
static inline void flat_neighbours_at(const grid *g, int row, int col, uint32_t around[HW_DIRECTION_COUNT])
{
    if (__builtin_expect(!g->is_hexagon && row > 0 && row < g->rows - 1 && col > 0 && col < g->cols - 1,
                         true)) {
        const uint32_t own = flat_index(g, row, col);
        const uint32_t south_east = own + (uint32_t)(g->cols + (row & 1));
        const uint32_t north_east = south_east - 2 * (uint32_t)g->cols;
        around[0] = own + 1, around[1] = south_east, around[2] = south_east - 1;
        around[3] = own - 1, around[4] = north_east - 1, around[5] = north_east;
        return;
    }
    cell_id cells[HW_DIRECTION_COUNT];
    grid_neighbours_at(g, row, col, cells);
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        around[direction] = (uint32_t)cells[direction];
    }
}

static inline void flat_neighbours(const grid *g, uint32_t index, uint32_t around[HW_DIRECTION_COUNT])
{
    const hw_offset at = flat_offset(g, index);
    flat_neighbours_at(g, at.row, at.col, around);
}
