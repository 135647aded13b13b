/* The zoomed-out world that stands in for a large one in a picture, so that not all its cells are made. */
#pragma once

#include "world/world.h"

typedef struct afar {
    hw_world *world; /* NULL if the given world is to be drawn from its own cells. */
    int halvings;
    hw_offset first; /* The given world's cell on which the first one stands; it may be off the map. */
} afar;

/* How many halvings to use where a picture could do with `wanted`. It is 0 for a world that is small, or held
 * whole. */
int afar_halvings(const hw_world *given, int wanted);

/* For a number from afar_halvings. `given` must not change while `out` is read. It may use the pool. The
 * caller frees `out->world`. */
hw_status afar_create(hw_engine *engine, const hw_world *given, int halvings, bool has_ways, afar *out,
                      hw_error *error);

/* The cells that cover a region of the given world. */
hw_region afar_region(const afar *far, hw_region given);
