/* What the districts of a world start from. It is kept among the world's features, so that files and undo
 * have it: one of the kind `districts`, and copies of the places and ways that were planned, which no edit
 * touches. */
#pragma once

#include "places/lesser/district.h"
#include "places/settlement.h"

/* Where attributes are in a feature. */
enum {
    DISTRICTS_STEP = 0,  /* Of the lattice that was planned on; 0 in a zoomed world, which has none. */
    DISTRICTS_TYPES = 1, /* A bit for each hw_place_type that districts add. */
    DISTRICTS_DENSITY = 2,
    DISTRICTS_STAMP = 3, /* A hash of the plan, by which districts that were made for another are known. */
    ANCHOR_TYPE = 0,     /* HW_PLACE_REALM for a hearth, where a culture is at home. */
    ANCHOR_KIND = 1,     /* Or a hearth's culture. */
    TRUNK_TYPE = 0,
    TRUNK_WIDTH = 1,
    ADOPTED_KIND = 0
};

enum {
    MOST_HEARTHS = 512 /* Of the towns. Hearths are the first of the anchors. */
};

typedef struct district_plan {
    int step;
    int top_level;
    uint32_t types;
    int64_t density; /* In millionths. */
    int64_t stamp;
} district_plan;

static inline bool world_has_districts(const hw_world *world)
{
    return world->features[FEATURE_districts].count > 0;
}

/* All zeros if the world has no districts. Whatever a file holds, the numbers are possible ones. */
district_plan district_plan_of(const hw_world *world);

/* The highest level that has districts under a lattice of `step`. */
int top_level_under(int step);

/* Raises the tolls of the nodes that lie on the borders of the top districts. A way along one would be hemmed
 * in. */
void trunks_shun_borders(const lattice *ground, uint8_t *tolls);

/* Turns a settlement's ways, which list every node, into the waypoints of trunks. */
hw_status trunks_make(settlement *s, hw_error *error);

/* Gives `next` the plan of a settlement that has its trunks. */
hw_status district_plan_store(const settlement *s, hw_world *next, hw_error *error);

/* The parts of that which a zoomed world needs. The second comes last, and works out the stamp. */
hw_status anchor_add(hw_world *next, hw_offset at, hw_place_type type, int64_t kind, hw_error *error);
hw_status district_plan_add(hw_world *next, district_plan added, hw_error *error);

/* The plan as the district above all others. The caller releases `*out`, even after a failure. */
hw_status district_of_plan(const hw_world *world, district **out, hw_error *error);
