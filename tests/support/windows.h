/* Checks on windows of cells. */
#pragma once

#include "support/testing.h"
#include "world/world.h"

/* Compares `planes` of a window with the same cells of a world of one block. */
static inline void assert_window_is(const cell_window *window, const hw_world *whole, plane_set planes)
{
    const hw_region region = window->region;
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        for (int row = region.row; (planes >> id & 1) && row < region.row + region.rows; row++) {
            for (int along = 0; along < region.cols; along++) {
                const int col = (region.col + along) % whole->grid.cols;
                assert_int_equal(window_get(window, id, window_index(window, row, col)),
                                 window_get(&whole->cells, id, window_index(&whole->cells, row, col)));
            }
        }
    }
}
