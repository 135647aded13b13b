/* Generates worlds for tests, and holds them against the rules of docs/formats.md. The checks use the public
 * API and a neighbour function of their own, so they share no code with what they check. */
#pragma once

#include <hexworld/hexworld.h>

#include "base/printf_like.h"
#include "support/testing.h"

hw_engine *make_engine(hw_engine_options options);

/* `settings` is like "seed=3 rows=20 preset=arid". */
hw_config *make_config(const char *settings);

/* Formats the settings as printf does. */
hw_world *make_world(hw_engine *engine, const char *format, ...) PRINTF_LIKE(2, 3);

hw_world *make_sparse(hw_engine *engine, const char *settings);

/* The neighbour in an hw_direction, across the seam too; false if there is none. */
bool cell_beside(const hw_world *world, hw_offset at, int direction, hw_offset *out);

void assert_dice_rules(const hw_world *world);
void assert_world_rules(const hw_world *world);

/* The same, but the 7 may be on any desert. */
void assert_zoomed_world_rules(const hw_world *world);

/* The same, but water may lie near the coast. */
void assert_edited_world_rules(const hw_world *world);

typedef struct census {
    int cells, land, sea, lake;
    int tiles[HW_TILE_COUNT];
    int numbers[13];
    int landmasses, largest_landmass, specks, lakes, largest_desert;
    int coast_edges, biome_edges;
    int rivers, longest_river, tributaries;
    double mean_height, mean_lift, mean_temperature, mean_humidity; /* Of land. */
} census;

census take_census(const hw_world *world);

/* What a default world of 200 x 300 or more must look like. */
void assert_quality(const hw_world *world);

/* A group's set-up and tear-down that give each test a CPU engine as `*state`. */
int open_cpu_engine(void **state);
int close_engine(void **state);
