/* Works out the `road` plane from a world's ways and districts, for any window of cells. */
#pragma once

#include "places/frontier.h"
#include "world/rules.h"

/* It needs the window's tiles. */
extern const plane_rule road_rule;

/* Tells, without tracing them, which ways and legs cannot be in a region. */
typedef struct way_filter {
    const hw_world *world;
    const grid *grid;
    hw_region region, around; /* The second is its leg_catchment. */
    int reach;
    cell_id first, end; /* Of the rows of that. */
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
