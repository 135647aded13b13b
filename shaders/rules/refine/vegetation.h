/* Which tile suits a site. */
#pragma once

#include "rules/refine/patches.h"
#include "rules/tiles.h"

/* Noise moves a biome's patches no further, so most of its land needs none. */
#define PATCH_REACH PERCENT(32)
#define RIVERSIDE_DAMP PERCENT(3)
#define IRRIGATION (ONE * 3 / 8)
#define FARMING_HANDICAP PERCENT(8)
#define CLAY_HEIGHT PERCENT(30)
#define CLAY_HANDICAP PERCENT(12)
#define DUNE_HANDICAP PERCENT(20)
#define MOST_DUNE_BONUS PERCENT(10)
#define SWAMP_LOWNESS PERCENT(20)
#define SWAMP_RIVERS (ONE / 8)
#define PADS_WETNESS PERCENT(20)
#define SWAMP_WETNESS PERCENT(8)
#define DEEP_WATER_LEVEL (COAST * 66 / 100)
#define SHELF_LEVEL (COAST * 89 / 100)

struct Site {
    STRUCT Spot spot;
    vint height, temperature, humidity;
    vint fresh;  /* ONE on a river, and 0 out of its reach. */
    vint valley; /* What a valley floor adds to farming, and a crest takes away. */
    vbool by_water;
    vbool is_open; /* It is dry land that neither height nor snow has claimed. */
};

/* Fresh water does most for the driest land. */
RULE vint watered(vint humidity, vint fresh)
{
    return humidity + TIMES(squared(fresh), RIVERSIDE_DAMP + TIMES(squared(ONE - humidity), ONE / 3));
}

/* Noise about HALF, which breaks a biome into patches where it passes a threshold. */
RULE vint patches(Job job, int field, STRUCT Site site)
{
    return HALF + clamp(patch_noise(job, field, site.spot), -PATCH_REACH, PATCH_REACH);
}

/* `tile` where `suited` holds and the field's patches, with `bonus`, pass `threshold`; else `old`. */
RULE vint grow(Job job, int field, STRUCT Site site, vbool suited, vint bonus, int threshold, int tile,
               vint old)
{
    vint least = threshold > 0 && threshold < ONE ? threshold - bonus : splat(threshold);
    vint found = splat(HALF);
    vbool is_in_doubt = as_uint(least - (HALF - PATCH_REACH)) < one_uint(2 * PATCH_REACH);
    if (any_lane(both(both(suited, site.is_open), is_in_doubt))) {
        found = patches(job, field, site);
    }
    return pick(both(suited, found > least), tile, old);
}

RULE vint green_land(Job job, STRUCT Site site)
{
    vint damp = site.humidity - TUNING.forest_humid;
    vint tile = grow(job, FIELD_FOREST, site, damp > 0, damp, TUNING.forest_thresh, FOREST, splat(GRASS));

    vbool arable = both(site.temperature > TUNING.cold_temp, site.humidity > TUNING.dry_humid);
    vint farming = TIMES(site.fresh, IRRIGATION) + site.valley - max(damp, 0) - FARMING_HANDICAP;
    tile = grow(job, FIELD_WHEAT, site, arable, farming, TUNING.wheat_thresh, WHEAT, tile);

    vint steam = site.humidity - TUNING.jungle_humid;
    vbool tropical = both(site.temperature > TUNING.hot_temp, steam > 0);
    return grow(job, FIELD_JUNGLE, site, tropical, steam, TUNING.jungle_thresh, JUNGLE, tile);
}

/* Dirt at the edge of the dry lands, clay where they are high, and desert in their heart. Heat brings the
 * desert out toward the edge. */
