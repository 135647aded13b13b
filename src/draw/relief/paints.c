/* Colours the ground as it would look from orbit: by its climate, its tile and its height. */
#include "draw/relief/paints.h"

#include <math.h>

#include "world/terrain.h"

enum {
    WHOLE = 256, /* Shares are of this, and heights above the sea are of FULL_HEIGHT. */
    FULL_HEIGHT = UINT16_MAX - SEA_ELEVATION,
    CLIMATE_STOPS = 5,

    ROCK_FROM = FULL_HEIGHT * 22 / 100,
    ROCK_TO = FULL_HEIGHT * 62 / 100,
    MOST_ROCK = 216,
    COLD_SNOW_LINE = FULL_HEIGHT * 40 / 100,
    HOT_SNOW_LINE = FULL_HEIGHT * 110 / 100,
    SNOW_LINE_WIDTH = FULL_HEIGHT * 30 / 100,
    MOST_PEAK_SNOW = 215,
    THIN_SNOW = 150,
    FROST_FOR_DEEP_SNOW = 40,
    SEA_FLOOR_RUGGED = 26,
    RUGGED_TO = FULL_HEIGHT * 40 / 100,

    MILD_TEMPERATURE = 120, /* Where a world has no climate. */
    LAKE_DEPTH = 70,
    LEAST_SEA_DEPTH = 30,
    OWN_COLOUR_SHARE = 216
};

/* From cold to hot, and in each row from dry to wet. */
static const colour climate_stops[CLIMATE_STOPS][CLIMATE_STOPS] = {
    {{176, 174, 166, 0}, {168, 170, 160, 0}, {156, 164, 152, 0}, {148, 160, 148, 0}, {144, 158, 148, 0}},
    {{172, 162, 134, 0}, {150, 150, 116, 0}, {112, 140, 102, 0}, {88, 126, 94, 0}, {78, 120, 94, 0}},
    {{206, 186, 142, 0}, {184, 176, 118, 0}, {136, 168, 92, 0}, {102, 152, 82, 0}, {84, 140, 82, 0}},
    {{230, 204, 152, 0}, {208, 186, 122, 0}, {150, 170, 96, 0}, {96, 152, 74, 0}, {72, 136, 70, 0}},
    {{232, 196, 138, 0}, {214, 180, 116, 0}, {154, 168, 92, 0}, {90, 148, 74, 0}, {70, 134, 72, 0}}};

static const colour dry_rock = {168, 138, 108, 0};
static const colour cold_rock = {136, 134, 136, 0};
static const colour wet_rock = {158, 142, 120, 0};

static const struct {
    colour paint;
    int share; /* Of the cell's colour; its climate gives the rest. */
    int rugged;
} tile_looks[HW_TILE_COUNT] = {
    [HW_TILE_SAND] = {{228, 206, 156, 0}, 150, 30},     [HW_TILE_DUNES] = {{232, 198, 138, 0}, 180, 60},
    [HW_TILE_GRASS] = {{140, 172, 96, 0}, 84, 30},      [HW_TILE_WHEAT] = {{184, 184, 104, 0}, 96, 20},
    [HW_TILE_FOREST] = {{82, 136, 74, 0}, 100, 40},     [HW_TILE_JUNGLE] = {{66, 132, 72, 0}, 110, 40},
    [HW_TILE_TAIGA] = {{78, 120, 92, 0}, 100, 40},      [HW_TILE_SNOW] = {{150, 150, 144, 0}, 160, 0},
    [HW_TILE_DIRT] = {{178, 158, 116, 0}, 100, 40},     [HW_TILE_CLAY] = {{194, 146, 104, 0}, 110, 50},
    [HW_TILE_HILLS] = {{146, 146, 96, 0}, 50, 110},     [HW_TILE_MOUNTAINS] = {{146, 132, 112, 0}, 90, 170},
    [HW_TILE_SWAMP] = {{90, 134, 98, 0}, 130, 0},       [HW_TILE_SWAMP_PADS] = {{86, 136, 106, 0}, 130, 0},
    [HW_TILE_SWAMP_REEDS] = {{102, 140, 96, 0}, 130, 0}};

static colour mix(colour from, colour to, int share)
{
    return (colour){(uint8_t)(from.r + ((to.r - from.r) * share >> 8)),
                    (uint8_t)(from.g + ((to.g - from.g) * share >> 8)),
                    (uint8_t)(from.b + ((to.b - from.b) * share >> 8)), 0};
}

static int ramp(int value, int from, int to)
{
    return clamp_int((value - from) * WHOLE / (to - from), 0, WHOLE);
}

/* A step of temperature or humidity as a place among the stops, of WHOLE to each. Worlds seldom reach the
 * ends. */
static int place_among_stops(int step, int first_percent, int last_percent)
{
    return min_int(ramp(step * 100, first_percent * CLIMATE_STEPS, last_percent * CLIMATE_STEPS) *
                       (CLIMATE_STOPS - 1),
                   WHOLE * (CLIMATE_STOPS - 1) - 1);
}

