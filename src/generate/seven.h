/* Chooses the cell of a refiner's 7. */
#pragma once

#include "generate/refine/refiner.h"

/* Past this many cells, the largest desert and its innermost cell are those of the plan. */
#define SEVEN_MOST_COUNTED_CELLS (INT64_C(1) << 22)

/* `filled` is NULL, or a world that has the refiner's cells. Then it gets the 7 too. */
hw_status seven_find(refiner *r, hw_engine *engine, hw_world *filled, hw_error *error);

/* Puts it on the desert nearest to a cell, or else turns the nearest land there to sand. */
hw_status seven_put_near(refiner *r, hw_offset at, hw_error *error);
