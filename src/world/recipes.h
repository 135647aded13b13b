/* A file may hold waypoints, domains and rules in place of cells. Only the methods of the release that wrote
 * it turn those into the cells that its user saw, so a world that is read from one may bring its own. So does
 * a zoomed one. */
#pragma once

#include <hexworld/places.h>

#include "world/world.h"

struct district;

/* Any number of threads may call these at once. They read cells as a plane_rule does. */
typedef struct world_recipes {
    /* The cells from one waypoint to the next; 1 if ways list every cell. */
    int (*waypoint_step)(const hw_world *world);

    /* How far a leg can stray beyond the rectangle that its ends span. */
    int (*leg_reach)(const hw_world *world);

    /* Sets `*cells` to the course between two waypoints, or to none for a gap. The caller always frees it. */
    hw_status (*trace_leg)(const hw_world *world, hw_way_type type, const hw_offset ends[2],
                           hw_offset **cells, size_t *count, hw_error *error);

    /* NULL for today's method. */
    hw_status (*paint_realms)(const hw_world *world, const cell_window *window, hw_error *error);

    /* For a zoomed world, in place of a plan: gives an empty district the places and ways of `region`. */
    hw_status (*inherit)(const hw_world *world, hw_region region, struct district *above, hw_error *error);

    /* Lays all of a sparse file's types. */
    hw_status (*lay_terrain)(const hw_world *world, const cell_window *window, hw_error *error);

    bool need_their_world; /* No reader of a file would have them, so it must hold whole courses. */
} world_recipes;
