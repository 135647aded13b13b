/* A rule works out a plane from a world's features or terrain types, the same whatever the window. A world
 * with a source keeps the rule, and runs it on each block that it makes; any other runs it once. */
#pragma once

#include "world/cells.h"

typedef struct plane_rule {
    plane_id id;
    plane_set changes; /* The planes that it changes in place. Its own starts as zeros, unless it is one. */
    bool likes_rows;   /* It does less work on windows of whole rows. */

    /* Any number of threads may call it at once. Of the world's cells it reads only the window, and others
     * through world_read_generated. `engine` may be NULL. */
    hw_status (*fill)(const hw_world *world, hw_engine *engine, const cell_window *window, hw_error *error);

    /* For a rule that has to read all of a block, and `margin` cells around it, before it can fill any of it.
     * The first says whether it still has to. The second hands it those cells, which are about to be made
     * anyway. Both may be NULL. */
    bool (*wants_block)(const hw_world *world, hw_region block);
    hw_status (*take_block)(const hw_world *world, hw_region block, const cell_window *cells,
                            hw_error *error);
    int margin;

    /* What follows where the rule is run once, on all the cells; or NULL. */
    hw_status (*finish)(runtime *rt, hw_world *world, hw_error *error);
} plane_rule;

static inline plane_set rule_planes(const plane_rule *rule)
{
    return 1U << rule->id | rule->changes;
}

/* Gives the world the rule's plane, with no step of undo. Kept rules run in the order of their planes. */
hw_status world_apply_rule(hw_world *world, cell_makers makers, const plane_rule *rule, hw_error *error);

bool world_keeps_rule(const hw_world *world, plane_id id);
