/* A world's cells as the nodes that zooming in refines. */
#pragma once

#include "generate/refine/nodes.h"
#include "world/cells.h"

/* It reads `world` as it is needed. It frees `owned`, which is NULL or that world, even after a failure. */
hw_status given_nodes_create(runtime *rt, const hw_world *world, hw_world *owned, node_source **out,
                             hw_error *error);

/* The world behind nodes that have tiles. */
const hw_world *given_world(const node_source *nodes);

/* Says which of the world's cells will be zoomed. If they are few, it makes them now, and no whole blocks. */
hw_status given_nodes_expect(runtime *rt, node_source *nodes, hw_region region, hw_error *error);
