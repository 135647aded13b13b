/* The climate, from the causes of Earth's.
 *
 * In: elevation, and how much sea air arrives from the west, from the east and from the equator's side.
 * Out: temperature and rain, a byte each. */
#pragma once

#include "rules/noise.h"

#define IN_ELEVATION 0
#define IN_WEST_AIR 1
#define IN_EAST_AIR 2
#define IN_TROPICAL_AIR 3

#define DEGREES(n) ((n)*ONE / 90)

/* ONE at `middle` degrees, easing to 0 at `reach` degrees from it. */
#define BELT(latitude, middle, reach) ease(ONE - abs((latitude)-DEGREES(middle)) * 90 / (reach))

/* The sea air of a middling place, which is all that there is without winds. */
#define USUAL_AIR PERCENT(60)

#define EQUATOR_HEAT PERCENT(86)
#define SUN_SLANT PERCENT(25)
#define POLAR_NIGHT PERCENT(85)
#define LOW_LAPSE PERCENT(20)
#define HIGH_LAPSE PERCENT(55)
#define MARITIME_WARMTH PERCENT(24)
#define INLAND_TROPICS PERCENT(37)
#define TRADE_RAIN PERCENT(31)
#define INLAND_STORMS PERCENT(22)
#define COASTAL_STORMS PERCENT(78)
#define WESTERLY_RAIN PERCENT(60)
#define COASTAL_DROUGHT PERCENT(27)
#define WEATHER_GAIN 24

struct Air {
    vint west, east, tropical;
};

RULE vint sea_air(Job job, vint amount)
{
    return unit_clamp(USUAL_AIR + 2 * TIMES(from_byte(amount) - USUAL_AIR, TUNING.wind_strength));
}

RULE vint temperature_at(vint latitude, vint height, STRUCT Air air)
{
    vint sun = EQUATOR_HEAT - TIMES(latitude, SUN_SLANT) - TIMES(squared(latitude), POLAR_NIGHT);
    vint lapse = TIMES(height, LOW_LAPSE) + TIMES(squared(height), HIGH_LAPSE);

    /* Westerlies keep the coasts that they reach mild, and leave interiors to hard winters. */
    vint mildness = TIMES(TIMES(air.west - USUAL_AIR, BELT(latitude, 62, 40)), MARITIME_WARMTH);
    return sun - lapse + mildness;
}

RULE vint rain_at(vint latitude, STRUCT Air air)
{
    /* Trade winds meet and rise in a belt that follows the sun north and south. */
    vint rising = (BELT(latitude, 5, 15) + BELT(latitude, -5, 15)) / 2;
    vint tropics = TIMES(rising, INLAND_TROPICS + TIMES(air.east + air.tropical, TRADE_RAIN));

    vint storms =
        TIMES(TIMES(BELT(latitude, 58, 28), INLAND_STORMS + TIMES(air.west, COASTAL_STORMS)), WESTERLY_RAIN);

    /* Oceans steer warm, wet air onto the east coasts of the subtropics, and summer draws in more from the
     * equator's side. */
    vint monsoon =
        TIMES(BELT(latitude, 28, 28), air.east / 4 + TIMES((air.east + air.tropical) / 4, air.tropical));

    /* Cold currents under sinking air dry the west coasts of the subtropics. */
    vint drought = TIMES(TIMES(BELT(latitude, 24, 16), squared(squared(air.west))), COASTAL_DROUGHT);
    return tropics + storms + monsoon - drought;
}

/* Rain less evaporation that makes land middling wet. */
#define USUAL_RAIN PERCENT(23)
#define EVAPORATION PERCENT(13)
#define HILL_RAIN PERCENT(15)

RULE STRUCT Result weather_rule(Job job, int row, vint col)
{
    STRUCT Place place = place_of(job, row, col);
    int northness = TUNING.middle_latitude - TIMES(southness(job, row), TUNING.latitude_spread);
    vint bend = GAINED(TIMES(noise(job, FIELD_CURRENTS, place), TUNING.local_weather), WEATHER_GAIN);
    vint latitude = min(abs(northness + bend), ONE);
    vint height = max(height_of(fetch16(IN_ELEVATION, row, col)), 0);

    STRUCT Air air;
    air.west = sea_air(job, fetch8(IN_WEST_AIR, row, col));
    air.east = sea_air(job, fetch8(IN_EAST_AIR, row, col));
    air.tropical = sea_air(job, fetch8(IN_TROPICAL_AIR, row, col));

    vint temperature = temperature_at(latitude, height, air);
    vint rain = rain_at(latitude, air) - TIMES(temperature, EVAPORATION) + TIMES(height, HILL_RAIN);
    rain += GAINED(TIMES(noise(job, FIELD_MONSOONS, place), TUNING.local_weather), WEATHER_GAIN);
    return result(to_byte(temperature + GAINED(TUNING.warmth - HALF, WARMTH_GAIN)),
                  to_byte(HALF + rain - USUAL_RAIN));
}
