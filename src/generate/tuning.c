/* Quantises the settings, in integers alone, and lays out the octaves of each field of noise. */
#include "generate/tuning.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"

enum {
    FINEST_CELLS = 2,
    MOST_SPAN_CELLS = 65536,
    MOST_PERIOD = 1 << (32 - PLACE_BITS), /* Times a place, it must fit 32 bits. */
    BROAD_LACUNARITY = 4,
    BROAD_PERSISTENCE = SETTING_ONE * 7 / 10,
    REGION_PERSISTENCE = SETTING_ONE * 32 / 100,
    DEFAULT_MAP_SIDE = 245,
    POWER_BITS = 16,
    AMPLITUDE_ONE = 4096,
    SMALL_MAP_SIDE = 110, /* Below this a map is more and more one island in one climate. */
    LEAST_CONTINENT_CELLS = 36
};

double power_of(double base, int64_t millionths)
{
    double result = 1;
    for (int64_t whole = millionths / SETTING_ONE; whole > 0; whole--) {
        result *= base;
    }
    const int64_t fraction = (millionths % SETTING_ONE << POWER_BITS) / SETTING_ONE;
    for (int bit = POWER_BITS - 1; bit >= 0; bit--) {
        base = sqrt(base);
        result *= fraction >> bit & 1 ? base : 1;
    }
    return result;
}

/* Without wrap, enough that a whole number of lattice cells comes close to any scale. Round a wide world,
 * noise repeats a whole number of times. */
int64_t tuning_span_cells(const hw_config *config)
{
    return config->wrap ? config->cols / ceil_div((int)config->cols, MOST_SPAN_CELLS)
                        : min_int(8 * max_int((int)config->rows, (int)config->cols) + 256, MOST_SPAN_CELLS);
}

int tuning_continent_cells(const hw_config *config)
{
    if (config->continental_scale != SETTING_AUTO) {
        return (int)config->continental_scale;
    }
    const int least =
        (int)root_of((int64_t)LEAST_CONTINENT_CELLS * LEAST_CONTINENT_CELLS / config->continent_count);
    return max_int((int)root_of(config->rows * config->cols * 7 / 8 / config->continent_count),
                   max_int(least, 4));
}

int octaves_between(int64_t width, int64_t finest)
{
    int octaves = 1;
    for (; width >= finest * 3 / 2 && octaves < OCTAVE_SLOTS - 2; width /= 2) {
        octaves++;
    }
    return octaves;
}

int broad_octaves_between(int64_t width, int64_t finest)
{
    return (octaves_between(width, finest) - 1) / 2;
}

void tuning_lay_out(const hw_config *config, int field, field_plan plan, tuning *out)
{
    struct Octave *octaves = &out->octaves[(ptrdiff_t)field * OCTAVE_SLOTS];
    const uint64_t salt = hash_salt(config->seed, HASH_NOISE);
    const int64_t span = tuning_span_cells(config);
    const int count = min_int(plan.broad_octaves + (int)plan.fine_octaves, OCTAVE_SLOTS - 1);

    memset(octaves, 0, OCTAVE_SLOTS * sizeof *octaves);

    const int broad_lacunarity = plan.region_gain != 0 ? plan.region_gain : BROAD_LACUNARITY;
    int64_t width = plan.width;
    for (int index = 0; index < plan.broad_octaves; index++) {
        width *= broad_lacunarity;
    }
    int64_t weights[OCTAVE_SLOTS] = {SETTING_ONE};
    int64_t sum = 0;
    int64_t sum_of_squares = 0;
    for (int index = 0; index < count; index++) {
        const uint64_t slot = (uint64_t)field * OCTAVE_SLOTS + (uint64_t)index;
        const int64_t period = (span * WIDTH_ONE + width / 2) / width;
        octaves[index] = (struct Octave){
            .period = (uint)clamp_int64(period, 1, min_int((int)span / FINEST_CELLS, MOST_PERIOD)),
            .salt = hash_at(salt, 2 * slot),
            .offset = hash_at(salt, 2 * slot + 1)};
        sum += weights[index];
        sum_of_squares += weights[index] * weights[index];

        const bool is_broad = index < plan.broad_octaves;
        const int64_t broad_persistence = plan.region_gain != 0 ? REGION_PERSISTENCE : BROAD_PERSISTENCE;
        weights[index + 1] =
            weights[index] * (is_broad ? broad_persistence : config->persistence) / SETTING_ONE;
        width = clamp_int64(is_broad ? width / broad_lacunarity : width * SETTING_ONE / config->lacunarity, 1,
                            INT32_MAX);
    }

    const int64_t whole = plan.is_ridged ? sum : root_of(sum_of_squares) * OCTAVE_DEVIATION / FIELD_DEVIATION;
    for (int index = 0; index < count; index++) {
        octaves[index].amplitude = (int)(weights[index] * AMPLITUDE_ONE / clamp_int64(whole, 1, INT64_MAX));
    }
}

