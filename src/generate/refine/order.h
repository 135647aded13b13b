/* A refiner's calls as a cell_source. */
#pragma once

#include "world/source.h"

hw_status refiner_fill(cell_source *self, hw_engine *engine, const cell_window *window, hw_error *error);
bool refiner_takes_orders(const cell_source *self, const hw_engine *engine);
hw_status refiner_order(cell_source *self, hw_engine *engine, const cell_window *window, cell_order **out,
                        hw_error *error);
