/* What the two rules of the relief picture share. A window's nodes are pixels here.
 *
 * The window starts at pixel (parent_col, first_row). TUNING.x_step is a pixel as a Q32 fraction of the
 * distance after which noise repeats, and a lattice of some `level` has 2^level squares in that distance. */
#pragma once

#include "rules/fixed.h"
#include "rules/picture_units.h"

#define IN_PIXEL_HEIGHT 0
#define SQUARE_BITS 12
#define SQUARE (1 << SQUARE_BITS)

/* A square of a lattice: a hash for each corner, row by row, and the way into it, as it is and eased. */
struct Corners {
    vint hashes[4];
    vint x, y, eased_x, eased_y;
};

RULE STRUCT Corners corners_at(Job job, int row, int col, int level)
{
    vuint x = as_uint(lanes_from(col) + WINDOW.parent_col) * TUNING.x_step;
    /* Each level is shifted, so that their lines do not meet. */
    vuint y = as_uint(splat(row + WINDOW.first_row)) * TUNING.x_step + as_uint(splat(level)) * 0x61c88647u;
    x += as_uint(splat(level)) * 0x7f4a7c15u;

    STRUCT Corners found;
    for (int corner = 0; corner < 4; corner++) {
        vuint east = (x + (as_uint(splat(corner & 1)) << (32 - level))) >> (32 - level);
        vuint south = (y + (as_uint(splat(corner >> 1)) << (32 - level))) >> (32 - level);
        vuint hash = (east * 0x9e3779b1u) ^ (south * 0x85ebca77u + WINDOW.salt);
        found.hashes[corner] = as_int(((hash ^ (hash >> 15)) * 0x27d4eb2du) >> (32 - SQUARE_BITS));
    }
    found.x = as_int((x << level) >> (32 - SQUARE_BITS));
    found.y = as_int((y << level) >> (32 - SQUARE_BITS));
    found.eased_x = ease(found.x * (ONE / SQUARE));
    found.eased_y = ease(found.y * (ONE / SQUARE));
    return found;
}

/* The two may differ by at most ONE. */
RULE vint mixed(vint from, vint to, vint share)
{
    return from + TIMES(to - from, share);
}

RULE vint across_square(STRUCT Corners at, vint values[4])
{
    return mixed(mixed(values[0], values[1], at.eased_x), mixed(values[2], values[3], at.eased_x),
                 at.eased_y);
}

/* Heights are kept modulo 2^16, which leaves room for fine slopes at any height. */
RULE vint rise_between(vint from, vint to)
{
    return ((to - from + 0x8000) & 0xffff) - 0x8000;
}

struct Slope {
    vint east, south, size;
};

/* Between the pixels `reach` away on each side. */
RULE STRUCT Slope slope_at(Job job, int row, int col, int reach)
{
    int per_reach = ONE / reach;
    STRUCT Slope slope;
    slope.east = TIMES(
        rise_between(peek16(IN_PIXEL_HEIGHT, row, col - reach), peek16(IN_PIXEL_HEIGHT, row, col + reach)),
        per_reach);
    slope.south = TIMES(
        rise_between(peek16(IN_PIXEL_HEIGHT, row - reach, col), peek16(IN_PIXEL_HEIGHT, row + reach, col)),
        per_reach);

    /* The length, to within 3%. */
    vint longer = max(abs(slope.east), abs(slope.south));
    vint shorter = min(abs(slope.east), abs(slope.south));
    slope.size = max(longer, (longer * 29 + shorter * 16) >> 5);
    return slope;
}
