/* The third pass: temperature and rain.
 *
 * In: elevation, and the moisture that winds bring. Out: temperature and rain, a byte each. */
#pragma once

#include "rules/noise.h"

#define IN_ELEVATION 0
#define IN_MOISTURE 1

/* 0 at the equator and ONE at a pole. Currents bend the zones, so that they are not stripes. */
RULE vint latitude_at(Job job, int row, STRUCT Place place)
{
    vint south = southness(job, row) + noise(job, FIELD_CURRENTS, place) / 2;
    vint latitude = min(abs(south), ONE);
    return PERCENT(42) + TIMES(latitude - PERCENT(42), TUNING.latitude_spread);
}

/* Air rises and rains at the equator and in the storm belts, and sinks dry between them and at the poles. */
RULE vint rain_belts(vint latitude)
{
    vint tropics = ease(ONE - latitude * 4);
    vint storms = ease(ONE - abs(latitude - PERCENT(60)) * 7 / 2);
    return TIMES(tropics, PERCENT(17)) + TIMES(storms, PERCENT(12)) - PERCENT(8);
}

RULE STRUCT Result climate_rule(Job job, int row, vint col)
{
    STRUCT Place place = place_of(job, row, col);
    vint latitude = latitude_at(job, row, place);
    vint height = max(height_of(fetch16(IN_ELEVATION, row, col)), 0);

    vint sun = PERCENT(92) - TIMES(latitude, PERCENT(45)) - TIMES(squared(latitude), PERCENT(48));
    vint temperature = sun - TIMES(height, PERCENT(28)) + noise(job, FIELD_TEMP, place) / 4;

    vint wind = TIMES(from_byte(fetch8(IN_MOISTURE, row, col)) - HALF, TUNING.wind_strength);
    vint weather = noise(job, FIELD_MONSOONS, place) * 3 / 8 + noise(job, FIELD_HUMID, place) / 4;
    vint rain = rain_belts(latitude) + wind + weather;

    return result(to_byte(temperature + (TUNING.warmth - HALF) * 9 / 8),
                  to_byte(rain + (HALF + TUNING.rainfall) / 2));
}
