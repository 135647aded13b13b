/* Chooses each cell's tile, and gives it a climate of its own. */
#include "store/sparse_1_1/inside.h"

#define PERCENT(count) ((count)*ONE / 100)

/* A parameter of a site's world, as a fraction. */
#define SETTING(name) ((int)(((uint64_t)s->plan->config.name * ONE + MILLION / 2) / MILLION))

enum {
    DEEP_WATER_LEVEL = COAST * 66 / 100,
    SHELF_LEVEL = COAST * 89 / 100,
    /* How much noise bends the climate: close up, with a heightmap at real latitudes, and otherwise. */
    CLOSE_WEATHER = PERCENT(40),
    REAL_WEATHER = PERCENT(3),
    INVENTED_WEATHER = PERCENT(26),
    KNOLL_GAIN = 2,
    CLOSE_KNOLL_GAIN = 8,
    PASS_DEPTH = ONE / 160,
    CLOSE_PASS_DEPTH = ONE / 45,
    PASSES_PER_VALLEY = 4,
    USUAL_BASIN = PERCENT(78),
    BASIN_FLOOR = PERCENT(35),

    RIVERSIDE_DAMP = PERCENT(3),
    USUAL_THIRST = PERCENT(70),
    IRRIGATION = ONE * 3 / 8,
    FLOODING = ONE / 8,
    RIVER_MOUTH = ONE * 3 / 4, /* Too fresh for a beach. */
    FARMING_HANDICAP = PERCENT(8),
    CLAY_HEIGHT = PERCENT(30),
    CLAY_HANDICAP = PERCENT(12),
    CLAY_EASING = 13,
    LEAST_HEAT = -PERCENT(8),
    MOST_HEAT = PERCENT(4),
    DUNE_HANDICAP = PERCENT(20),
    MOST_DUNE_BONUS = PERCENT(10),
    SWAMP_LOWNESS = PERCENT(20),
    PADS_WETNESS = PERCENT(20),
    SWAMP_WETNESS = PERCENT(8)
};

/* A cell of land. All are fractions, and `fresh` is 0 out of a river's reach. */
typedef struct site {
    const plan *plan;
    hw_offset at;
    int height, temperature, humidity, fresh;
    bool is_sandy;
} site;

static int times(int a, int b)
{
    return a * b >> 15;
}

static int noise(const site *s, noise_field field)
{
    return sparse_1_1_noise(s->plan, field, s->at);
}

static bool grows(const site *s, noise_field field, int bonus, int threshold)
{
    return clamp_int(HALF + noise(s, field) + bonus, 1, ONE) > threshold;
}

static hw_tile green_land(const site *s)
{
    const int steam = s->humidity - SETTING(jungle_humid);
    if (s->temperature > SETTING(hot_temp) && steam > 0 &&
        grows(s, NOISE_JUNGLE, steam, SETTING(jungle_thresh))) {
        return HW_TILE_JUNGLE;
    }
    const int damp = s->humidity - SETTING(forest_humid);
    if (s->temperature > SETTING(cold_temp) && s->humidity > SETTING(dry_humid) &&
        grows(s, NOISE_WHEAT, times(s->fresh, IRRIGATION) - max_int(damp, 0) - FARMING_HANDICAP,
              SETTING(wheat_thresh) - times(SETTING(wheat_thresh), s->plan->smallness) / 4)) {
        return HW_TILE_WHEAT;
    }
    return damp > 0 && grows(s, NOISE_FOREST, damp, SETTING(forest_thresh)) ? HW_TILE_FOREST : HW_TILE_GRASS;
}

