/* Follows the legs of a planned way down through the districts that they cross. */
#pragma once

#include "places/frontier.h"
#include "places/lesser/district.h"

/* The last district of each level that was asked, since the next leg is likely to be in it too. It starts as
 * zeros, and serves one world. */
typedef struct held_districts {
    district *of[DISTRICT_LEVELS];
} held_districts;

void held_districts_release(held_districts *held);

typedef struct trunk_query {
    hw_way_type type;
    hw_region region; /* Elsewhere, legs are left as they are. */
    int level;        /* The lowest to follow them to. */
} trunk_query;

/* Whether a leg can have any cell in `region`. */
bool trunk_leg_reaches(const hw_world *world, const hw_offset ends[2], hw_region region);

/* Appends a leg's cells. Any two in a row that do not touch are a leg again, or else a gap. */
hw_status trunk_leg_trace(held_districts *held, const hw_world *world, trunk_query wanted,
                          const hw_offset ends[2], trail *cells, hw_error *error);
