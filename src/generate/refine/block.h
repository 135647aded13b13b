/* Makes the cells of one window. */
#pragma once

#include "generate/refine/refiner.h"

/* A refiner's `fill`. It tells the engine how much of its time was in passes that a GPU can take. */
hw_status refine_block(cell_source *self, hw_engine *engine, const cell_window *block, hw_error *error);
