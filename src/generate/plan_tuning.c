/* Adjusts the tuning to the scale of the plan. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "config/geography.h"
#include "generate/tuning.h"

enum {
    POLE = 90 * SETTING_ONE,
    /* With no latitudes given, a wrapped map runs from pole to pole, and a flat one from the ice to the
     * equator. Between these sizes that shrinks to a temperate band. */
    PLANET_SIDE = 120,
    ISLAND_SIDE = 30,
    ISLAND_NORTH = 56 * SETTING_ONE,
    ISLAND_SOUTH = 26 * SETTING_ONE,
    SMALL_PLANET_POLE = 76 * SETTING_ONE,
    HEMISPHERE_NORTH = 74 * SETTING_ONE,
    HEMISPHERE_SOUTH = 0,
    LEAST_PLANET_DEGREES = 60,

    /* Below this, continents no longer fit side by side. */
    CONTINENTS_SIDE = 48,
    /* In hundredths: rifts are deeper, and fewer plates collide, so continents stand apart. */
    RIFT_GAIN = 200,
    BORDER_GAIN = 140,
    FAULT_GAIN = 30,
    LEAST_ISLANDS = ONE * 2 / 5, /* Without rifts, shelves are so wide that more would be confetti. */
    MOST_RIFT = ONE * 19 / 10,

    /* A flat map's plates are turned and its belts tilted, so that neither follows its rows. */
    LEAST_TURN = ONE * 3 / 10,
    MOST_TURN = ONE * 7 / 10,
    LEAST_TILT = ONE * 20 / 100,
    MOST_TILT = ONE * 38 / 100,
    TURN_DRAW = 6, /* Which hashes of the seed choose them. */
    TILT_DRAW = 7,

    /* How much noise bends the climate: of an invented world, and of one that is put at real latitudes. */
    INVENTED_WEATHER = ONE * 26 / 100,
    REAL_WEATHER = ONE * 3 / 100
};

typedef struct latitudes {
    int64_t north, south; /* In millionths of a degree. */
} latitudes;

bool tuning_has_latitudes(const hw_config *config)
{
    return config->latitude_north != SETTING_AUTO || config->latitude_south != SETTING_AUTO;
}

static latitudes latitudes_of(const hw_config *config, int64_t side)
{
    if (tuning_has_latitudes(config)) {
        return (latitudes){config->latitude_north != SETTING_AUTO ? config->latitude_north : POLE,
                           config->latitude_south != SETTING_AUTO ? config->latitude_south : -POLE};
    }
    const latitudes small = config->wrap ? (latitudes){SMALL_PLANET_POLE, -SMALL_PLANET_POLE}
                                         : (latitudes){ISLAND_NORTH, ISLAND_SOUTH};
    const latitudes large =
        config->wrap ? (latitudes){POLE, -POLE} : (latitudes){HEMISPHERE_NORTH, HEMISPHERE_SOUTH};
    const int64_t grown = clamp_int64(side - ISLAND_SIDE, 0, PLANET_SIDE - ISLAND_SIDE);
    return (latitudes){small.north + (large.north - small.north) * grown / (PLANET_SIDE - ISLAND_SIDE),
                       small.south + (large.south - small.south) * grown / (PLANET_SIDE - ISLAND_SIDE)};
}

int tuning_latitude_at(const tuning *t, int row)
{
    return t->middle_latitude - (int)((int64_t)t->latitude_spread * (2 * row + 1 - t->rows) / t->rows);
}

int tuning_degrees_of_weather(const hw_config *config, const tuning *t)
{
    const int degrees = max_int(abs(t->latitude_spread) * 180 / ONE, 1);
    return tuning_has_latitudes(config) ? degrees : max_int(degrees, LEAST_PLANET_DEGREES);
}

int tuning_local_weather(const hw_config *config)
{
    return tuning_has_latitudes(config) && config->elevation != FILE_NONE ? REAL_WEATHER : INVENTED_WEATHER;
}

/* From `least` to `most` in size, and of either sign. */
static int either_way(const hw_config *config, int draw, int least, int most)
{
    const uint32_t hash = hash_at(hash_salt(config->seed, HASH_NOISE), UINT64_MAX - (uint64_t)draw);
    const int beyond = (int)hash_below(hash, 2 * (uint32_t)(most - least)) - (most - least);
    return beyond + (beyond < 0 ? -least : least);
}

void tuning_scale_field(int field, int percent, tuning *out)
{
    for (int slot = field * OCTAVE_SLOTS; slot < (field + 1) * OCTAVE_SLOTS; slot++) {
        out->octaves[slot].amplitude = out->octaves[slot].amplitude * percent / 100;
    }
}

