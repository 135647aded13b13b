/* The tile of land that follows a cell of another world: mostly that cell's, with detail from its own site.
 */
#pragma once

#include "rules/refine/nodes.h"
#include "rules/refine/vegetation.h"

/* Noise past this is a clearing, a copse or the like. */
#define PATCH_THRESHOLD PERCENT(15)
/* In steps of the flow plane, beyond a hillside's. */
#define GLEN_DEPTH 7
#define VALE_DEPTH 15

/* What lies in patches among a tile. */
RULE vint companion_of(Job job, STRUCT Site site, vint tile)
{
    vbool is_wooded = site.humidity > TUNING.forest_humid - PERCENT(8);
    vint found = pick(tile == GRASS, pick(is_wooded, FOREST, WHEAT), GRASS);
    found = pick(tile == JUNGLE, FOREST, pick(tile >= SWAMP, pick(tile == SWAMP, SWAMP_PADS, SWAMP), found));
    found = pick(tile == SAND, DUNES, pick(tile == DUNES, SAND, found));
    found = pick(tile == DIRT, CLAY, pick(tile == CLAY, DIRT, found));
    found = pick(tile == HILLS, pick(is_wooded, FOREST, GRASS), found);
    found = pick(both(site.temperature < TUNING.cold_temp, tile != HILLS), pick(tile == TAIGA, GRASS, tile),
                 found);
    return pick(either(tile == SNOW, tile == MOUNTAINS), tile, found);
}

/* `natural` is what the climate alone gives. */
RULE vint tile_from_given(Job job, STRUCT Site site, vint word, vint valley, vint natural)
{
    vint given = (word >> TILE_SHIFT) & TILE_MASK;
    vint tile = given;
    if (TUNING.adds_detail != 0) {
        tile = pick(patch_noise(job, FIELD_FOREST, site.spot) > PATCH_THRESHOLD,
                    companion_of(job, site, given), tile);

        vint floor_tile = pick(site.temperature < TUNING.cold_temp, TAIGA,
                               pick(site.humidity < TUNING.dry_humid, DIRT, GRASS));
        vbool is_upland = either(given == HILLS, given == MOUNTAINS);
        tile = pick(both(given == MOUNTAINS, valley > GLEN_DEPTH), HILLS, tile);
        tile = pick(both(is_upland, valley > VALE_DEPTH), floor_tile, tile);

        vbool is_desert = either(given == SAND, given == DUNES);
        tile = pick(both(is_desert, valley > VALE_DEPTH), DIRT, tile);
        vbool is_barren = either(is_desert, either(given == DIRT, given == CLAY));
        tile = pick(both(is_barren, ((word >> INLAND_SHIFT) & INLAND_MASK) >= FRESH_REACH - 1), GRASS, tile);
    }
    return pick(given >= SAND, tile, natural);
}
