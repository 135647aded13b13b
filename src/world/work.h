/* What a world holds beyond what its settings give. */
#pragma once

#include "world/world.h"

/* Parts of a world, as bits. */
enum {
    PART_EDITS = 1 << 0,
    PART_OTHER_CELLS = 1 << 1, /* It was read from a map.json or made from arrays, so they may be any. */
    PART_PLACES = 1 << 2,
    PART_TERRAIN = 1 << 3,
    PART_FIELDS = 1 << 4,
    PART_HARBORS = 1 << 5,
    PART_KEYS = 1 << 6,
    PART_UNREAD = 1 << 7
};

/* The parts that it is seen to hold. */
unsigned world_work(const hw_world *world);

/* Whether settings alone can make it again, with this release. In doubt it is not. */
bool world_is_plain(const hw_world *world);
