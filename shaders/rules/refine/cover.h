/* The tiles.
 *
 * In: sites, cell words and elevation. Out: the tile. */
#pragma once

#include "rules/refine/given_tiles.h"
#include "rules/refine/site.h"

#define IN_SITE 1

/* Ground this many times a pass's depth below what lies around it is a valley floor, where even a range is
 * green. */
#define PASSES_PER_VALLEY 4

/* The ruggedness at which height counts for least, and in full. */
#define GENTLE_RUGGED 38
#define STEEP_RUGGED 50
#define GENTLE_SHARE PERCENT(35)
/* Past the first, ground counts as higher than it is. At the second, any crest is a hill. */
#define PEAK_RUGGED 44
#define HILLY_RUGGED 48
#define CREST_GAIN PERCENT(3)

/* How far a cell stands above the ring two cells away. */
RULE vint prominence_at(Job job, int row, int col, vint elevation)
{
    vint sum = splat(0);
    for (int direction = 0; direction < 6; direction++) {
        int east = col_step(0, direction) + col_step(1, direction);
        vint near = peek16(IN_SITE_ELEVATION, row + 2 * row_step(direction), col + east);
        sum += pick(near == 0, elevation, max(near, COAST));
    }
    return height_of(elevation) - height_of(TIMES(sum >> 3, ONE * 4 / 3));
}

/* Where levels have carved the land, hills and mountains are where it is steep and stands up: a high plain is
 * a plain, a lowland has hills along its crests, and a range has valleys. */
RULE vint carved_height(Job job, vint height, vint rugged, vint crest)
{
    vint share =
        GENTLE_SHARE + (rugged - GENTLE_RUGGED) * ((ONE - GENTLE_SHARE) / (STEEP_RUGGED - GENTLE_RUGGED));
    vint peak = max(rugged - PEAK_RUGGED, 0) * TUNING.peak_gain;
    vint carved = min(TIMES(height, clamp(share, GENTLE_SHARE, ONE)) + peak, PERCENT(85));
    carved = TIMES(carved, unit_clamp(PERCENT(85) + crest * CREST_GAIN));
    vbool is_hill = crest >= clamp(HILLY_RUGGED - rugged, TUNING.least_hill_crest, TUNING.most_hill_crest);
    carved = pick(is_hill, max(carved, TUNING.hill_level + 1), carved);
    return height + TIMES(carved - height, TUNING.carved_share);
}

/* The height that chooses the tile: knolls are hills on a plain, and a range is cut by passes and valleys. */
RULE vint apparent_height(Job job, vint height, vint prominence)
{
    vint most = pick(prominence < -TUNING.pass_depth, TUNING.mountain_level, ONE);
    most = pick(prominence < -TUNING.pass_depth * PASSES_PER_VALLEY, TUNING.hill_level, most);
    vint knoll = min(height + max(prominence, 0) * TUNING.knoll_gain, TUNING.mountain_level);
    return min(max(height, knoll), most);
}

RULE STRUCT Site site_at(Job job, int row, int col, vint word, vint valley)
{
    vint elevation = peek16(IN_SITE_ELEVATION, row, col);
    vint fresh = ((word >> INLAND_SHIFT) & INLAND_MASK) * TUNING.fresh_gain;

    STRUCT Site site;
    site.spot = spot_of(job, row, col);
    site.height = carved_height(job, height_of(elevation), rugged_of(word) - TUNING.coarseness,
                                crest_of(job, word) - (valley >> 1));
    site.height = apparent_height(job, site.height, prominence_at(job, row, col, elevation));
    site.temperature = from_byte(word & 255);
    site.humidity = from_byte((word >> HUMIDITY_SHIFT) & 255);
    /* Fields follow the rivers of dry land, and leave wet forests whole. */
    site.fresh = TIMES(fresh, unit_clamp(PERCENT(70) + (TUNING.forest_humid - site.humidity) * 4));
    site.valley = valley * TUNING.valley_farming;
    return site;
}

RULE STRUCT Result cover_rule(Job job, int row, int col)
{
    vint cell = peek32(IN_SITE_CELL, row, col);
    vint dry_sides = splat(0);
    vint wet_sides = splat(0);
    for (int direction = 0; direction < 6; direction++) {
        vint beside = PEEK32_BESIDE(IN_SITE_CELL, row, col, direction);
        dry_sides |= beside & beside >> 1;
        wet_sides |= beside ^ beside >> 1;
    }

    vint tile = water_tile(peek16(IN_SITE_ELEVATION, row, col), (dry_sides & KIND_SEA) != 0);
    vbool is_dry = IS_KIND(cell, KIND_LAND);
    if (any_lane(is_dry)) {
        vint word = peek32(IN_SITE, row, col);
        STRUCT Site site = site_at(job, row, col, word, valley_of(cell));
        site.by_water = (wet_sides & KIND_SEA) != 0;
        site.is_open = is_dry;
        vint land = land_tile(job, site);
        if (TUNING.follows_tiles != 0) {
            land = tile_from_given(job, site, word, valley_of(cell), land);
        }
        tile = pick(is_dry, land, tile);
    }
    return result(pick(IS_KIND(cell, KIND_VOID), NONE, tile), splat(0));
}
