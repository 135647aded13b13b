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

/* Rain less evaporation that makes land middling wet. */
#define USUAL_RAIN PERCENT(23)
#define EVAPORATION PERCENT(13)
#define HILL_RAIN PERCENT(15)

/* In a hemisphere. */
#define WIND_RAIN PERCENT(50)
#define SLOPE_RAIN PERCENT(20)
#define EQUATOR_RAIN PERCENT(4)
#define CURRENT_DROUGHT PERCENT(3)
#define COLD_DAMP PERCENT(30)
#define SHOWER_GAIN 17

/* Near the ice, how much local weather counts, and how much colder ground is up to the height of its caps. */
#define FROST_GAIN 14
#define ICE_CAP_HEIGHT PERCENT(14)
#define ICE_CAP_CHILL PERCENT(50)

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

/* Ice gathers on uplands, and leaves valleys and shores free. `weather` frays its edge. */
RULE vint frosted(vint temperature, vint height, vint weather)
{
    vint chill = TIMES(min(height, ICE_CAP_HEIGHT) - ICE_CAP_HEIGHT / 2, ICE_CAP_CHILL);
    return temperature - TIMES(chill + GAINED(weather, FROST_GAIN), ease((HALF - temperature) * 4));
}

RULE vint planet_rain_at(vint latitude, vint height, vint temperature, STRUCT Air air)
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
    return tropics + storms + monsoon - drought + TIMES(height, HILL_RAIN) - TIMES(temperature, EVAPORATION);
}

/* A hemisphere's belts are faint. Rain comes with the prevailing wind, so deserts lie behind ranges, far
 * inland, and beside cold currents. */
RULE vint hemisphere_rain_at(vint latitude, vint height, vint temperature, STRUCT Air air)
{
    vint trades = (3 * air.east + air.tropical) / 4;
    vint westerlies = (6 * air.west + air.east + air.tropical) / 8;
    vint carried = trades + TIMES(westerlies - trades, ease((latitude - DEGREES(16)) * 4));
    vint rain = TIMES(carried, WIND_RAIN + TIMES(min(height, HALF), SLOPE_RAIN));

    vint drought = TIMES(TIMES(BELT(latitude, 22, 16), squared(squared(air.west))), CURRENT_DROUGHT);
    vint damp = TIMES(clamp(HALF - temperature, 0, ONE / 6), COLD_DAMP);
    return rain + TIMES(BELT(latitude, 0, 14), EQUATOR_RAIN) + damp - drought - USUAL_RAIN / 2;
}

RULE vint local_noise(Job job, int field, STRUCT Place place)
{
    return TIMES(noise(job, field, place), TUNING.local_weather);
}

RULE STRUCT Result weather_rule(Job job, int row, int col)
{
    STRUCT Place place = place_of(job, row, col);
    vint northness = TUNING.middle_latitude - TIMES(southness(job, row), TUNING.latitude_spread) +
                     TIMES(eastness(job, row, col), TUNING.latitude_tilt);
    vint latitude = min(abs(northness + GAINED(local_noise(job, FIELD_CURRENTS, place), WEATHER_GAIN)), ONE);
    vint height = max(height_of(fetch16(IN_ELEVATION, row, col)), 0);

    STRUCT Air air;
    air.west = sea_air(job, fetch8(IN_WEST_AIR, row, col));
    air.east = sea_air(job, fetch8(IN_EAST_AIR, row, col));
    air.tropical = sea_air(job, fetch8(IN_TROPICAL_AIR, row, col));

    vint temperature = temperature_at(latitude, height, air);
    vint showers = local_noise(job, FIELD_MONSOONS, place);
    vint rain = TUNING.is_hemisphere != 0
                    ? hemisphere_rain_at(latitude, height, temperature, air) + GAINED(showers, SHOWER_GAIN)
                    : planet_rain_at(latitude, height, temperature, air) + GAINED(showers, WEATHER_GAIN);

    temperature += GAINED(TUNING.warmth - HALF, WARMTH_GAIN);
    temperature = frosted(temperature, height, local_noise(job, FIELD_TEMP, place));
    return result(to_byte(temperature), to_byte(HALF + rain - USUAL_RAIN));
}
