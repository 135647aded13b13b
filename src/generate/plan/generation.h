/* The plan as a list of stages, and what those stages hand on to each other while they make it. */
#pragma once

#include "backend/engine.h"
#include "generate/plan/shaping.h"

typedef enum scratch_id {
#define SCRATCH(name, type) SCRATCH_##name,
#include "generate/plan/scratch.def"
#undef SCRATCH
    SCRATCH_COUNT
} scratch_id;

/* One of a set of scratch planes. */
#define USE(name) (UINT64_C(1) << SCRATCH_##name)

typedef struct generation {
    hw_engine *engine;
    hw_world *world;
    tuning tuning;
    int64_t sea_share;     /* Of the cells, in millionths. */
    int64_t lake_strength; /* In millionths. */
    survey survey;
    plan *plan;       /* Of which the world is the nodes. */
    given_land given; /* Or zeros. */
    upland_shares uplands;
    uint32_t drained_count; /* Of the cells in `order`. */

    /* The runner sets those that the running stage declares, and the rest are NULL. */
#define SCRATCH(name, type) type *name;
#include "generate/plan/scratch.def"
#undef SCRATCH
} generation;

typedef hw_status stage_function(generation *g, hw_error *error);

/* A scratch plane lives from the first stage that names it to the last, and starts as rubbish. */
typedef struct stage {
    const char *name; /* As `--timings` shows it. */
    stage_function *run;
    uint64_t reads, writes;
    bool decides_land; /* It is run again at each try for `land_percent`. These stages are adjacent. */
} stage;

typedef struct stage_list {
    const stage *stages;
    size_t count;
} stage_list;

/* Makes a world of the size in `config`, which is resolved. `p` is the plan that the world is for.
 * The caller frees `*out`. */
hw_status stages_make_world(hw_engine *engine, const hw_config *config, stage_list list, plan *p,
                            given_land given, hw_world **out, hw_error *error);

/* What follows turns shares of the land into levels, in ranks.c. */

enum {
    GAIN_ONE = 256,
    BYTE_TO_Q15 = 128
};

/* The share of cells that a `sea_level` floods. Both are in millionths. */
int64_t sea_share_at(int64_t level);

/* Sets the tuning so that ranges rise above one share of the land, and are at full height at another. */
void rank_ranges(generation *g, int64_t foot_share, int64_t top_share);

/* Replaces the rain by its rank, so that every seed has the same shares of dry and wet land. */
void rank_rain(generation *g);

/* The Q15 humidity that a value of the rain plane gives, before it is clamped. */
int humidity_of_rain(const tuning *t, int rain);

/* Sets the sea's level in the tuning, and marks the sea. */
stage_function draw_coasts;
