/* The error for a cell that a world lacks. */
#pragma once

#include "base/error.h"
#include "world/world.h"

static inline hw_status fail_off_map(const grid *g, hw_offset at, hw_error *error)
{
    if (!region_has(grid_region(g), at)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "cell %d,%d is not on the map, which has %d rows and %d cols from 0", at.row, at.col,
                    g->rows, g->cols);
    }
    if (!grid_contains(g, at.row, at.col)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "cell %d,%d is not on the map, which is a hexagon around %d,%d",
                    at.row, at.col, g->rows / 2, g->cols / 2);
    }
    return FAIL(error, HW_ERROR_ARGUMENT, "cell %d,%d is not on the map; it has no tile", at.row, at.col);
}
