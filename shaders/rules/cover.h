/* The tiles, and each cell's own climate.
 *
 * In: the cells' height, land and climate. Out: the tile, and climate. */
#pragma once

#include "rules/node.h"
#include "rules/parents.h"
#include "rules/vegetation.h"

#define IN_HEIGHT 1
#define IN_LAND 2
#define IN_CLIMATE 3

/* Ground this many times a pass's depth below what lies around it is a valley floor, where even a range is
 * green. */
#define PASSES_PER_VALLEY 4
/* What high ground counts for, where the noise of basins is 0 and at the least. */
#define USUAL_BASIN PERCENT(78)
#define BASIN_FLOOR PERCENT(35)

/* How far a cell stands above the ring two cells away. */
RULE vint prominence_at(Job job, int row, vint col, vint elevation)
{
    vint sum = splat(0);
    for (int direction = 0; direction < 6; direction++) {
        int east = col_step(0, direction) + col_step(1, direction);
        sum += max(peek16(IN_HEIGHT, row + 2 * row_step(direction), col + east), COAST);
    }
    return height_of(elevation) - height_of(sum / 6);
}

/* The height that chooses the tile: knolls are hills on a plain, and a range is cut by passes and valleys.
 * Where it is thousands of cells wide it has basins too. */
RULE vint apparent_height(Job job, STRUCT Place place, vint height, vint prominence)
{
    vbool is_high = height > TUNING.hill_level;
    if (TUNING.basin_gain != 0 && any_lane(is_high)) {
        vint share =
            clamp(USUAL_BASIN + noise(job, FIELD_UPLANDS, place) * TUNING.basin_gain, BASIN_FLOOR, ONE);
        height = pick(is_high, TIMES(height, share), height);
    }
    vint most = pick(prominence < -TUNING.pass_depth, TUNING.mountain_level, ONE);
    most = pick(prominence < -TUNING.pass_depth * PASSES_PER_VALLEY, TUNING.hill_level, most);
    vint knoll = min(height + max(prominence, 0) * TUNING.knoll_gain, TUNING.mountain_level);
    return min(max(height, knoll), most);
}

RULE STRUCT Site site_at(Job job, int row, vint col, vint land, vint climate)
{
    int world_row = row + WINDOW.first_row;
    world_row = world_row < 0 ? 0 : (world_row >= TUNING.rows ? TUNING.rows - 1 : world_row);
    vint elevation = peek16(IN_HEIGHT, row, col);

    STRUCT Site site;
    site.place = place_of(job, world_row, peek16(IN_COLUMNS, 0, col));
    site.height =
        apparent_height(job, site.place, height_of(elevation), prominence_at(job, row, col, elevation));
    vint fresh = min(land >> NODE_GRADE_SHIFT, FRESH_REACH) * (ONE / FRESH_REACH);
    site.sand = land & NODE_SANDY;

    vint warm = TIMES(noise(job, FIELD_TEMP, site.place), TUNING.local_weather) / 2;
    vint damp = TIMES(noise(job, FIELD_HUMID, site.place), TUNING.local_weather) * 3 / 4;
    site.temperature = unit_clamp(from_byte(climate & 255) + warm);
    site.humidity = watered(unit_clamp(from_byte(climate >> 8) + damp), fresh);

    /* Fields follow the rivers of dry land, and leave wet forests whole. */
    site.fresh = TIMES(fresh, unit_clamp(PERCENT(70) + (TUNING.forest_humid - site.humidity) * 4));
    return site;
}

RULE STRUCT Result cover_rule(Job job, int row, vint col)
{
    vint land = peek16(IN_LAND, row, col);
    vint climate = peek16(IN_CLIMATE, row, col);
    vint some = splat(0);
    vint every = splat(NODE_LAND);
    for (int direction = 0; direction < 6; direction++) {
        vint beside = PEEK16_BESIDE(IN_LAND, row, col, direction);
        some |= beside;
        every &= beside;
    }

    vint tile = water_tile(peek16(IN_HEIGHT, row, col), (some & NODE_LAND) != 0);
    vbool is_dry = (land & NODE_LAND) != 0;
    if (any_lane(is_dry)) {
        STRUCT Site site = site_at(job, row, col, land, climate);
        site.by_water = every == 0;
        tile = pick(is_dry, land_tile(job, site), tile);
        climate = pick(is_dry, to_byte(site.temperature) | to_byte(site.humidity) << 8, climate);
    }
    return result(tile, climate);
}