void paints_prepare(const hw_world *world, ground_paints *out)
{
    for (int temperature = 0; temperature < CLIMATE_STEPS; temperature++) {
        const int warm = place_among_stops(temperature, 12, 86);
        const colour *colder = climate_stops[warm / WHOLE];
        const colour *warmer = climate_stops[warm / WHOLE + 1];
        for (int humidity = 0; humidity < CLIMATE_STEPS; humidity++) {
            const int wet = place_among_stops(humidity, 18, 74);
            out->climates[temperature][humidity] =
                mix(mix(colder[wet / WHOLE], colder[wet / WHOLE + 1], wet % WHOLE),
                    mix(warmer[wet / WHOLE], warmer[wet / WHOLE + 1], wet % WHOLE), warm % WHOLE);
        }
    }
    for (int step = 0; step < HEIGHT_STEPS; step++) {
        out->depths[step] =
            (uint8_t)(LEAST_SEA_DEPTH + (UINT8_MAX - LEAST_SEA_DEPTH) * sqrt((double)step / HEIGHT_STEPS));
    }
    out->per_land_height =
        (int)(((int64_t)FULL_HEIGHT << 12) / max_int(UINT16_MAX - world->sea_elevation, 1));
    out->world = world;
    out->per_sea_depth = (SEA_ELEVATION << 12) / max_int(world->sea_elevation, 1);
}

/* A terrain type with a colour of its own; otherwise its alpha is 0. */
static colour own_colour(const hw_world *world, const cell_window *cells, size_t cell)
{
    const int code = window_terrain(world, cells, cell);
    const uint32_t packed = code >= HW_TILE_COUNT ? world_terrain(world, code)->colour : 0;
    return (colour){(uint8_t)(packed >> 24), (uint8_t)(packed >> 16), (uint8_t)(packed >> 8), packed != 0};
}

/* Snow is thin where it only just lies. Where it is too warm to lie at all, someone painted it. */
static int snow_cover(const hw_world *world, int temperature)
{
    const int frost = (int)(world->config.snow_temp * WHOLE / SETTING_ONE) - temperature;
    return !world->has_climate || frost < -FROST_FOR_DEEP_SNOW
               ? WHOLE
               : THIN_SNOW + ramp(frost, 0, FROST_FOR_DEEP_SNOW) * (WHOLE - THIN_SNOW) / WHOLE;
}

static ground_node land_node(const ground_paints *paints, const cell_window *cells, size_t cell, int height)
{
    const hw_world *world = paints->world;
    const hw_tile tile = cells->tile[cell];
    const int temperature = world->has_climate ? cells->temperature[cell] : MILD_TEMPERATURE;
    const int humidity = world->has_climate ? cells->humidity[cell] : WHOLE / 2;
    colour paint =
        mix(paints->climates[temperature * CLIMATE_STEPS / WHOLE][humidity * CLIMATE_STEPS / WHOLE],
            tile_looks[tile].paint, world->has_climate ? tile_looks[tile].share : WHOLE);
    paint = mix(paint, mix(cold_rock, mix(dry_rock, wet_rock, humidity), min_int(2 * temperature, WHOLE)),
                ramp(height, ROCK_FROM, ROCK_TO) * MOST_ROCK / WHOLE);
    const colour own = own_colour(world, cells, cell);
    paint = own.a != 0 ? mix(paint, own, OWN_COLOUR_SHARE) : paint;

    const int snow_line = COLD_SNOW_LINE + (HOT_SNOW_LINE - COLD_SNOW_LINE) * temperature / WHOLE;
    const int peak_snow =
        ramp(height - snow_line, -SNOW_LINE_WIDTH / 2, SNOW_LINE_WIDTH / 2) * MOST_PEAK_SNOW / WHOLE;
    const int snow = tile != HW_TILE_SNOW ? peak_snow : snow_cover(world, temperature);
    const int rugged = tile_looks[tile].rugged + ramp(height, 0, RUGGED_TO) / 2;
    return (ground_node){.height = (uint16_t)(SEA_ELEVATION + height),
                         .red = paint.r,
                         .green = paint.g,
                         .blue = paint.b,
                         .land = UINT8_MAX,
                         .presence = UINT8_MAX,
                         .snow = own.a != 0 ? 0 : (uint8_t)min_int(snow, UINT8_MAX),
                         .rugged = cells->river[cell] != 0 ? 0 : (uint8_t)min_int(rugged, UINT8_MAX),
                         .river = cells->river[cell],
                         .flow = cells->flow != NULL ? cells->flow[cell] : 0};
}

/* Water with a colour of its own, such as ice, is drawn as level land. */
static ground_node water_node(const ground_paints *paints, const cell_window *cells, size_t cell, int height)
{
    const hw_world *world = paints->world;
    const colour own = own_colour(world, cells, cell);
    return (ground_node){.height = (uint16_t)(SEA_ELEVATION + (own.a != 0 ? max_int(height, 0) : height)),
                         .red = own.r,
                         .green = own.g,
                         .blue = own.b,
                         .land = own.a != 0 ? UINT8_MAX : 0,
                         .presence = UINT8_MAX,
                         .rugged = height < 0 && own.a == 0 ? SEA_FLOOR_RUGGED : 0,
                         .depth = height >= 0 ? LAKE_DEPTH
                                              : paints->depths[(-height - 1) * HEIGHT_STEPS / SEA_ELEVATION]};
}

void paints_apply(const ground_paints *paints, const cell_window *cells, size_t first, int count,
                  ground_node *nodes)
{
    for (size_t cell = first; cell < first + (size_t)count; cell++) {
        const hw_tile tile = cells->tile[cell];
        const int above = cells->elevation[cell] - paints->world->sea_elevation;
        const int height = above * (above >= 0 ? paints->per_land_height : paints->per_sea_depth) >> 12;
        *nodes++ = tile == HW_TILE_NONE    ? (ground_node){0}
                   : hw_tile_is_land(tile) ? land_node(paints, cells, cell, max_int(height, 0))
                                           : water_node(paints, cells, cell, height);
    }
}
