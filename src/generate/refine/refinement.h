/* How some nodes are refined. Level 0 is the cells, and each level above has nodes twice as far apart.
 *
 * Node (r, c) of a level lies on the cell (r * step, c * step + (r odd) * step / 2), where step is 2^level.
 */
#pragma once

#include "config/settings.h"
#include "generate/refine/nodes.h"

enum {
    MOST_LEVELS = 10
};

typedef struct refinement {
    hw_config config; /* Resolved, with the size of level 0. */
    const node_source *first;
    int levels; /* That of `first`. */
    int last;   /* The level that is wanted. Above 0 it is the view from afar. */
    int zoom;   /* The doublings that `first` is the result of, so that each zoom has detail of its own. */

    /* These follow from the above, through refinement_finish. */
    grid map, cells; /* Level 0, and `last`. */
    tuning tuning;
} refinement;

void refinement_finish(refinement *how);

/* What a level adds of its own. */
struct Window level_character(const refinement *how, int level);

/* With a river two cells long at most, each one that fed a lake would rise on its shore. */
static inline bool rivers_may_feed_lakes(const hw_config *config)
{
    return config->river_max_len != 2;
}

/* What is sure to be left of `lake_min_coast_dist` from afar. */
static inline int64_t far_lake_distance(const hw_config *config)
{
    return clamp_int64(config->lake_min_coast_dist, 0, 2);
}
