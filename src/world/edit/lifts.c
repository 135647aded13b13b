/* Lowers drawn heights around an edit until neighbours are close, lakes are level and no river climbs.
 * Lowering alone always gets there, and to the same heights in any order. */
#include <stdlib.h>

#include "base/numbers.h"
#include "world/course.h"
#include "world/edit/repair.h"

enum {
    RIVER_FALL_PX = 2 /* A river's sprites overlap by this much, so it never falls further at once. */
};

typedef struct lowering {
    edit_step *step;
    cell_list by_lift[UINT8_MAX + 1]; /* Cells whose neighbours are yet to follow. */
} lowering;

/* How much higher than `cell` its neighbour `near` may be. */
static int allowed_rise(const hw_world *world, cell_id cell, cell_id near, int direction)
{
    const int most = (int)world->config.height_max_neighbor_delta;
    if (is_lake(world, cell) && is_lake(world, near)) {
        return 0;
    }
    if (world_has_plane(world, PLANE_course) && course_direction(cell_course(world, cell)) == direction) {
        return 0;
    }
    const bool flows_in = world_has_plane(world, PLANE_course) &&
                          course_direction(cell_course(world, near)) == opposite_of(direction);
    return flows_in ? min_int(most, RIVER_FALL_PX) : most;
}

static void lower_to(lowering *l, cell_id cell, int lift)
{
    if (cell_lift(l->step->world, cell) > lift) {
        edit_set(l->step, PLANE_lift, cell, (uint32_t)lift);
        cell_list_add(l->step, &l->by_lift[lift], cell);
    }
}

static void start_from(lowering *l, cell_id cell)
{
    const hw_world *world = l->step->world;
    cell_id around[HW_DIRECTION_COUNT];
    edit_around(l->step, cell, around);
    cell_list_add(l->step, &l->by_lift[cell_lift(world, cell)], cell);
    FOR_EACH_NEAR(near, direction, around)
    {
        if (cell_tile(world, near) != HW_TILE_NONE) {
            lower_to(l, cell,
                     cell_lift(world, near) + allowed_rise(world, near, cell, opposite_of(direction)));
        }
    }
}

static void hold_down_neighbours(lowering *l, cell_id cell)
{
    const hw_world *world = l->step->world;
    cell_id around[HW_DIRECTION_COUNT];
    edit_around(l->step, cell, around);
    FOR_EACH_NEAR(near, direction, around)
    {
        lower_to(l, near, cell_lift(world, cell) + allowed_rise(world, cell, near, direction));
    }
}

void repair_lifts(edit_step *step)
{
    lowering l = {.step = step};
    for (size_t index = 0, count = step->changed.count; index < count; index++) {
        start_from(&l, step->changed.keys[index]);
    }
    for (int lift = 0; lift <= UINT8_MAX; lift++) {
        cell_list *pending = &l.by_lift[lift];
        while (pending->count > 0) {
            const cell_id cell = pending->cells[--pending->count];
            if (cell_lift(step->world, cell) == lift) {
                hold_down_neighbours(&l, cell);
            }
        }
        free(pending->cells);
    }
}
