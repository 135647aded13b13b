/* Zooming out from a world that has no levels above its cells. */
#pragma once

#include "world/cells.h"

/* Makes a world of one block, and of the size in `config`, from every 2^halvings-th row and column. It reads
 * all the cells of `world`. The caller frees `*out`, even after a failure. */
hw_status sample_world(hw_engine *engine, const hw_world *world, int halvings, const hw_config *config,
                       hw_world **out, hw_error *error);
