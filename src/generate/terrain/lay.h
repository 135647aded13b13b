/* Lays a world's own terrain types over its tiles, a block at a time. */
#pragma once

#include "world/rules.h"

/* Lays the types after the world's `laid_types`, and sets the tiles and numbers that follow. A cell with the
 * 7 is left as it is. */
extern const plane_rule terrain_laying;

/* That rule's `fill`. */
hw_status lay_block(const hw_world *world, hw_engine *engine, const cell_window *block, hw_error *error);
