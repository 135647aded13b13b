/* Keeps a settlement from planning again the places that a user removed. */
#pragma once

#include "places/settlement.h"

/* The node of the next removed place of a type from `*index` on, which this moves past it; or NO_NODE. A
 * `kind` that is not NULL must match too. */
uint32_t removed_next(const settlement *s, hw_place_type type, const char *kind, size_t *index);

/* Within so many steps, a place of a type would pass for one that was removed. */
int removed_radius(const settlement *s, hw_place_type type);

/* Sets `scores` to 0 for the nodes that are so near. */
void removed_bar(const settlement *s, hw_place_type type, uint8_t *scores);
