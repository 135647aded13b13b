/* Lesser places and ways have no index until a region that has them is asked for. They then get one from
 * FIRST_LESSER_INDEX on, which no loop over a world's lists comes to. */
#pragma once

#include "world/world.h"

#define FIRST_LESSER_INDEX ((size_t)1 << 30)

/* Copies up to `capacity` indexes, and returns how many there are: none after a failure. */
size_t lesser_indexes_in(const hw_world *world, feature_kind kind, hw_region region, size_t *indexes,
                         size_t capacity);

/* The feature at an index of either sort. False if there is none, or it has been removed. */
bool feature_at(const hw_world *world, feature_kind kind, size_t index, feature *out);

/* The index in the world's list of a lesser feature that has been adopted and not moved; else `index` itself.
 */
size_t index_as_listed(const hw_world *world, feature_kind kind, size_t index);
