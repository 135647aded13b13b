/* The land before rivers wear it down, and how fast each part of it rises against them.
 *
 * In: the base and the ranges. Out: elevation; and the rate of uplift in a low byte under a plateau's height.
 */
#pragma once

#include "rules/noise.h"

#define IN_BASE 0
#define IN_RANGES 1

#define HIGHEST_RANGE PERCENT(125)
/* Of the rate: everywhere, and at most in the old uplands. */
#define LOWLAND_RATE PERCENT(3)
#define UPLAND_RATE PERCENT(17)
/* Of the first surface. Its slope from the coast and its furrows decide where rivers go. */
#define INLAND_RISE PERCENT(9)
#define FURROW_DEPTH PERCENT(9)
#define SEA_FLOOR_BUMPS PERCENT(14)
/* A shelf's width is in the base's fall below the sea, and depths are shares of the deepest. */
#define NARROWEST_SHELF PERCENT(1)
#define WIDEST_SHELF PERCENT(20)
#define SHELF_NARROWING 5
#define SHELF_DEPTH PERCENT(8)
#define SLOPE_DEPTH PERCENT(17)
#define SLOPE_STEEPNESS 6
/* A plateau's edge is where its noise passes this. */
#define PLATEAU_THRESHOLD PERCENT(19)
#define PLATEAU_STEEPNESS 14

/* Rises from 0 as `value` does, and flattens out at ONE as `value` nears twice that. */
RULE vint level_off(vint value)
{
    return ONE - squared(ONE - unit_clamp(value >> 1));
}

/* A shelf slopes gently out to its break, where the floor drops toward the abyss. It is wide off plains, and
 * narrow where the land rises fast. */
RULE vint sea_floor(Job job, STRUCT Place place, vint above_sea, vint range, vint rate)
{
    vint offshore = min((max(-above_sea, 0) * TUNING.sea_gain) >> 8, 2 * ONE);
    vint plain = squared(unit_clamp(ONE - (rate - LOWLAND_RATE) * SHELF_NARROWING));
    vint beyond = max(offshore - NARROWEST_SHELF - TIMES(plain, WIDEST_SHELF - NARROWEST_SHELF), 0);
    vint depth =
        TIMES(level_off(min(offshore, ONE) * 10), SHELF_DEPTH) +
        TIMES(ease(min(beyond, ONE) * SLOPE_STEEPNESS), SLOPE_DEPTH) +
        TIMES(level_off(max(beyond - ONE / SLOPE_STEEPNESS / 2, 0)), ONE - SHELF_DEPTH - SLOPE_DEPTH);

    vint seamounts = noise(job, FIELD_PEAKS, place) / 4 + range;
    depth -= TIMES(TIMES(depth, SEA_FLOOR_BUMPS), seamounts);
    return (COAST - 1) - TIMES(unit_clamp(depth), COAST - 1);
}

RULE vint uplift_rate(Job job, STRUCT Place place, vint range)
{
    vint upland = squared(ease(PERCENT(38) + noise(job, FIELD_UPLANDS, place) * 2));
    vint peaks = TIMES(unit_clamp(HALF + noise(job, FIELD_PEAKS, place) * 2), TUNING.peaks_strength);
    vint rate = TIMES(range, TUNING.ridge_strength) + TIMES(upland, UPLAND_RATE);
    return min(LOWLAND_RATE + TIMES(min(rate, ONE), PERCENT(70) + peaks), ONE);
}

RULE STRUCT Result uplift_rule(Job job, int row, int col)
{
    STRUCT Place place = place_of(job, row, col);
    vint above_sea = fetch16(IN_BASE, row, col) - TUNING.sea_base;
    vint range = min((max(fetch16(IN_RANGES, row, col) - TUNING.range_foot, 0) * TUNING.range_gain) >> 8,
                     HIGHEST_RANGE);
    vint rate = uplift_rate(job, place, range);
    vint elevation = sea_floor(job, place, above_sea, range, rate);
    vint rates = splat(0);

    if (any_lane(above_sea >= 0)) {
        vint inland = min((max(above_sea, 0) * TUNING.land_gain) >> 8, 2 * ONE);
        vint furrows = TIMES(unit_clamp(HALF + noise(job, FIELD_FURROWS, place)), FURROW_DEPTH + rate / 4);
        vint height = TIMES(level_off(inland), INLAND_RISE) + rate / 2 + furrows;
        vint table = noise(job, FIELD_PLATEAUS, place) + range / 8 - PLATEAU_THRESHOLD;
        vint plateau = TIMES(ease(table * PLATEAU_STEEPNESS), ease(inland * 3));

        elevation = pick(above_sea >= 0, COAST + TIMES(unit_clamp(height), SUMMIT - COAST), elevation);
        rates = pick(above_sea >= 0, to_byte(rate) | to_byte(plateau) << 8, 0);
    }
    return result(elevation, rates);
}
