/* Continents on plates, and the ranges where those meet: the base and the ranges, on no fixed scale. */
#pragma once

#include "rules/noise.h"

#define MARGIN_GAIN 6
#define MARGIN_STEEPNESS 5
#define RIM_STEEPNESS 13
#define BAY_GAIN 11
#define RIFT_GAIN 28
#define UPLIFT_GAIN 14
#define COLLISION_GAIN 10
#define CHAIN_GAIN 7
#define ISLES_GAIN 5
#define STRAIT_DEPTH PERCENT(40)
#define CENTRE_RISE PERCENT(20)
#define USUAL_PARTING PERCENT(110)
#define LEAST_UPLIFT PERCENT(15)
#define USUAL_UPLIFT PERCENT(70)
#define MIDDLE_BASE PERCENT(130)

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

/* Ground sinks toward the outline, which `bays` moves inward and never outward: a coast that was pushed
 * against the edge would lie flat along it. Where that noise changes sign, a headland reaches out. */
RULE vint border_fall(Job job, vint east, vint south, vint bays)
{
    vint inside = inside_outline(job, east, south) - GAINED(abs(bays), BAY_GAIN);
    vint margin = clamp(ONE - MARGIN_STEEPNESS * inside, 0, PERCENT(130));
    vint rim = unit_clamp(ONE - RIM_STEEPNESS * inside_outline(job, east, south));
    return TIMES(GAINED(squared(margin), MARGIN_GAIN) + (squared(rim) >> 1), TUNING.border_strength) * 4;
}

RULE vint centre_rise(Job job, vint east, vint south)
{
    vint x = clamp(east, -ONE, ONE) >> 1;
    vint y = clamp(south, -ONE, ONE) >> 1;
    return TIMES(CENTRE_RISE - squared(x) - squared(y), TUNING.centre_strength) * 6;
}

RULE STRUCT Place displaced(STRUCT Place place, vint x, vint y, int reach)
{
    place.x += as_uint(((x >> 3) * reach) >> 12);
    place.y += as_uint(((y >> 3) * reach) >> 12);
    return place;
}

/* Three shears make a turn, or nearly. */
RULE STRUCT Place turned(STRUCT Place place, int sine)
{
    place.x += as_uint(((as_int(place.y) >> 2) * (sine >> 5)) >> 9);
    place.y -= as_uint(((as_int(place.x) >> 2) * (sine >> 5)) >> 8);
    place.x += as_uint(((as_int(place.y) >> 2) * (sine >> 5)) >> 9);
    return place;
}

RULE STRUCT Result plates_at(Job job, int row, int col)
{
    /* The warp bends coasts. Drift is broader, and keeps many small continents from standing in rows. */
    STRUCT Place place = place_of(job, row, col);
    vint warp_x = noise(job, FIELD_WARP_X, place);
    vint warp_y = noise(job, FIELD_WARP_Y, place);
    place = displaced(place, noise(job, FIELD_DRIFT_X, place), noise(job, FIELD_DRIFT_Y, place),
                      TUNING.drift_reach);
    place = displaced(place, warp_x, warp_y, TUNING.warp_reach);
    place = turned(place, TUNING.plate_turn);

    /* Where plates part, an ocean opens between them; where they meet, they push up a range. */
    int plates = FIELD_PLATES * OCTAVE_SLOTS;
    vint depth = plate_depth(TUNING.octaves[plates], place);
    vint fault = noise(job, FIELD_FAULTS, place);
    vint parting = ease(USUAL_PARTING + 3 * fault);
    /* A strait runs down the middle of a rift, however low the sea stands. */
    vint trough = ease(ONE - depth * 3 / 2) + TIMES(squared(unit_clamp(ONE - 4 * depth)), STRAIT_DEPTH);
    vint rift = GAINED(TIMES(TIMES(trough, parting) >> 1, TUNING.rift_strength), 2 * RIFT_GAIN);
    vint collision = TIMES(squared(unit_clamp(ONE - 5 * depth)), ONE - parting);

    vint uplift =
        LEAST_UPLIFT + GAINED(ease(USUAL_UPLIFT + 2 * noise(job, FIELD_UPLIFT, place)), UPLIFT_GAIN);
    vint ranges = TIMES(ridged_noise(job, FIELD_RANGES, place), uplift);
    ranges = max(ranges, GAINED(collision, COLLISION_GAIN) + (ranges >> 2));

    vint east = eastness(job, row, col);
    vint south = splat(southness(job, row));
    /* At sea, a range shows as a chain of islands. */
    vint isles = noise(job, FIELD_ISLES, place);
    vint chain = GAINED(TIMES(ranges, unit_clamp(HALF + 3 * isles)), CHAIN_GAIN);
    vint base = noise(job, FIELD_LAND, place) + GAINED(isles, ISLES_GAIN) - rift + chain;
    base -= border_fall(job, east, south, warp_x + isles / 3);
    base += centre_rise(job, east + (warp_x >> 1), south + (warp_y >> 1));

    return result(clamp(MIDDLE_BASE + (base >> 2), 0, 65534), clamp(ranges, 0, 65535));
}