void tuning_lay_out_patches(const hw_config *c, patch_regions regions, tuning *out)
{
    const struct {
        int field;
        int64_t cells, octaves;
    } patches[] = {{FIELD_UPLANDS, 25, 2},
                   {FIELD_TEMP, c->temp_scale, c->temp_octaves},
                   {FIELD_HUMID, c->humid_scale, c->humid_octaves},
                   {FIELD_FOREST, c->forest_scale, c->forest_octaves},
                   {FIELD_JUNGLE, c->jungle_scale, c->jungle_octaves},
                   {FIELD_DESERT, c->desert_scale, c->desert_octaves},
                   {FIELD_SWAMP, c->swamp_scale, c->swamp_octaves},
                   {FIELD_WHEAT, c->wheat_scale, c->wheat_octaves},
                   {FIELD_DUNES, c->dunes_scale, c->dunes_octaves},
                   {FIELD_CLAY, 13, 2}};
    for (size_t index = 0; index < COUNT_OF(patches); index++) {
        tuning_lay_out(c, patches[index].field,
                       (field_plan){patches[index].cells * WIDTH_ONE, patches[index].octaves, regions.octaves,
                                    .region_gain = regions.gain},
                       out);
    }
}

/* In millionths of a continent's width: none while too few continents fit across the map to form rows. */
static int64_t drift_of(const hw_config *config)
{
    const int64_t across =
        root_of(config->rows * config->cols) * SETTING_ONE / tuning_continent_cells(config);
    return clamp_int64(across - SETTING_ONE * 5 / 2, 0, SETTING_ONE * 5 / 4);
}

static void lay_out_fields(const hw_config *c, tuning *out)
{
    const int64_t cell = WIDTH_ONE;
    const int64_t continent = tuning_continent_cells(c) * cell;
    const int64_t zone = root_of(c->rows * c->cols) * cell / 3 + cell;
    const int land_octaves = c->continental_octaves != SETTING_AUTO
                                 ? (int)c->continental_octaves
                                 : octaves_between(continent / 2, 3 * cell);
    const int range_octaves = broad_octaves_between(continent / 2, 36 * cell);
    const field_plan warp = fine_field(continent * 3 / 5, max_int(land_octaves - 1, 1));
    const field_plan drift = fine_field(continent * 7 / 2, drift_of(c) > 0);
    const field_plan weather = fine_field(zone, min_int(octaves_between(zone, 40 * cell), 3));

    const field_plan plans[FIELD_COUNT] = {
        [FIELD_WARP_X] = warp,
        [FIELD_WARP_Y] = warp,
        [FIELD_DRIFT_X] = drift,
        [FIELD_DRIFT_Y] = drift,
        [FIELD_LAND] = fine_field(continent / 2, land_octaves),
        [FIELD_ISLES] = fine_field(continent / 10, min_int(land_octaves - 2, 2)),
        [FIELD_PLATES] = fine_field(continent, 1),
        [FIELD_FAULTS] = fine_field(continent * 5 / 4, 1),
        [FIELD_RANGES] = {continent / 2 >> 2 * range_octaves, 1, range_octaves, .is_ridged = true},
        [FIELD_UPLIFT] = fine_field(continent / 2, 1),
        [FIELD_PEAKS] = fine_field(c->peaks_scale * cell, 2),
        [FIELD_FURROWS] = fine_field(4 * cell, 2),
        [FIELD_CURRENTS] = weather,
        [FIELD_MONSOONS] = weather,
        [FIELD_BEACH] = fine_field(18 * cell, 1)};
    for (int field = 0; field < FIELD_COUNT; field++) {
        tuning_lay_out(c, field, plans[field], out);
    }
    tuning_lay_out_patches(
        c, (patch_regions){.octaves = broad_octaves_between(root_of(c->rows * c->cols), DEFAULT_MAP_SIDE)},
        out);
}

