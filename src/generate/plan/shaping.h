/* The stages that shape the plan's land on the CPU. The plan is a world, and its cells are the nodes. */
#pragma once

#include "config/geography.h"
#include "generate/plan/plan.h"
#include "generate/plan/stages.h"
#include "generate/plan/survey.h"

#define LAND_HEIGHTS (UINT16_MAX - SEA_ELEVATION)

/* The land's cells as a tree whose roots are at the sea or the border. */
typedef struct drain_tree {
    uint8_t *drain;
    uint32_t *receiver; /* The cell that each drains to, or NO_INDEX off the map. */
    uint32_t *order;    /* Each land cell after its receiver. */
    uint32_t count;
} drain_tree;

/* What follows for one landmass, whose own tree it is given. Many run at once. */
typedef struct drained_work {
    void (*run)(void *context, const drain_tree *landmass, int round);
    void *context;
    int rounds; /* So many times the ways are found, and it is run. */
} drained_work;

/* Finds each land cell's way to the sea over the lowest passes. `links` is a plane to work in, which the work
 * may then overwrite on its landmass. With no `run` there is one round. */
hw_status drain_land(runtime *rt, const hw_world *world, drain_tree *tree, uint32_t *links, drained_work then,
                     hw_error *error);

/* Raises each hollow to the level at which it spills, and ranks in `depth` how far, on the tree's cells. */
void fill_hollows(hw_world *world, const drain_tree *tree, uint8_t *depth);

/* Sets the order from the ways and receivers. `pending` is a plane to work in. */
void put_in_order(const hw_world *world, drain_tree *tree, uint8_t *pending);

/* How many cells drain through each. */
void count_catchments(const drain_tree *tree, uint32_t *area);

/* The halves of the rates plane, from rules/uplift.h. */
static inline int uplift_of(uint16_t rates)
{
    return rates & UINT8_MAX;
}

static inline int plateau_of(uint16_t rates)
{
    return rates >> 8;
}

/* Wears the land toward the balance of uplift and rivers, and leaves the catchments of the last round in
 * `area`. `balance` is a plane to work in. */
hw_status erode_land(runtime *rt, hw_world *world, const uint16_t *rates, drain_tree *tree, uint32_t *area,
                     float *balance, hw_error *error);

/* Shares of the land, in millionths, that should stand above the levels of hills and of mountains. */
typedef struct upland_shares {
    int64_t hills, mountains;
} upland_shares;

#define USUAL_UPLANDS ((upland_shares){.hills = 112000, .mountains = 68000})

/* Gives the land Earth's spread of heights, keeping their order. `counts` is memory to work in. */
void spread_heights(hw_world *world, upland_shares shares, survey *counts);

/* Lifts the plateaus, less where a large river has cut a canyon. */
void lift_plateaus(hw_world *world, const uint16_t *rates, const drain_tree *tree, const uint32_t *area);

/* Drowns the valleys of cold, steep coasts, and builds deltas where large rivers meet a shallow sea. */
void shape_shores(hw_world *world, const tuning *t, const uint16_t *rates, const drain_tree *tree,
                  const uint32_t *area);

/* How much sea air arrives at each cell, from the west, the east and the side of the equator. */
hw_status carry_sea_air(runtime *rt, const hw_world *world, const tuning *t, uint8_t *const air[3],
                        hw_error *error);

/* What lakes and rivers are made from. The world's humidity is set. */
typedef struct watershed {
    const plan *plan;
    hw_world *world;
    uint8_t *drain;
    const uint32_t *flow; /* For lakes, in cells drained; for rivers, in runoff. */
} watershed;

/* Puts lakes of every size where there is water for them, and points `drain` so that each has one outlet.
 * `strength` is in millionths. `marks` is 1 where the user's map has a lake, and is then worked in. */
hw_status dig_lakes(const watershed *land, int64_t strength, const uint8_t *depth,
                    const int16_t *sea_distance, uint8_t *marks, hw_error *error);

/* The fewest nodes from a lake to the sea that keep `lake_min_coast_dist` among the cells. */
int lake_least_sea_distance(const plan *p);

/* Makes `tree` right again after that, with every lake's banks above it and draining into it. `pending` is a
 * plane to work in. */
void settle_lakes(hw_world *world, drain_tree *tree, uint8_t *pending);

/* The runoff from a cell of middling rain, and the most whose sum over the largest plan fits 32 bits. */
#define FLOW_PER_CELL 4
#define MOST_RUNOFF 15

typedef struct rainfall {
    const uint8_t *amounts;
    uint8_t runoff[UINT8_MAX + 1]; /* By amount. */
} rainfall;

/* How much water leaves each cell of the tree: its own runoff, and all that drains into it. */
void gather_runoff(const hw_world *world, const drain_tree *tree, const rainfall *rain, uint32_t *flow);

/* A river's size counts these parts of a doubling of its runoff. */
#define SIZES_PER_DOUBLING 8

/* Sets `sizes`, which is 0 where there is no river, and the edges in the world's river plane. Land that
 * `is_given` keeps to the rivers that matter at its scale. */
hw_status trace_channels(const watershed *land, bool is_given, uint8_t *sizes, hw_error *error);

typedef struct packing {
    plan *plan;
    const hw_world *world;
    const drain_tree *tree;
    const uint32_t *area, *runoff;
    const int16_t *sea_distance;
    const uint8_t *sizes; /* Of the rivers, if they were traced. Otherwise they follow from the runoff. */
} packing;

/* Fills the plan's planes from the finished world. */
hw_status pack_plan(runtime *rt, packing *job, hw_error *error);

typedef struct sketch_shares {
    int64_t sea; /* Of the map, in millionths. */
    upland_shares uplands;
} sketch_shares;

/* The sketch's coast, roughened by the noise in `base`, and its uplands take the place of `base` and
 * `ranges`. */
hw_status follow_sketch(runtime *rt, const plan *p, hw_world *world, uint16_t *base, uint16_t *ranges,
                        sketch_shares *out, hw_error *error);

/* Sets the ground and the elevation from the heightmap, with detail from the noise in `base`, and
 * `lake_marks` to 1 on its lakes. `sea_share` is for a picture that does not say where its sea is. */
hw_status follow_heightmap(runtime *rt, const plan *p, hw_world *world, const uint16_t *base,
                           int64_t sea_share, survey *counts, uint8_t *lake_marks, hw_error *error);

/* Gives a sea without depths a shelf, a slope and an abyss. */
hw_status sea_floor_invent(runtime *rt, hw_world *world, hw_error *error);

/* Makes lowland of the shallowest sea, until `sea_share` is left. */
void sea_floor_raise(hw_world *world, int64_t sea_share, survey *counts);
