/* Where patches are very wide, a leg is too long to trace at once. It is halved again and again, at cells
 * that follow from its ends alone, so a block needs only the pieces that come near it. */
#pragma once

#include "places/lattice.h"

enum {
    WIDEST_WHOLE_STEP = 256, /* On a wider lattice, legs are split. */
    PIECE_REACH = WIDEST_WHOLE_STEP + 2
};

/* How far beyond the rectangle of its ends any leg of a world can stray. */
int leg_reach(const hw_world *world);

/* The same for one leg, in a world of that `reach`. */
int leg_stray(const grid *g, const hw_offset ends[2], int reach);

bool leg_is_split(const grid *g, const hw_offset ends[2], int reach);

/* The cell at which such a leg is halved: on land for a road and on water for a sea route, if that can be. */
hw_status leg_middle(const hw_world *world, hw_way_type type, const hw_offset ends[2], hw_offset *out,
                     hw_error *error);
