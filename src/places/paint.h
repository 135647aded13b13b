/* Works out the `road` and `realm` planes from a world's features, for any window of cells. */
#pragma once

#include "places/frontier.h"
#include "world/rules.h"

/* Both need the window's tiles. Realms are painted from the world's domains. */
extern const plane_rule road_rule, realm_rule;

/* The node whose realm a cell has. Among patches it is the nearest to a point a little way off, so that
 * borders wind. */
uint32_t ruling_node(const lattice *frame, uint64_t salt, hw_offset cell);

/* Tells, without tracing them, which ways and legs cannot be in a region. */
typedef struct way_filter {
    const hw_world *world;
    const grid *grid;
    hw_region region;
    int reach;
    cell_id first, end; /* Of the rows within reach of it. */
} way_filter;

way_filter way_filter_for(const hw_world *world, hw_region region);

bool leg_comes_near(const way_filter *filter, const cell_id ends[2]);

/* Most legs are all to the north or to the south, which takes no division to see. */
static inline bool leg_may_touch(const way_filter *filter, const cell_id ends[2])
{
    return (ends[0] >= filter->first || ends[1] >= filter->first) &&
           (ends[0] < filter->end || ends[1] < filter->end) && leg_comes_near(filter, ends);
}

bool way_may_touch(const way_filter *filter, const feature *stored);