static hw_tile lowland(const site *s)
{
    const bool is_mild = s->temperature > SETTING(cold_temp);
    if (is_mild && s->humidity > SETTING(wet_humid)) {
        const int wetness =
            min_int(HALF + noise(s, NOISE_SWAMP) + SWAMP_LOWNESS - s->height * 2 + times(s->fresh, FLOODING),
                    ONE) -
            SETTING(swamp_thresh);
        if (wetness > 0) {
            return wetness > PADS_WETNESS    ? HW_TILE_SWAMP_PADS
                   : wetness > SWAMP_WETNESS ? HW_TILE_SWAMP
                                             : HW_TILE_SWAMP_REEDS;
        }
    }

    const int heat = clamp_int((s->temperature - SETTING(hot_temp)) / 3, LEAST_HEAT, MOST_HEAT);
    const int thirst = SETTING(very_dry_humid) + heat - s->humidity;
    if (thirst > 0 && is_mild && s->is_sandy && grows(s, NOISE_DESERT, thirst, SETTING(desert_thresh))) {
        const int bonus = min_int(thirst * 2 - DUNE_HANDICAP, MOST_DUNE_BONUS);
        return grows(s, NOISE_DUNES, bonus, SETTING(dunes_thresh)) ? HW_TILE_DUNES : HW_TILE_SAND;
    }

    const int dryness = SETTING(dry_humid) - s->humidity;
    const int erosion = min_int(dryness * 2, 0) + min_int(s->height, CLAY_HEIGHT) - CLAY_HANDICAP;
    const hw_tile tile = dryness > 0 ? HW_TILE_DIRT : green_land(s);
    const bool is_clay =
        (tile == HW_TILE_DIRT || tile == HW_TILE_GRASS) && s->temperature > SETTING(snow_temp) &&
        grows(s, NOISE_CLAY, erosion, SETTING(clay_thresh) - SETTING(clay_thresh) / CLAY_EASING);
    return is_clay ? HW_TILE_CLAY : tile;
}

static hw_tile land_tile(const site *s, bool is_by_water)
{
    const bool is_cold = s->temperature < SETTING(cold_temp);
    if (s->height > SETTING(mountain_level)) {
        return HW_TILE_MOUNTAINS;
    }
    if (s->temperature < SETTING(snow_temp)) {
        return HW_TILE_SNOW;
    }
    if (s->height > SETTING(hill_level)) {
        return s->humidity < SETTING(very_dry_humid) && !is_cold ? HW_TILE_CLAY : HW_TILE_HILLS;
    }
    if (is_cold && s->humidity >= SETTING(dry_humid)) {
        return HW_TILE_TAIGA;
    }
    const hw_tile tile = lowland(s);
    const bool is_beach = is_by_water && s->is_sandy && s->temperature > SETTING(cold_temp) &&
                          tile < HW_TILE_SWAMP && s->fresh < RIVER_MOUTH &&
                          grows(s, NOISE_BEACH, -s->height * 2, SETTING(beach_thresh));
    return is_beach ? HW_TILE_SAND : tile;
}

static int height_of(int elevation)
{
    return times(elevation - COAST, ONE * ONE / (SUMMIT - COAST));
}

/* Knolls are hills on a plain, and a range is cut by passes and valleys; close up, by basins too. */
static int apparent_height(const site *s, int elevation, int elevation_around)
{
    const bool is_close = s->plan->levels >= CLOSE_UP_LEVELS;
    const int pass_depth = is_close ? CLOSE_PASS_DEPTH : PASS_DEPTH;
    int height = height_of(elevation);
    const int prominence = height - height_of(elevation_around);
    if (is_close && height > SETTING(hill_level)) {
        height = times(height, clamp_int(USUAL_BASIN + noise(s, NOISE_UPLANDS) * 2, BASIN_FLOOR, ONE));
    }
    const int knoll = height + max_int(prominence, 0) * (is_close ? CLOSE_KNOLL_GAIN : KNOLL_GAIN);
    return min_int(max_int(height, min_int(knoll, SETTING(mountain_level))),
                   prominence < -pass_depth * PASSES_PER_VALLEY ? SETTING(hill_level)
                   : prominence < -pass_depth                   ? SETTING(mountain_level)
                                                                : ONE);
}

