/* Works out the `road` and `realm` planes from a world's features, for any window of cells. */
#pragma once

#include "places/flood.h"
#include "world/rules.h"

/* Both need the window's tiles. Realms are painted from the world's domains. */
extern const plane_rule road_rule, realm_rule;

/* The node whose realm a cell has. Among patches it is the nearest to a point a little way off, so that
 * borders wind. */
uint32_t ruling_node(const lattice *frame, uint64_t salt, hw_offset cell);

/* False if no cell of a way can be in `region`, which is known without tracing it. */
bool way_may_touch(const hw_world *world, const feature *stored, hw_region region);
