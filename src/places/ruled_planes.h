/* Gives a world the `road` and `realm` planes that its features need.
 *
 * A world with a source keeps a way as waypoints and a realm as its domain, since it can trace and paint them
 * again over the cells as they were generated. Any other has only its cells as they are now, and so keeps
 * whole courses and the plane. */
#pragma once

#include "world/rules.h"

enum {
    MOST_PLACE_RULES = 2
};

/* Readies `planned`, which is the world or a copy of it with other features, and lists the rules that it
 * needs. */
hw_status places_prepare(runtime *rt, hw_world *world, hw_world *planned,
                         const plane_rule *rules[MOST_PLACE_RULES], size_t *count, hw_error *error);

/* Drops what only served those rules, once they have run, unless the world keeps them. */
void places_drop_domains(hw_world *planned);
