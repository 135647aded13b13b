/* The stages of generation that stay on the CPU. Each gives the same result on any number of threads.
 *
 * Until biomes are chosen, the tile plane holds one of the three kinds of ground below, or HW_TILE_NONE. */
#pragma once

#include "base/runtime.h"
#include "world/regions.h"
#include "world/world.h"

enum {
    GROUND_SEA = HW_TILE_WATER,
    GROUND_LAKE = HW_TILE_SHALLOW_WATER,
    GROUND_LAND = HW_TILE_GRASS
};

/* A cell of the drain plane: where its water goes, and how many neighbours' water it takes. */
enum {
    DRAIN_WAY_MASK = 0x07, /* An hw_direction, or one of the next two. */
    DRAIN_OFF_MAP = 6,
    DRAIN_NOWHERE = 7, /* At sea, and outside the shape. */
    DRAIN_KNOWN = 0x08,
    DRAIN_INFLOW_SHIFT = 4
};

/* Marks as sea the cells whose `base` is below `sea_base`. Then drowns specks of land and fills seas of less
 * than `least_sea_area` cells, changing `base` to match. */
hw_status coast_draw(runtime *rt, hw_world *world, uint16_t *base, int sea_base, uint32_t least_sea_area,
                     hw_error *error);

/* Gives each land cell a way down to the sea or the border, cuts gorges out of deep hollows, and raises
 * each hollow to the level at which it spills. `depth` gets how far each cell of land was raised. */
hw_status drainage_route(runtime *rt, hw_world *world, const region_set *landmasses, uint8_t *drain,
                         uint16_t *depth, hw_error *error);

/* The runoff from a cell of middling rain, and the most whose sum over the largest world fits 32 bits. */
#define FLOW_PER_CELL 4
#define MOST_RUNOFF 15

/* How much water leaves each land cell: the `runoff` of its own rain, and all that drains into it. Uses up
 * the counts of inflows in `drain`. */
hw_status drainage_gather(runtime *rt, const hw_world *world, const region_set *landmasses,
                          const uint8_t *rain, const uint8_t runoff[UINT8_MAX + 1], uint8_t *drain,
                          uint32_t *flow, hw_error *error);

/* Floods the deepest parts of some hollows. `strength` is in millionths; `marks` and `distance` are planes to
 * work in. */
hw_status lakes_fill(runtime *rt, hw_world *world, const uint16_t *depth, int64_t strength, uint8_t *marks,
                     int16_t *distance, hw_error *error);

/* How much moisture the prevailing winds bring to each cell. `continent_cells` is a continent's width. */
hw_status wind_blow(runtime *rt, const hw_world *world, int continent_cells, uint8_t *moisture,
                    hw_error *error);

/* Lists the rivers that carry most water, and sets the river plane. */
hw_status rivers_trace(runtime *rt, hw_world *world, uint32_t land_cells, const uint8_t *drain,
                       const uint32_t *flow, hw_error *error);

/* Sets the heights for drawing, from finished tiles. `first` and `second` are planes to work in. */
hw_status lift_settle(runtime *rt, hw_world *world, uint16_t *first, uint16_t *second, hw_error *error);
