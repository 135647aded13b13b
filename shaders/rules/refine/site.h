/* Each cell's own climate. It is colder on the crests, and wetter in the valleys and beside fresh water.
 *
 * In: the nearness of fresh water, cell words, elevation and climate. Out: the site, which is the climate
 * word with the cell's temperature and humidity, and that nearness in place of the distance from the sea. */
#pragma once

#include "rules/refine/damp.h"
#include "rules/refine/nodes.h"
#include "rules/refine/vegetation.h"

#define IN_SITE_CELL 2
#define IN_SITE_ELEVATION 3
#define IN_SITE_CLIMATE 4

/* In steps of the flow plane: that which is neither ridge nor valley, and that of the broadest floors. */
#define HILLSIDE_FLOW 7
#define FLOOR_FLOW 36
#define CREST_CHILL (ONE / 450)

/* In two parts, so that neither overflows. */
RULE vuint fraction_of(vint count, int fraction)
{
    vint rest = count & ((1 << STEP_FRACTION_BITS) - 1);
    return as_uint((count >> STEP_FRACTION_BITS) * fraction + ((rest * fraction) >> STEP_FRACTION_BITS));
}

/* It is the same on every level, and wraps round where a world is larger than the noise. */
RULE STRUCT Place cell_place(Job job, int row, vint col)
{
    int step = 1 << WINDOW.level;
    vint x = (2 * peek32(IN_COLUMNS, 0, col) + (row & 1)) * step;
    vint y = splat((row + WINDOW.first_row) * step);
    STRUCT Place place;
    place.x = (as_uint(x) * TUNING.x_step + fraction_of(x, TUNING.x_step_fraction)) >> 14;
    place.y = as_uint(y) * as_uint(splat(TUNING.y_step)) + fraction_of(y, TUNING.y_step_fraction);
    return place;
}

RULE vint valley_of(vint cell)
{
    return min((cell >> CELL_FLOW_SHIFT) & 255, FLOOR_FLOW) - HILLSIDE_FLOW;
}

RULE STRUCT Result site_rule(Job job, int row, vint col)
{
    vint cell = peek32(IN_SITE_CELL, row, col);
    vint climate = peek32(IN_SITE_CLIMATE, row, col);
    vint chill = CHILL_OF(max(peek16(IN_SITE_ELEVATION, row, col) - COAST, 0)) * TUNING.has_chill;
    vint temperature = max((climate & 255) - chill, 0);
    vint humidity = (climate >> HUMIDITY_SHIFT) & 255;
    vint nearness = splat(0);

    vbool is_dry = IS_KIND(cell, KIND_LAND);
    if (any_lane(is_dry)) {
        STRUCT Place place = cell_place(job, row, col);
        vint warm = TIMES(noise(job, FIELD_TEMP, place), TUNING.local_weather) / 2;
        vint damp = TIMES(noise(job, FIELD_HUMID, place), TUNING.local_weather) * 3 / 4;
        warm -= crest_of(job, climate) * CREST_CHILL * TUNING.has_chill;
        damp += valley_of(cell) * TUNING.valley_damp;
        nearness = pick(is_dry, damp_rule(job, row, col).first, 0);
        vint fresh = nearness * TUNING.fresh_gain;
        temperature = pick(is_dry, to_byte(from_byte(temperature) + warm), temperature);
        humidity = pick(is_dry, to_byte(watered(unit_clamp(from_byte(humidity) + damp), fresh)), humidity);
    }
    vint rest = climate & (-(1 << TILE_SHIFT) | RUGGED_MASK << RUGGED_SHIFT);
    vint site = rest | temperature | humidity << HUMIDITY_SHIFT | nearness << INLAND_SHIFT;
    return result(pick(IS_KIND(cell, KIND_VOID), 0, site), splat(0));
}
