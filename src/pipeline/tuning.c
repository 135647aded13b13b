/* Quantises the settings, in integers alone, and lays out the octaves of each field of noise. */
#include "pipeline/tuning.h"

#include <string.h>

#include <hexworld/world.h>

#include "base/hash.h"
#include "base/numbers.h"

enum {
    WIDTH_ONE = 256, /* Widths are in 256ths of a cell. */
    FINEST_CELLS = 2,
    AMPLITUDE_ONE = 4096,
    SMALL_MAP_SIDE = 110, /* Below this a map is more and more one island in one climate. */
    LEAST_CONTINENT_CELLS = 36
};

/* How a field's octaves are scaled. */
typedef enum field_kind {
    SMOOTH, /* To a standard deviation of FIELD_DEVIATION. */
    RIDGED  /* To a sum of one. */
} field_kind;

typedef struct field_plan {
    int64_t width; /* Of the first octave's lattice. */
    int64_t octaves;
    field_kind kind;
} field_plan;

static int q15(int64_t millionths)
{
    return (int)((millionths * ONE + SETTING_ONE / 2) / SETTING_ONE);
}

/* The cells that 2^PLACE_BITS units span. Without wrap, enough that a whole number of lattice cells comes
 * close to any scale. */
static int64_t span_cells(const hw_config *config)
{
    return config->wrap ? config->cols
                        : min_int(8 * max_int((int)config->rows, (int)config->cols) + 256, HW_MAX_SIDE);
}

int tuning_continent_cells(const hw_config *config)
{
    if (config->continental_scale != SETTING_AUTO) {
        return (int)config->continental_scale;
    }
    const int least = (int)root_of(LEAST_CONTINENT_CELLS * LEAST_CONTINENT_CELLS / config->continent_count);
    return max_int((int)root_of(config->rows * config->cols * 7 / 8 / config->continent_count),
                   max_int(least, 4));
}

/* How many octaves lead from `width` down to about `finest`, at the usual lacunarity. */
static int octaves_between(int64_t width, int64_t finest)
{
    int octaves = 1;
    for (; width >= finest * 3 / 2 && octaves < OCTAVE_SLOTS - 2; width /= 2) {
        octaves++;
    }
    return octaves;
}

static void lay_out_field(const hw_config *config, int field, field_plan plan, tuning *out)
{
    struct Octave *octaves = &out->octaves[(ptrdiff_t)field * OCTAVE_SLOTS];
    const uint64_t salt = hash_salt(config->seed, HASH_NOISE);
    const int64_t span = span_cells(config);

    int64_t weights[OCTAVE_SLOTS] = {0};
    int64_t sum = 0;
    int64_t sum_of_squares = 0;
    for (int index = 0; index < plan.octaves; index++) {
        const uint64_t slot = (uint64_t)field * OCTAVE_SLOTS + (uint64_t)index;
        const int64_t period = (span * WIDTH_ONE + plan.width / 2) / plan.width;
        octaves[index] = (struct Octave){.period = (uint)clamp_int64(period, 1, span / FINEST_CELLS),
                                         .salt = hash_at(salt, 2 * slot),
                                         .offset = hash_at(salt, 2 * slot + 1)};
        weights[index] = index == 0 ? SETTING_ONE : weights[index - 1] * config->persistence / SETTING_ONE;
        sum += weights[index];
        sum_of_squares += weights[index] * weights[index];
        plan.width = clamp_int64(plan.width * SETTING_ONE / config->lacunarity, 1, INT32_MAX);
    }

    const int64_t whole =
        plan.kind == RIDGED ? sum : root_of(sum_of_squares) * OCTAVE_DEVIATION / FIELD_DEVIATION;
    for (int index = 0; index < plan.octaves; index++) {
        octaves[index].amplitude = (int)(weights[index] * AMPLITUDE_ONE / clamp_int64(whole, 1, INT64_MAX));
    }
}

static void lay_out_fields(const hw_config *c, tuning *out)
{
    const int64_t cell = WIDTH_ONE;
    const int64_t continent = tuning_continent_cells(c) * cell;
    const int64_t planet = root_of(c->rows * c->cols) * cell;
    const int64_t land_octaves = c->continental_octaves != SETTING_AUTO
                                     ? c->continental_octaves
                                     : octaves_between(continent * 3 / 4, 3 * cell);
    const field_plan warp = {continent * 3 / 4, min_int((int)land_octaves, 3), SMOOTH};
    const field_plan weather = {planet / 3 + cell, octaves_between(planet / 3, 40 * cell), SMOOTH};

    const field_plan plans[FIELD_COUNT] = {
        [FIELD_WARP_X] = warp,
        [FIELD_WARP_Y] = warp,
        [FIELD_LAND] = {continent * 3 / 4, land_octaves, SMOOTH},
        [FIELD_PLATES] = {continent, 1, SMOOTH},
        [FIELD_FAULTS] = {continent * 5 / 4, 1, SMOOTH},
        [FIELD_RANGES] = {continent * 3 / 4, octaves_between(continent * 3 / 4, 24 * cell), RIDGED},
        [FIELD_UPLIFT] = {continent * 2 / 3, 1, SMOOTH},
        [FIELD_PEAKS] = {c->peaks_scale * cell, 3, RIDGED},
        [FIELD_FURROWS] = {4 * cell, 2, SMOOTH},
        [FIELD_CURRENTS] = weather,
        [FIELD_MONSOONS] = weather,
        [FIELD_TEMP] = {c->temp_scale * cell, c->temp_octaves, SMOOTH},
        [FIELD_HUMID] = {c->humid_scale * cell, c->humid_octaves, SMOOTH},
        [FIELD_FOREST] = {c->forest_scale * cell, c->forest_octaves, SMOOTH},
        [FIELD_JUNGLE] = {c->jungle_scale * cell, c->jungle_octaves, SMOOTH},
        [FIELD_DESERT] = {c->desert_scale * cell, c->desert_octaves, SMOOTH},
        [FIELD_SWAMP] = {c->swamp_scale * cell, c->swamp_octaves, SMOOTH},
        [FIELD_WHEAT] = {c->wheat_scale * cell, c->wheat_octaves, SMOOTH},
        [FIELD_DUNES] = {c->dunes_scale * cell, c->dunes_octaves, SMOOTH},
        [FIELD_CLAY] = {13 * cell, 2, SMOOTH},
        [FIELD_BEACH] = {18 * cell, 1, SMOOTH}};
    for (int field = 0; field < FIELD_COUNT; field++) {
        lay_out_field(c, field, plans[field], out);
    }
}

static void derive_geometry(const hw_config *config, tuning *out)
{
    const int64_t span = span_cells(config);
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
    while ((half_row >> (14 - out->y_shift)) * config->rows > INT32_MAX) {
        out->y_shift--;
    }
    out->y_step = (int)(half_row >> (14 - out->y_shift));

    const int64_t reach = ((int64_t)tuning_continent_cells(config) << PLACE_BITS) / span;
    out->warp_reach = (int)(clamp_int64(reach, 0, 1 << PLACE_BITS) * config->warp_strength / SETTING_ONE);
}

void tuning_derive(const hw_config *config, tuning *out)
{
    memset(out, 0, sizeof *out);
    derive_geometry(config, out);
    lay_out_fields(config, out);

    /* A parameter and the field of its name. */
#define COPY(name) out->name = q15(config->name)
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
}
