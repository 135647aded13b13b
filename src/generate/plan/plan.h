/* The plan: a small world, made whole, from which any block of the large one is refined.
 *
 * Node (r, c) lies on the cell (r * step, c * step + (r odd) * step / 2), where step is 2^levels. */
#pragma once

#include "backend/engine.h"
#include "config/settings.h"
#include "generate/tuning.h"
#include "rules/node.h"
#include "world/flat.h"

enum {
    MOST_LEVELS = 6,
    /* A river's size counts eighths of a doubling of the cells that it drains. */
    SIZES_PER_DOUBLING = 8
};

/* The planes of some nodes, as rules/node.h describes them, with `size` the size of any river. A way of size
 * 0 is a dry valley. */
#define EACH_NODE_PLANE(DO)                                                                                  \
    DO(height, uint16_t) DO(land, uint16_t) DO(climate, uint16_t) DO(way, uint8_t) DO(size, uint8_t)

typedef struct node_planes {
#define NODE_PLANE(name, type) type *name;
    EACH_NODE_PLANE(NODE_PLANE)
#undef NODE_PLANE
} node_planes;

typedef struct plan {
    hw_config config; /* The world's, resolved. */
    grid map, nodes;
    int levels;
    node_planes planes; /* Owned. */

    /* These follow from the above, through plan_finish. */
    tuning tuning; /* For refining. */
    bool has_land;
    int medium_size, wide_size; /* At which a river widens. */
} plan;

/* Sets all down to `planes`, which are zero. `out` needs plan_free even after a failure. */
hw_status plan_allocate(const hw_config *config, int levels, plan *out, hw_error *error);

/* How many levels `plan_step` asks for. */
int plan_levels_for(const hw_config *config);

/* The settings of a world that has a cell for each node. */
hw_config plan_own_config(const plan *p);

/* Runs the stages, which fill the planes. */
hw_status plan_make(hw_engine *engine, plan *p, hw_error *error);

void plan_finish(plan *p);
void plan_free(plan *p);

/* The columns of a level of a wrapped world. Where the count is odd, the last is a copy of the one before. */
static inline int plan_cols_at(const plan *p, int level)
{
    return p->map.cols >> level;
}

/* Whether all that grows from a node stays well clear of the map's border, and of any copied columns. A lake
 * there cannot be cut from its outlet. */
bool plan_has_room(const plan *p, int level, int row, int col);

/* With a limit on their length, refined rivers are listed in parts, and a part that began beside the lake
 * that it feeds would seem to leave that lake and return. So they feed none. */
static inline bool plan_feeds_lakes(const plan *p)
{
    return p->levels == 0 || p->config.river_max_len == SETTING_AUTO;
}

int river_size_of(uint64_t catchment_cells);

static inline int way_direction(uint8_t way)
{
    return (way & WAY_DIRECTION) - 1;
}
