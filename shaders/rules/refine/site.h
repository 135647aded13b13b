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

RULE vint valley_of(vint cell)
{
    return min((cell >> CELL_FLOW_SHIFT) & 255, FLOOR_FLOW) - HILLSIDE_FLOW;
}

RULE STRUCT Result site_rule(Job job, int row, int col)
{
    vint cell = peek32(IN_SITE_CELL, row, col);
    vint climate = peek32(IN_SITE_CLIMATE, row, col);
    vint chill = CHILL_OF(max(peek16(IN_SITE_ELEVATION, row, col) - COAST, 0)) * TUNING.has_chill;
    vint temperature = max((climate & 255) - chill, 0);
    vint humidity = (climate >> HUMIDITY_SHIFT) & 255;
    vint nearness = splat(0);

    vbool is_dry = IS_KIND(cell, KIND_LAND);
    if (any_lane(is_dry)) {
        vint warm = crest_of(job, climate) * (-CREST_CHILL * TUNING.has_chill);
        vint damp = valley_of(cell) * TUNING.valley_damp;
        nearness = pick(is_dry, min(damp_rule(job, row, col).first, FRESH_REACH), 0);
        vint fresh = nearness * TUNING.fresh_gain;
        temperature = pick(is_dry, to_byte(from_byte(temperature) + warm), temperature);
        humidity = pick(is_dry, to_byte(watered(unit_clamp(from_byte(humidity) + damp), fresh)), humidity);
    }
    vint rest = climate & (-(1 << TILE_SHIFT) | RUGGED_MASK << RUGGED_SHIFT);
    vint site = rest | temperature | humidity << HUMIDITY_SHIFT | nearness << INLAND_SHIFT;
    return result(pick(IS_KIND(cell, KIND_VOID), 0, site), splat(0));
}
