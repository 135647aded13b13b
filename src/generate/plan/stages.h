/* The stages of generation that stay on the CPU. Each gives the same result on any number of threads.
 *
 * The tile plane of the plan holds one of the three kinds of ground below, or HW_TILE_NONE. */
#pragma once

#include "os/runtime.h"
#include "world/components.h"
#include "world/world.h"

enum {
    GROUND_SEA = HW_TILE_WATER,
    GROUND_LAKE = HW_TILE_SHALLOW_WATER,
    GROUND_LAND = HW_TILE_GRASS
};

/* A cell of the drain plane is the hw_direction in which its water goes, or one of these. */
enum {
    DRAIN_OFF_MAP = 6,
    DRAIN_NOWHERE = 7 /* At sea, outside the shape, and in a pit until it has an outlet. */
};

/* The cell that one drains to, or NO_INDEX. */
static inline uint32_t drain_receiver(const grid *g, const uint8_t *drain, uint32_t cell)
{
    if (drain[cell] >= HW_DIRECTION_COUNT) {
        return NO_INDEX;
    }
    const hw_offset below = grid_toward(g, flat_offset(g, cell), drain[cell]);
    return flat_index(g, below.row, below.col);
}

/* Marks as sea the cells whose `base` is below `sea_base`. Then drowns specks of land and fills seas of less
 * than `least_sea_area` cells, changing `base` to match. */
hw_status coast_draw(runtime *rt, hw_world *world, uint16_t *base, int sea_base, int levels,
                     uint32_t least_sea_area, hw_error *error);

/* How many cells have this kind of ground. */
uint32_t ground_count(const hw_world *world, int ground);

/* Sets the heights for drawing, which never rise along `drain`. `first` and `second` are planes to work in.
 */
hw_status lift_solve(runtime *rt, hw_world *world, const uint8_t *drain, uint16_t *first, uint16_t *second,
                     hw_error *error);
