/* world_read in two steps, between which a GPU works and the caller is free. */
#pragma once

#include "world/source.h"

typedef struct world_reading {
    const hw_world *world;
    hw_engine *engine;
    cell_window window;
    cell_order *order; /* NULL if all is left to the second step. */
} world_reading;

/* Whether the first step can do anything. If so, its window should be large, and have the planes that the
 * second call gives. */
bool world_takes_orders(const hw_world *world, const hw_engine *engine);
plane_set world_planes_to_order(const hw_world *world, plane_set wanted);

/* Returns at once. Unless it fails, one of the others must follow, and the world must not change until then.
 */
hw_status world_order(const hw_world *world, hw_engine *engine, const cell_window *window, world_reading *out,
                      hw_error *error);
hw_status world_collect(world_reading *started, runtime *rt, hw_error *error);
void world_drop_order(world_reading *started);
