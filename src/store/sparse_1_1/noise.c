/* Gradient noise in integers, at true hex centres and periodic from west to east. */
#include "store/sparse_1_1/inside.h"

enum {
    PLACE_BITS = 18,   /* 2^18 units span the map's width if it wraps, or a wider distance if not. */
    LATTICE_BITS = 14, /* Of a place within a lattice cell. */
    LATTICE = 1 << LATTICE_BITS,
    STEP_BITS = 14,
    AMPLITUDE_BITS = 12,
    MOST_PERIOD = 1 << (32 - PLACE_BITS),
    WIDTH_ONE = 256, /* Widths are in 256ths of a cell. */
    FIRST_FIELD_NUMBER = 11,
    CLAY_CELLS = 13, /* The widths that no parameter sets. */
    BEACH_CELLS = 18,
    UPLAND_CELLS = 25,
    OCTAVE_DEVIATION = 2800,
    FIELD_DEVIATION = 5900,

    /* On a larger map that is seen whole, a first octave this many times as wide gathers patches. */
    REGIONS_SIDE = 490,
    REGION_GAIN = 17,
    REGION_PERSISTENCE = 320000,
    /* In hundredths: how strong patches are in a map that is seen whole. */
    PATCH_GAIN = 42,
    CLEARING_GAIN = 85,
    SMALL_MAP_SIDE = 110
};

typedef struct field_shape {
    int64_t cells, octaves;
    int gain;
} field_shape;

static void lay_out_field(plan *p, noise_field field, field_shape shape, int span_cells, bool has_regions)
{
    const uint64_t salt = salt_for(p->config.seed, SALT_NOISE);
    const int count = min_int((int)shape.octaves + has_regions, OCTAVE_SLOTS - 1);
    octave *octaves = p->octaves[field];
    int64_t width = shape.cells * WIDTH_ONE * (has_regions ? REGION_GAIN : 1);
    int64_t weights[OCTAVE_SLOTS] = {MILLION};
    int64_t sum_of_squares = 0;
    for (int index = 0; index < count; index++) {
        const uint64_t slot = (uint64_t)(FIRST_FIELD_NUMBER + field) * OCTAVE_SLOTS + (uint64_t)index;
        const int64_t period = ((int64_t)span_cells * WIDTH_ONE + width / 2) / width;
        octaves[index] =
            (octave){.period = (uint32_t)clamp_int64(period, 1, min_int(span_cells / 2, MOST_PERIOD)),
                     .salt = luck_at(salt, 2 * slot),
                     .offset = luck_at(salt, 2 * slot + 1)};
        sum_of_squares += weights[index] * weights[index];

        const bool is_region = has_regions && index == 0;
        weights[index + 1] =
            weights[index] * (is_region ? REGION_PERSISTENCE : p->config.persistence) / MILLION;
        width = clamp_int64(is_region ? width / REGION_GAIN : width * MILLION / p->config.lacunarity, 1,
                            INT32_MAX);
    }

    const int64_t whole =
        clamp_int64(root_of(sum_of_squares) * OCTAVE_DEVIATION / FIELD_DEVIATION, 1, INT64_MAX);
    const int gain = p->levels >= CLOSE_UP_LEVELS ? 100 : shape.gain;
    for (int index = 0; index < count; index++) {
        octaves[index].amplitude = (int)((weights[index] << AMPLITUDE_BITS) / whole) * gain / 100;
    }
    octaves[count].amplitude = 0;
}

