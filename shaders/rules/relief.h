/* The first pass: the lie of the land before there is a sea, and where ranges run.
 *
 * Out: the base and the ranges, 16 bits each, on no fixed scale. */
#pragma once

#include "rules/noise.h"

/* How far a place is inside the map's outline: 0 on it, and ONE in the middle. */
RULE vint inside_outline(Job job, vint east, vint south)
{
    vint x = abs(east);
    vint y = abs(south);
    if (TUNING.wrap != 0) {
        return unit_clamp(ONE - y);
    }
    if (TUNING.is_hexagon != 0) {
        return unit_clamp(ONE - max(y, x + (y >> 1)));
    }
    return TIMES(ONE - squared(min(x, ONE)), ONE - squared(min(y, ONE))) >> 1;
}

/* Ground sinks toward the outline: over a wide margin that the warp bends, so that coasts do not follow the
 * map's edge, and steeply at the edge itself. */
RULE vint border_fall(Job job, vint east, vint south, vint bend_x, vint bend_y)
{
    vint margin = unit_clamp(ONE - 3 * inside_outline(job, east + bend_x, south + bend_y));
    vint rim = unit_clamp(ONE - 16 * inside_outline(job, east, south));
    return TIMES(TIMES(squared(margin), margin) * 7 / 8 + squared(rim), TUNING.border_strength) * 2;
}

RULE vint centre_rise(Job job, vint east, vint south)
{
    vint x = clamp(east, -ONE, ONE) >> 1;
    vint y = clamp(south, -ONE, ONE) >> 1;
    return TIMES(PERCENT(20) - squared(x) - squared(y), TUNING.centre_strength) * 6;
}

RULE STRUCT Place displaced(STRUCT Place place, vint x, vint y, int reach)
{
    place.x += as_uint(((x >> 3) * reach) >> 12);
    place.y += as_uint(((y >> 3) * reach) >> 12);
    return place;
}

RULE STRUCT Result relief_rule(Job job, int row, vint col)
{
    /* The warp bends coasts. Drift is broader, and keeps many small continents from standing in rows. */
    STRUCT Place place = place_of(job, row, col);
    vint warp_x = noise(job, FIELD_WARP_X, place);
    vint warp_y = noise(job, FIELD_WARP_Y, place);
    place = displaced(place, noise(job, FIELD_DRIFT_X, place), noise(job, FIELD_DRIFT_Y, place),
                      TUNING.drift_reach);
    place = displaced(place, warp_x, warp_y, TUNING.warp_reach);

    /* Where plates part, an ocean opens between them; where they meet, they push up a range. */
    int plates = FIELD_PLATES * OCTAVE_SLOTS;
    vint depth = plate_depth(TUNING.octaves[plates], place);
    vint fault = noise(job, FIELD_FAULTS, place);
    vint parting = ease(PERCENT(110) + 3 * fault);
    vint rift = TIMES(TIMES(ease(ONE - depth * 3 / 2), parting), TUNING.rift_strength) * 7 / 4;
    vint collision = TIMES(squared(unit_clamp(ONE - 5 * depth)), ONE - parting);

    vint uplift = PERCENT(15) + ease(PERCENT(70) + 2 * noise(job, FIELD_UPLIFT, place)) * 7 / 8;
    vint ranges = TIMES(ridged_noise(job, FIELD_RANGES, place), uplift);
    ranges = max(ranges, collision * 5 / 8 + (ranges >> 2));

    vint east = eastness(job, row, col);
    vint south = splat(southness(job, row));
    /* At sea, a range shows as a chain of islands. */
    vint isles = noise(job, FIELD_ISLES, place);
    vint chain = TIMES(ranges, unit_clamp(HALF + 3 * isles)) * 7 / 16;
    vint base = noise(job, FIELD_LAND, place) + isles / 4 - rift + chain;
    base -= border_fall(job, east, south, warp_x >> 1, warp_y >> 1);
    base += centre_rise(job, east + (warp_x >> 1), south + (warp_y >> 1));

    return result(clamp(PERCENT(130) + (base >> 2), 0, 65534), clamp(ranges, 0, 65535));
}
