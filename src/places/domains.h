/* Works out the `realm` plane from a world's domains: the nodes of its lattice that each realm has. */
#pragma once

#include "places/lattice.h"
#include "world/rules.h"

/* It needs the window's tiles. */
extern const plane_rule realm_rule;

/* The node whose realm a cell has. Among patches it is the nearest to a point a little way off, so that
 * borders wind. */
uint32_t ruling_node(const lattice *frame, uint64_t salt, hw_offset cell);

/* Sets the realm of each of some towns, which lie in one district. `is_afar` if no cell may be made for that.
 */
hw_status realms_find_for_towns(const hw_world *world, bool is_afar, const feature_set *towns,
                                hw_error *error);
