/* Local weather: noise in the land's temperature and humidity. It is smooth, so one level above the cells
 * takes it, with a fraction of their nodes.
 *
 * In: ground and climate. Out: climate. */
#pragma once

#include "rules/refine/patches.h"

#define IN_GROUND 1
#define IN_UNVARIED 2

RULE STRUCT Result vary_rule(Job job, int row, int col)
{
    vint climate = peek32(IN_UNVARIED, row, col);
    vbool is_dry = IS_KIND(peek32(IN_GROUND, row, col), KIND_LAND);
    if (!any_lane(is_dry)) {
        return result(climate, splat(0));
    }

    STRUCT Spot spot = spot_of(job, row, col);
    vint warm = TIMES(patch_noise(job, FIELD_TEMP, spot), TUNING.local_weather / 2);
    vint damp = TIMES(patch_noise(job, FIELD_HUMID, spot), TUNING.local_weather * 3 / 4);
    vint temperature = to_byte(from_byte(climate & 255) + warm);
    vint humidity = to_byte(from_byte((climate >> HUMIDITY_SHIFT) & 255) + damp);
    vint varied = (climate & -(1 << RUGGED_SHIFT)) | temperature | humidity << HUMIDITY_SHIFT;
    return result(pick(is_dry, varied, climate), splat(0));
}