void sparse_1_1_lay_out_noise(plan *p)
{
    const hw_config *c = &p->config;
    const int rows = p->map.rows;
    const int cols = p->map.cols - (p->map.wrap && p->levels > 0 ? p->map.cols & 1 : 0);
    const int side = (int)root_of((int64_t)rows * cols);
    const int span_cells = p->map.wrap ? cols : min_int(8 * max_int(rows, cols) + 256, MOST_SIDE);
    p->smallness = max_int(SMALL_MAP_SIDE - side, 0) * ONE / SMALL_MAP_SIDE;
    p->x_step = (uint32_t)((INT64_C(1) << 31) / span_cells);

    /* Rows are sqrt(3)/2 of a cell apart. The step keeps as many bits as its product with a row allows. */
    int64_t half_row = root_of(INT64_C(3) << 60) / span_cells;
    for (p->y_shift = STEP_BITS; p->y_shift > 0 && half_row * rows > INT32_MAX; p->y_shift--) {
        half_row /= 2;
    }
    p->y_step = (int)clamp_int64(half_row, 0, INT32_MAX / rows);

    const field_shape shapes[NOISE_FIELDS] = {
        [NOISE_TEMP] = {c->temp_scale, c->temp_octaves, PATCH_GAIN},
        [NOISE_HUMID] = {c->humid_scale, c->humid_octaves, PATCH_GAIN},
        [NOISE_FOREST] = {c->forest_scale, c->forest_octaves, PATCH_GAIN},
        [NOISE_JUNGLE] = {c->jungle_scale, c->jungle_octaves, CLEARING_GAIN},
        [NOISE_DESERT] = {c->desert_scale, c->desert_octaves, CLEARING_GAIN},
        [NOISE_SWAMP] = {c->swamp_scale, c->swamp_octaves, 100},
        [NOISE_WHEAT] = {c->wheat_scale, c->wheat_octaves, 100},
        [NOISE_DUNES] = {c->dunes_scale, c->dunes_octaves, PATCH_GAIN},
        [NOISE_CLAY] = {CLAY_CELLS, 2, 100},
        [NOISE_BEACH] = {BEACH_CELLS, 1, 100},
        [NOISE_UPLANDS] = {UPLAND_CELLS, 2, 100}};
    const bool has_regions = p->levels < CLOSE_UP_LEVELS && side > REGIONS_SIDE;
    for (noise_field field = 0; field < NOISE_FIELDS; field++) {
        lay_out_field(p, field, shapes[field], span_cells, has_regions && field != NOISE_BEACH);
    }
}

/* The halves of a corner's hash are its gradient, as signed numbers. */
static int corner_slope(uint32_t key, int east, int south)
{
    const uint32_t gradient = key * PRIME_MIX;
    return (int16_t)gradient * east + (int16_t)(gradient >> 16) * south;
}

/* Eases from `near` to `far` by 3t^2 - 2t^3, and halves the result. */
static int blend(int near, int far, int along)
{
    const int weight = (along * along >> LATTICE_BITS) * (3 * LATTICE / 2 - along) >> 12;
    return (near >> 16) * (ONE - 1 - weight) + (far >> 16) * weight;
}

static int octave_at(const octave *layer, uint32_t place_x, uint32_t place_y)
{
    const uint32_t x = (place_x + layer->offset) % (1U << PLACE_BITS) * layer->period;
    const int32_t y = (int32_t)(place_y * layer->period + (layer->offset >> (32 - PLACE_BITS)));
    const int west = (int)(x >> PLACE_BITS);
    const int east = (uint32_t)west + 1 == layer->period ? 0 : west + 1;
    const int across = (int)(x >> (PLACE_BITS - LATTICE_BITS)) & (LATTICE - 1);
    const int down = y >> (PLACE_BITS - LATTICE_BITS) & (LATTICE - 1);

    int rows[2];
    for (int south = 0; south < 2; south++) {
        const int row = (y >> PLACE_BITS) + south;
        rows[south] =
            blend(corner_slope(lattice_key(west, row, layer->salt), across, down - south * LATTICE),
                  corner_slope(lattice_key(east, row, layer->salt), across - LATTICE, down - south * LATTICE),
                  across);
    }
    return blend(rows[0], rows[1], down) >> 13;
}

int sparse_1_1_noise(const plan *p, noise_field field, hw_offset at)
{
    const uint32_t x = (uint32_t)(2 * at.col + (at.row & 1)) * p->x_step >> STEP_BITS;
    const uint32_t y = (uint32_t)((2 * at.row + 1 - p->map.rows) * p->y_step >> p->y_shift);
    int sum = 0;
    for (const octave *layer = p->octaves[field]; layer->amplitude != 0; layer++) {
        sum += octave_at(layer, x, y) * layer->amplitude;
    }
    return clamp_int(sum >> AMPLITUDE_BITS, -ONE, ONE);
}
