/* The part of a world that a board is made from. */
#include "board/land.h"

#include "base/error.h"
#include "base/numbers.h"

#define CROP_ADVICE "choose a part with `board --from WORLD --crop R,C,ROWS,COLS`"

enum {
    MOST_SEARCHED_CELLS = 1 << 22
};

hw_status land_check_region(hw_region region, hw_error *error)
{
    if ((int64_t)region.rows * region.cols > MOST_SEARCHED_CELLS) {
        return FAIL(error, HW_ERROR_ARGUMENT, "%d x %d cells are far more than a board has; " CROP_ADVICE,
                    region.rows, region.cols);
    }
    return HW_OK;
}

static void include(hw_offset at, hw_offset *first, hw_offset *last)
{
    *first = (hw_offset){min_int(first->row, at.row), min_int(first->col, at.col)};
    *last = (hw_offset){max_int(last->row, at.row), max_int(last->col, at.col)};
}

hw_status land_find_block(const hw_world *world, hw_region region, bool keep_region, hw_region *block,
                          hw_error *error)
{
    hw_offset first = {INT32_MAX, INT32_MAX};
    hw_offset last = {INT32_MIN, INT32_MIN};
    int land = 0;
    for (int row = region.row; row < region.row + region.rows; row++) {
        for (int col = region.col; col < region.col + region.cols; col++) {
            const bool is_land = hw_tile_is_land(world->cells.tile[flat_index(&world->grid, row, col)]);
            land += is_land;
            if (is_land) {
                include((hw_offset){row - 1, col - 1}, &first, &last);
                include((hw_offset){row + 1, col + 1}, &first, &last);
            } else if (keep_region) {
                include((hw_offset){row, col}, &first, &last);
            }
        }
    }

    if (land < (keep_region ? 1 : HW_MIN_BOARD_LAND)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "too little land for a board: it has %d hexes, and a board needs %d", land,
                    HW_MIN_BOARD_LAND);
    }
    if (land > HW_MAX_BOARD_LAND) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "too much land for a board: it has %d hexes, and the limit is %d; " CROP_ADVICE, land,
                    HW_MAX_BOARD_LAND);
    }
    first.row -= first.row & 1;
    *block = (hw_region){first.row, first.col, last.row - first.row + 1, last.col - first.col + 1};
    if (block->rows * block->cols > HW_MAX_BOARD_CELLS) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "the board would span %d x %d cells, and the limit is %d cells; " CROP_ADVICE,
                    block->rows, block->cols, HW_MAX_BOARD_CELLS);
    }
    return HW_OK;
}

uint32_t land_cell(const hw_world *world, hw_region region, hw_region block, uint32_t cell)
{
    const int row = block.row + (int)cell / block.cols;
    const int col = block.col + (int)cell % block.cols;
    const bool is_inside = row >= region.row && row < region.row + region.rows && col >= region.col &&
                           col < region.col + region.cols;
    return is_inside ? flat_index(&world->grid, row, col) : NO_INDEX;
}
