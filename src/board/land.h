/* The part of a world that a board is made from. */
#pragma once

#include "board/board.h"

/* Finds the block that holds the land of `region`, which is held, and a ring of sea. It may overhang the
 * world, and starts on an even row. With `keep_region` it holds the whole region too. Fails with
 * HW_ERROR_ARGUMENT unless the land and the block are within a board's limits. */
hw_status land_find_block(const hw_world *world, hw_region region, bool keep_region, hw_region *block,
                          hw_error *error);

/* The world's cell for a cell of a board on `block`, or NO_INDEX if that is outside `region`. */
uint32_t land_cell(const hw_world *world, hw_region region, hw_region block, uint32_t cell);

/* Refuses a region that is not worth searching for a board's worth of land. */
hw_status land_check_region(hw_region region, hw_error *error);