RULE vint dry_land(Job job, STRUCT Site site, vint tile)
{
    vbool mild = site.temperature > TUNING.cold_temp;
    vint dryness = TUNING.dry_humid - site.humidity;
    tile = pick(dryness > 0, DIRT, tile);
    vint erosion = min(dryness * 2, 0) + min(site.height, CLAY_HEIGHT) - CLAY_HANDICAP;
    tile = grow(job, FIELD_CLAY, site,
                both(either(tile == DIRT, tile == GRASS), site.temperature > TUNING.snow_temp), erosion,
                TUNING.clay_thresh, CLAY, tile);

    vint heat = clamp(TIMES(site.temperature - TUNING.hot_temp, ONE / 3), -PERCENT(8), PERCENT(4));
    vint thirst = TUNING.very_dry_humid + heat - site.humidity;
    tile = grow(job, FIELD_DESERT, site, both(thirst > 0, mild), thirst, TUNING.desert_thresh, SAND, tile);
    return grow(job, FIELD_DUNES, site, tile == SAND, min(thirst * 2 - DUNE_HANDICAP, MOST_DUNE_BONUS),
                TUNING.dunes_thresh, DUNES, tile);
}

/* Reeds fringe a swamp, and lily pads lie where it is wettest. */
RULE vint wet_land(Job job, STRUCT Site site, vint tile)
{
    vbool sodden = both(site.humidity > TUNING.wet_humid, site.temperature > TUNING.bog_temp);
    if (!any_lane(both(sodden, site.is_open))) {
        return tile;
    }
    vint lowness = SWAMP_LOWNESS - site.height * 2;
    vint wetness = min(patches(job, FIELD_SWAMP, site) + lowness + TIMES(site.fresh, SWAMP_RIVERS), ONE) -
                   TUNING.swamp_thresh;
    vint swamp = pick(wetness > PADS_WETNESS, SWAMP_PADS, pick(wetness > SWAMP_WETNESS, SWAMP, SWAMP_REEDS));
    return pick(both(sodden, wetness > 0), swamp, tile);
}

RULE vint land_tile(Job job, STRUCT Site site)
{
    site.is_open = both(site.is_open, both(site.height <= min(TUNING.hill_level, TUNING.mountain_level),
                                           site.temperature >= TUNING.snow_temp));
    vbool is_taiga = both(site.temperature < TUNING.cold_temp, site.humidity >= TUNING.dry_humid);
    STRUCT Site mild = site; /* Taiga takes the place of all but swamp. */
    mild.is_open =
        both(site.is_open, either(site.temperature >= TUNING.cold_temp, site.humidity < TUNING.dry_humid));
    vint tile = wet_land(job, site, dry_land(job, mild, green_land(job, mild)));

    vbool strand = both(site.by_water, both(site.temperature > TUNING.cold_temp, tile < HILLS));
    tile = grow(job, FIELD_BEACH, site, both(strand, site.fresh < ONE * 3 / 4), -site.height * 2,
                TUNING.beach_thresh, SAND, tile);

    vbool is_boreal = both(is_taiga, tile < SWAMP);
    tile = pick(is_boreal, TUNING.taiga_thresh > 0 ? GRASS : TAIGA, tile);
    if (TUNING.taiga_thresh > 0) {
        tile = grow(job, FIELD_FOREST, site, is_boreal, -site.valley >> 1, TUNING.taiga_thresh, TAIGA, tile);
    }

    vbool barren = both(site.humidity < TUNING.very_dry_humid, site.temperature >= TUNING.cold_temp);
    tile = pick(site.height > TUNING.hill_level, pick(barren, CLAY, HILLS), tile);
    tile = pick(site.temperature < TUNING.snow_temp, SNOW, tile);
    return pick(site.height > TUNING.mountain_level, MOUNTAINS, tile);
}

/* The sea deepens with its floor. A lake is level, so it has only a shallow rim. */
RULE vint water_tile(vint elevation, vbool by_land)
{
    vint open = pick(elevation < DEEP_WATER_LEVEL, DEEP_WATER, WATER);
    vbool shelf = both(elevation > SHELF_LEVEL, elevation < COAST);
    return pick(either(by_land, shelf), SHALLOW_WATER, open);
}
