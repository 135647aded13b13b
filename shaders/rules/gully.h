/* Carves gullies into an enlarged relief picture. They run down the slope, so a second and finer pass, on the
 * slopes that the first one left, makes them branch. WINDOW.bump_size is half their width in pixels, in Q4.
 *
 * In: heights, and how rugged the ground is, in Q15. Out: heights. */
#pragma once

#include "rules/picture.h"

#define IN_PIXEL_RUGGED 1

/* On gentler slopes than the first, gullies widen and fade. Past the second they are no deeper. */
#define GENTLE_SLOPE (SLOPE_ONE / 6)
#define STEEP_SLOPE (SLOPE_ONE * 3 / 4)

/* Between -HALF and HALF, with a period of SQUARE. */
RULE vint ripple(vint phase)
{
    return ease(abs((phase & (SQUARE - 1)) - SQUARE / 2) * (2 * ONE / SQUARE)) - HALF;
}

RULE STRUCT Result gully_rule(Job job, int row, int col)
{
    vint height = peek16(IN_PIXEL_HEIGHT, row, col);
    vint rugged = peek16(IN_PIXEL_RUGGED, row, col);
    if (any_lane(rugged > 0)) {
        STRUCT Slope slope = slope_at(job, row, col, GULLY_REACH_PX(WINDOW.bump_size));
        vint inverse = (1 << 28) / (slope.size + GENTLE_SLOPE);
        vint across_x = (-slope.south * inverse) >> (28 - SQUARE_BITS);
        vint across_y = (slope.east * inverse) >> (28 - SQUARE_BITS);

        /* Each corner of the square spreads ripples across the slope, from a phase of its own. */
        STRUCT Corners at = corners_at(job, row, col, WINDOW.level);
        vint ripples[4];
        for (int corner = 0; corner < 4; corner++) {
            vint way = across_x * (at.x - (corner & 1) * SQUARE) + across_y * (at.y - (corner >> 1) * SQUARE);
            ripples[corner] = ripple((way >> SQUARE_BITS) + at.hashes[corner]);
        }
        vint steepness = ((slope.size * inverse) >> 16) * STEEP_SLOPE >> 12;
        vint depth = TIMES(across_square(at, ripples), TIMES(steepness, rugged) * 8);
        height += (depth * WINDOW.bump_size) >> 8;
    }
    return result(height & 0xffff, splat(0));
}
