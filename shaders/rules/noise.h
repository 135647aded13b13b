/* Gradient noise and cellular noise in 32-bit integers, sampled at true hex centres and periodic in x. */
#pragma once

#include "rules/fixed.h"

/* A place within a lattice cell is Q14. */
#define LATTICE_BITS 14
#define LATTICE (1 << LATTICE_BITS)

#define PRIME_X 0x9e3779b1u
#define PRIME_Y 0x85ebca77u
#define PRIME_MIX 0x27d4eb2du

struct Place {
    vuint x, y;
};

RULE STRUCT Place place_of(Job job, int row, int col)
{
    STRUCT Place place;
    place.x = (as_uint(2 * lanes_from(col) + (row & 1)) * TUNING.x_step) >> 14;
    place.y = as_uint(splat(((2 * row + 1 - TUNING.rows) * TUNING.y_step) >> TUNING.y_shift));
    return place;
}

/* A lattice cell, and the way into it from its north-west corner. */
struct Square {
    vuint col, row;
    vint x, y;
};

/* In lattice cells, with PLACE_BITS of fraction. */
RULE vuint along(STRUCT Octave octave, vuint place_x)
{
    return ((place_x + octave.offset) & ((1u << PLACE_BITS) - 1u)) * octave.period;
}

RULE STRUCT Square square_of(STRUCT Octave octave, STRUCT Place place)
{
    vuint x = along(octave, place.x);
    vint y = as_int(place.y * octave.period + (octave.offset >> (32 - PLACE_BITS)));

    STRUCT Square square;
    square.col = x >> PLACE_BITS;
    square.row = as_uint(y >> PLACE_BITS);
    square.x = as_int(x >> (PLACE_BITS - LATTICE_BITS)) & (LATTICE - 1);
    square.y = (y >> (PLACE_BITS - LATTICE_BITS)) & (LATTICE - 1);
    return square;
}

/* What follows keeps pairs of signed 16-bit numbers in the halves of a word, and leans on `dot_halves`: the
 * low halves' product plus the high halves'. Vector units do that in one instruction. */

/* The halves of a corner's hash are its gradient. Those of `way` lead from the corner to the place. */
RULE vint corner_slope(vuint corner, vuint way)
{
    return dot_halves(as_int(corner * PRIME_MIX), as_int(way));
}

/* The Q15 weights of the near side and the far side, eased by 3t^2 - 2t^3. */
RULE vint weights_at(vint t)
{
    vint far = dot_halves(dot_halves(t, t) >> LATTICE_BITS, 3 * LATTICE / 2 - t) >> 12;
    return (far << 16 | far) ^ 0x7fff;
}

/* Blends the high halves of two words, so the result is half their size. */
RULE vint blend(vint near, vint far, vint weights)
{
    return dot_halves(as_int(as_uint(near) >> 16 | (as_uint(far) & 0xffff0000u)), weights);
}

/* The lattice's rows on each side of a place: their hashes, the way down from the first in a high half, and
 * their weights. */
struct Rows {
    vuint north, south, way;
    vint weights;
};

RULE vint noise_between(STRUCT Octave octave, vuint place_x, STRUCT Rows rows)
{
    vuint x = along(octave, place_x);
    vuint col = x >> PLACE_BITS;
    vuint west = col * PRIME_X;
    vuint east = as_uint(pick(col == octave.period - 1u, 0, as_int(west + PRIME_X)));
    vint into = as_int(x >> (PLACE_BITS - LATTICE_BITS)) & (LATTICE - 1);

    /* Setting the top two bits of a half takes LATTICE from it. */
    vuint way = rows.way | as_uint(into);
    vint across = weights_at(into);
    vint upper =
        blend(corner_slope(west ^ rows.north, way), corner_slope(east ^ rows.north, way | 0xc000u), across);
    vint lower = blend(corner_slope(west ^ rows.south, way | 0xc0000000u),
                       corner_slope(east ^ rows.south, way | 0xc000c000u), across);
    return blend(upper, lower, rows.weights) >> 13;
}

/* One octave: within 2^14 of zero, with a standard deviation of OCTAVE_DEVIATION. */
RULE vint gradient_noise(STRUCT Octave octave, STRUCT Place place)
{
    STRUCT Square square = square_of(octave, place);
    STRUCT Rows rows;
    rows.north = square.row * PRIME_Y + octave.salt;
    rows.south = rows.north + PRIME_Y;
    rows.way = as_uint(square.y << 16);
    rows.weights = weights_at(square.y);
    return noise_between(octave, place.x, rows);
}

/* A field's octaves summed. The host scales them to a standard deviation of FIELD_DEVIATION. */
RULE vint noise(Job job, int field, STRUCT Place place)
{
    vint sum = splat(0);
    for (int slot = field * OCTAVE_SLOTS; TUNING.octaves[slot].amplitude != 0; slot++) {
        sum += dot_halves(gradient_noise(TUNING.octaves[slot], place), splat(TUNING.octaves[slot].amplitude));
    }
    return clamp(sum >> 12, -ONE, ONE);
}

/* Each lattice cell holds the centre of a plate. The result is 0 on the border between two plates, and
 * grows with the distance from it to about ONE at a centre. */
RULE vint plate_depth(STRUCT Octave octave, STRUCT Place place)
{
    STRUCT Square square = square_of(octave, place);
    vint period = as_int(as_uint(splat(0)) + octave.period);
    vint nearest = splat(0x7fffffff);
    vint second = nearest;

    for (int index = 0; index < 9; index++) {
        int east = index % 3 - 1;
        int south = index / 3 - 1;
        vint col = as_int(square.col) + east;
        col = pick(col < 0, period - 1, pick(col == period, 0, col));
        vuint hash =
            (as_uint(col) * PRIME_X) ^ ((square.row + as_uint(splat(south))) * PRIME_Y + octave.salt);
        hash = (hash ^ (hash >> 15)) * PRIME_MIX;
        hash = (hash ^ (hash >> 13)) * PRIME_X;

        /* A centre lies in the middle three quarters of its cell. */
        vint dx = as_int(hash >> 22) * 12 + (east * LATTICE + LATTICE / 8) - square.x;
        vint dy = as_int((hash >> 12) & 1023u) * 12 + (south * LATTICE + LATTICE / 8) - square.y;
        vint way = as_int(as_uint(dy) << 16 | (as_uint(dx) & 0xffffu));
        vint reach = dot_halves(way, way);
        second = min(second, max(nearest, reach));
        nearest = min(nearest, reach);
    }
    return min((second - nearest) >> 13, ONE);
}

/* Sharp crests along the borders of plates, from 0 to about ONE: long, branching, and of even width. Each
 * octave grows highest near the crests before it, so a great range is a belt of smaller ones. */
RULE vint ridged_noise(Job job, int field, STRUCT Place place)
{
    vint sum = splat(0);
    vint support = splat(ONE);
    for (int slot = field * OCTAVE_SLOTS; TUNING.octaves[slot].amplitude != 0; slot++) {
        vint nearness = unit_clamp(ONE - 2 * plate_depth(TUNING.octaves[slot], place));
        sum += TIMES(TIMES(squared(nearness), nearness), support) * TUNING.octaves[slot].amplitude;
        support = TIMES(support, PERCENT(45) + TIMES(nearness, PERCENT(55)));
    }
    return sum >> 12;
}