/* A picture has the large forms already, so the noise is only the detail to lay over it. */
static void tune_for_picture(const hw_config *config, const geography *given, tuning *out)
{
    const int64_t side = root_of(config->rows * config->cols) * WIDTH_ONE;
    const int64_t pixel = side / root_of((int64_t)given->width * given->height);
    const int64_t width =
        clamp_int64(given->kind == GEOGRAPHY_SKETCH ? side / 6 : 2 * pixel, 4 * WIDTH_ONE, side + WIDTH_ONE);
    tuning_lay_out(config, FIELD_LAND, fine_field(width, octaves_between(width, 3 * WIDTH_ONE)), out);
    tuning_lay_out(config, FIELD_RANGES,
                   (field_plan){clamp_int64(side / 28, 9 * WIDTH_ONE, INT32_MAX), 1, .is_ridged = true}, out);
    tuning_lay_out(config, FIELD_ISLES, (field_plan){0}, out);
    out->rift_strength = out->centre_strength = out->border_strength = out->island_strength = 0;
    out->warp_reach /= 4;
    out->drift_reach = 0;
}

void tuning_for_plan(const hw_config *c, int levels, tuning *out)
{
    tuning_derive(c, out);
    const int64_t cell = WIDTH_ONE;
    const int64_t continent = tuning_continent_cells(c) * cell;
    const int64_t peaks = clamp_int64(c->peaks_scale * cell, 2 * cell, continent + 7 * cell);
    tuning_lay_out(c, FIELD_UPLANDS, fine_field(continent / 4 + cell, 3), out);
    tuning_lay_out(c, FIELD_PLATEAUS,
                   fine_field(continent / 2 + cell, min_int(octaves_between(continent / 2, 5 * cell), 5)),
                   out);
    tuning_lay_out(c, FIELD_PEAKS, fine_field(peaks, 2), out);
    tuning_lay_out(
        c, FIELD_FURROWS,
        (field_plan){4 * cell, 2, broad_octaves_between(continent / 3, 4 * cell), .is_ridged = false}, out);
    tuning_lay_out(c, FIELD_MONSOONS,
                   fine_field(continent / 2 + cell, min_int(octaves_between(continent / 2, 24 * cell), 5)),
                   out);

    /* Two levels raise no islands of their own, so their plan has smaller ones, and more. */
    const int64_t skerry =
        clamp_int64(continent / (levels == 2 ? 48 : 24), (levels == 2 ? 3 : 4) * cell, 14 * cell);
    tuning_lay_out(c, FIELD_SKERRIES, fine_field(skerry, min_int(octaves_between(skerry, 3 * cell), 6)), out);
    tuning_lay_out(c, FIELD_ARCHIPELAGOS, fine_field(continent / 5 + cell, 1), out);
    tuning_lay_out(c, FIELD_MASSIFS, fine_field(continent / 8 + cell, 2), out);
    tuning_lay_out(c, FIELD_CURRENTS, fine_field(continent * 2 / 3 + cell, 3), out);
    const int64_t frost = continent / 7;
    tuning_lay_out(c, FIELD_TEMP, fine_field(frost + cell, min_int(octaves_between(frost, 3 * cell), 5)),
                   out);
    out->island_strength = min_int(LEAST_ISLANDS + q15_of(c->rift_strength) * 6 / 5, ONE);

    const int64_t side = root_of(c->rows * c->cols) << levels;
    const latitudes ends = latitudes_of(c, side);
    out->middle_latitude = (int)((ends.north + ends.south) * HALF / POLE);
    out->latitude_spread = (int)((ends.north - ends.south) * HALF / POLE);
    out->is_hemisphere = !c->wrap && !tuning_has_latitudes(c);
    out->plate_turn = c->wrap ? 0 : either_way(c, TURN_DRAW, LEAST_TURN, MOST_TURN);
    out->latitude_tilt =
        out->is_hemisphere ? either_way(c, TILT_DRAW, LEAST_TILT, MOST_TILT) * out->latitude_spread / ONE : 0;
    out->local_weather = tuning_local_weather(c);
    if (side >= CONTINENTS_SIDE) {
        out->rift_strength = min_int(q15_of(c->rift_strength) * RIFT_GAIN / 100, MOST_RIFT);
        tuning_scale_field(FIELD_FAULTS, FAULT_GAIN, out);
        out->border_strength = min_int(out->border_strength * BORDER_GAIN / 100, ONE);
        out->centre_strength = q15_of(c->centre_strength);
    }
    if (config_geography(c) != NULL) {
        tune_for_picture(c, config_geography(c), out);
    }
}
