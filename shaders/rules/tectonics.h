/* The first pass: the lie of the land before there is a sea. Ranges break into massifs and island arcs.
 *
 * Out: the base and the ranges, 16 bits each, on no fixed scale. */
#pragma once

#include "rules/plates.h"

/* How far noise of ONE moves the base: in an archipelago, elsewhere, and along a range. */
#define ARCHIPELAGO_BUMPS PERCENT(20)
#define SKERRY_BUMPS PERCENT(8)
#define ARC_BUMPS PERCENT(17)
/* Where that noise is highest, islands rise from deep water too. */
#define VOLCANO_THRESHOLD PERCENT(24)
#define VOLCANO_BUMPS PERCENT(19)
/* Ranges lift the base. Taking a part of that back leaves only their summits above the sea. */
#define RANGE_LIFT (ONE * 7 / 128)
#define ARC_SINKING PERCENT(3)

RULE STRUCT Result tectonics_rule(Job job, int row, int col)
{
    STRUCT Result plates = plates_at(job, row, col);
    STRUCT Place place = place_of(job, row, col);
    vint range = min(plates.second, ONE);
    vint skerries = noise(job, FIELD_SKERRIES, place);
    vint archipelago = ease(PERCENT(24) + 4 * noise(job, FIELD_ARCHIPELAGOS, place));
    vint broken = SKERRY_BUMPS + TIMES(archipelago, ARCHIPELAGO_BUMPS) + TIMES(range, ARC_BUMPS);
    vint volcanoes = TIMES(TIMES(ease((skerries - VOLCANO_THRESHOLD) * 4), archipelago), VOLCANO_BUMPS);
    vint base = plates.first + TIMES(TIMES(skerries, broken) + volcanoes - TIMES(range, ARC_SINKING),
                                     TUNING.island_strength);
    base -= TIMES(TIMES(plates.second, RANGE_LIFT), ONE - TUNING.island_strength);

    vint massif = clamp(PERCENT(80) + noise(job, FIELD_MASSIFS, place) * 3 / 2, PERCENT(25), PERCENT(130));
    return result(clamp(base, 0, 65534), TIMES(range, massif));
}
