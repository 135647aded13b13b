/* Noise over the nodes of a level. Nothing warps it, so all that follows from the row is worked out in
 * scalars. */
#pragma once

#include "rules/refine/nodes.h"

/* As a Place. */
struct Spot {
    vuint x;
    uint y;
};

/* In two parts, so that neither overflows. */
#define FRACTION_OF(count, fraction)                                                                         \
    (((count) >> STEP_FRACTION_BITS) * (fraction) +                                                          \
     ((((count) & ((1 << STEP_FRACTION_BITS) - 1)) * (fraction)) >> STEP_FRACTION_BITS))

/* It is the same on every level, and wraps round where a world is larger than the noise. */
RULE STRUCT Spot spot_of(Job job, int row, int col)
{
    vint x = (2 * peek32(IN_COLUMNS, 0, col) + (row & 1)) * (splat(1) << WINDOW.level);
    int y = (row + WINDOW.first_row) * (1 << WINDOW.level);
    STRUCT Spot spot;
    spot.x = (as_uint(x) * TUNING.x_step + as_uint(FRACTION_OF(x, TUNING.x_step_fraction))) >> 14;
    spot.y = one_uint(y) * one_uint(TUNING.y_step) + one_uint(FRACTION_OF(y, TUNING.y_step_fraction));
    return spot;
}

RULE STRUCT Rows rows_at(STRUCT Octave octave, uint place)
{
    uint y = place * octave.period + (octave.offset >> (32 - PLACE_BITS));
    /* Rows wrap round with the 32 bits of a place, so that noise has no seam on the tallest map. */
    uint north = y >> PLACE_BITS;
    uint south = (y + (1u << PLACE_BITS)) >> PLACE_BITS;
    uint down = (y >> (PLACE_BITS - LATTICE_BITS)) & one_uint(LATTICE - 1);
    uint far = (((down * down) >> LATTICE_BITS) * (one_uint(3 * LATTICE / 2) - down)) >> 12;

    STRUCT Rows rows;
    rows.north = as_uint(splat(0)) + (north * PRIME_Y + octave.salt);
    rows.south = as_uint(splat(0)) + (south * PRIME_Y + octave.salt);
    rows.way = as_uint(splat(0)) + (down << 16);
    rows.weights = as_int(as_uint(splat(0)) + ((far << 16 | far) ^ 0x7fffu));
    return rows;
}

/* As `noise`. */
RULE vint patch_noise(Job job, int field, STRUCT Spot spot)
{
    vint sum = splat(0);
    for (int slot = field * OCTAVE_SLOTS; TUNING.octaves[slot].amplitude != 0; slot++) {
        vint octave = noise_between(TUNING.octaves[slot], spot.x, rows_at(TUNING.octaves[slot], spot.y));
        sum += dot_halves(octave, splat(TUNING.octaves[slot].amplitude));
    }
    return clamp(sum >> 12, -ONE, ONE);
}