static void derive_geometry(const hw_config *config, tuning *out)
{
    const int64_t span = tuning_span_cells(config);
    out->rows = (int)config->rows;
    out->cols = (int)config->cols;
    out->wrap = (int)config->wrap;
    out->is_hexagon = config->shape == SHAPE_HEXAGON;
    out->per_col = (1 << 23) / out->cols;
    out->per_row = (1 << 23) / out->rows;
    out->x_step = (uint)((INT64_C(1) << 31) / span);

    /* Rows are sqrt(3)/2 of a cell apart. The step keeps as many bits as its product with a row allows. */
    const int64_t half_row = root_of(INT64_C(3) << 60) / span; /* Units, times 2^14. */
    out->y_shift = 14;
    while (out->y_shift > 0 && (half_row >> (14 - out->y_shift)) * config->rows > INT32_MAX) {
        out->y_shift--;
    }
    /* On the thinnest cylinders no bit is left to give up, so their rows lie a little closer. */
    out->y_step = (int)clamp_int64(half_row >> (14 - out->y_shift), 0, INT32_MAX / config->rows);

    const int64_t reach = ((int64_t)tuning_continent_cells(config) << PLACE_BITS) / span;
    out->warp_reach = (int)(clamp_int64(reach, 0, 1 << PLACE_BITS) * config->warp_strength / SETTING_ONE);
    out->drift_reach = (int)clamp_int64(reach * drift_of(config) / SETTING_ONE, 0, 1 << PLACE_BITS);
}

void tuning_derive(const hw_config *config, tuning *out)
{
    memset(out, 0, sizeof *out);
    derive_geometry(config, out);
    lay_out_fields(config, out);

    /* A parameter and the field of its name. */
#define COPY(name) out->name = q15_of(config->name)
    COPY(rift_strength), COPY(centre_strength), COPY(border_strength);
    COPY(peaks_strength), COPY(ridge_strength), COPY(mountain_level), COPY(hill_level);
    COPY(warmth), COPY(rainfall), COPY(wind_strength), COPY(hot_temp), COPY(cold_temp), COPY(snow_temp);
    COPY(forest_humid), COPY(jungle_humid), COPY(wet_humid), COPY(dry_humid), COPY(very_dry_humid);
    COPY(forest_thresh), COPY(jungle_thresh), COPY(desert_thresh), COPY(swamp_thresh), COPY(wheat_thresh);
    COPY(dunes_thresh), COPY(clay_thresh), COPY(beach_thresh);
#undef COPY

    const int side = (int)root_of(config->rows * config->cols);
    const int smallness = max_int(SMALL_MAP_SIDE - side, 0) * ONE / SMALL_MAP_SIDE;
    out->latitude_spread = ONE - smallness * 3 / 4;
    out->centre_strength += (ONE - out->centre_strength) * smallness / ONE * out->border_strength / ONE;
    out->rift_strength -= out->rift_strength * smallness / ONE;
    out->wheat_thresh -=
        out->wheat_thresh * smallness / ONE / 8; /* Short rivers, but a game needs its grain. */
}
