/* Finds the drainage of a world that has none. */
#pragma once

#include "world/cells.h"

/* Makes a window of the whole world, with its course, drain and flow planes and with elevations in which
 * hollows are filled, on the generator's scale. `out` always needs window_free. */
hw_status drained_planes(runtime *rt, const hw_world *world, cell_window *out, hw_error *error);
