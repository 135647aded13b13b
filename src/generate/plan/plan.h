/* The plan: a small world, made whole, from which any block of the large one is refined. */
#pragma once

#include "backend/engine.h"
#include "generate/refine/refinement.h"
#include "generate/tuning.h"
#include "world/flat.h"

typedef struct plan {
    node_source base;
    hw_config config; /* The world's, resolved. */
    grid map;
    int levels;
    node_planes planes; /* Owned. */
} plan;

/* How many levels `plan_step` asks for. */
int plan_levels_for(const hw_config *config);

/* Its planes are zero. */
hw_status plan_create(const hw_config *config, int levels, plan **out, hw_error *error);
void plan_free(plan *p);

/* The settings of a world that has a cell for each node. */
hw_config plan_own_config(const plan *p);

/* Runs the stages, which fill the planes. */
hw_status plan_make(hw_engine *engine, plan *p, hw_error *error);

/* Land that is there already. `lay` sets the nodes' ground as in plan/stages.h, their elevation and climate,
 * and the tiles in the plan's climate words. It sets a mark on each node that should be a lake, and on each
 * that a river runs through, and clears the rest. */
typedef struct given_land {
    hw_status (*lay)(void *context, hw_world *nodes, uint8_t *lake_marks, uint8_t *river_marks,
                     hw_error *error);
    void *context;
} given_land;

/* plan_make, with only the stages that give that land its water and its lifts. */
hw_status plan_make_from(hw_engine *engine, plan *p, given_land land, hw_error *error);

/* Whether all that grows from a node stays well clear of the map's border. A lake there cannot be cut from
 * its outlet. */
bool plan_has_room(const plan *p, int row, int col);