static void set_climate(site *s, const node *here)
{
    const hw_config *config = &s->plan->config;
    const bool is_real = config->elevation != FILE_NONE &&
                         (config->latitude_north != SETTING_AUTO || config->latitude_south != SETTING_AUTO);
    const int weather = s->plan->levels >= CLOSE_UP_LEVELS ? CLOSE_WEATHER
                        : is_real                          ? REAL_WEATHER
                                                           : INVENTED_WEATHER;
    const int per_byte = ONE / (UINT8_MAX + 1);
    const int warm = times(noise(s, NOISE_TEMP), weather) / 2;
    const int damp = times(noise(s, NOISE_HUMID), weather) * 3 / 4;
    s->temperature = clamp_int(here->temperature * per_byte + per_byte / 2 + warm, 0, ONE);

    const int fresh = min_int(here->land >> GRADE_SHIFT, FRESH_REACH) * (ONE / FRESH_REACH);
    const int humidity = clamp_int(here->humidity * per_byte + per_byte / 2 + damp, 0, ONE);
    s->humidity =
        humidity + times(times(fresh, fresh), RIVERSIDE_DAMP + times(ONE - humidity, ONE - humidity) / 3);
    s->fresh = times(fresh, clamp_int(USUAL_THIRST + (SETTING(forest_humid) - s->humidity) * 4, 0, ONE));
}

static void cover(const level *l, const node *here, hw_offset at, node *out)
{
    int dry_sides = 0;
    int sum_two_away = 0;
    for (int side = 0; side < SIDES; side++) {
        dry_sides += (beside(l, here, at.row, side)->land & NODE_LAND) != 0;
        sum_two_away += max_int(here[l->steps[0][side] + l->steps[1][side]].height, COAST);
    }
    if (!(here->land & NODE_LAND)) {
        const bool is_shallow = dry_sides > 0 || (here->height > SHELF_LEVEL && here->height < COAST);
        out->tile = is_shallow                        ? HW_TILE_SHALLOW_WATER
                    : here->height < DEEP_WATER_LEVEL ? HW_TILE_DEEP_WATER
                                                      : HW_TILE_WATER;
        return;
    }

    site s = {.plan = l->plan,
              .at = {clamp_int(at.row, 0, l->plan->map.rows - 1), (uint16_t)column_of(l, at.col)},
              .is_sandy = here->land & NODE_SANDY};
    s.height = apparent_height(&s, here->height, sum_two_away / SIDES);
    set_climate(&s, here);
    out->tile = (uint8_t)land_tile(&s, dry_sides < SIDES);
    out->temperature = (uint8_t)min_int(s.temperature >> 7, UINT8_MAX);
    out->humidity = (uint8_t)min_int(s.humidity >> 7, UINT8_MAX);
}

static int count_beside(const level *l, const node *here, int row, int tile)
{
    int count = 0;
    for (int side = 0; side < SIDES; side++) {
        count += beside(l, here, row, side)->tile == tile;
    }
    return count;
}

/* With no like neighbour, two of another kind outvote a cell; with one, it takes four. */
static void despeckle(const level *l, const node *here, hw_offset at, node *out)
{
    const int alike = count_beside(l, here, at.row, here->tile);
    if (alike > 1 || here->tile == HW_TILE_MOUNTAINS || here->tile == HW_TILE_SHALLOW_WATER) {
        return;
    }
    for (int side = 0, most = alike * 2 + 1; side < SIDES; side++) {
        const uint8_t other = beside(l, here, at.row, side)->tile;
        const int votes = count_beside(l, here, at.row, other);
        if (votes > most && other != HW_TILE_MOUNTAINS &&
            hw_tile_is_land(other) == hw_tile_is_land(here->tile)) {
            out->tile = other;
            most = votes;
        }
    }
}

/* Dirt takes the place of desert beside snow or beyond its bounds, and of snow under a river. */
static void thaw(const level *l, const node *here, hw_offset at, node *out)
{
    if (hw_tile_is_desert(here->tile)
            ? !(here->land & NODE_SANDY) || count_beside(l, here, at.row, HW_TILE_SNOW) > 0
            : here->tile == HW_TILE_SNOW && (here->land & NODE_RIVER)) {
        out->tile = HW_TILE_DIRT;
    }
}

void sparse_1_1_choose_tiles(level *cells)
{
    run_rule(cells, cover, 2);
    run_rule(cells, despeckle, 1);
    run_rule(cells, thaw, 1);
}
