/* How far sea air reaches inland. It takes up water over the sea, and loses it over land, most where it
 * climbs. Weather is broad, so this runs on a coarse grid, with distances in degrees. Floats here use only
 * the operations that IEEE 754 fixes. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"
#include "generate/tuning.h"

enum {
    BLOCKS_ACROSS = 110,
    PLACE_SHIFT = 16,
    LEAST_BLOCK_CELLS = 3,
    SINKING_REACH = 25,    /* A reach is the degrees over which a quantity falls to a third. */
    RECYCLED_PERCENT = 70, /* Of the rain on the equator, which its forests give back to the air. */
    EQUATOR_DEGREES = 20   /* The width of the band in which tropical air comes from both sides. */
};

typedef enum wind {
    FROM_WEST,
    FROM_EAST,
    FROM_SOUTH,
    FROM_NORTH,
    WIND_COUNT
} wind;

typedef struct air_habits {
    int drying_reach[WIND_COUNT];
    int take_up_reach;
    float
        climb_rain; /* The share of its water that air would lose between the coast and the highest summit. */
} air_habits;

/* A planet's are fitted to Earth. In a hemisphere ranges count for more, and a narrow sea is enough. */
static const air_habits planet_air = {{80, 22, 24, 24}, 9, 0.74F};
static const air_habits hemisphere_air = {{80, 70, 30, 30}, 5, 1.5F};

typedef struct parcel {
    float water, height;
} parcel;

typedef struct air_block {
    float height, sea;
    float dryness; /* The share of its rain that the ground does not give back. */
    float water[WIND_COUNT];
} air_block;

typedef struct atmosphere {
    const hw_world *world;
    const tuning *tuning;
    const air_habits *habits;
    int rows, cols;
    float degrees; /* Across a block. */
    air_block *blocks;
    parcel *fronts; /* For each wind, a parcel for each row or column of blocks. */
    uint8_t *const *air;
} atmosphere;

static int latitude_of(const atmosphere *a, int block_row)
{
    return tuning_latitude_at(a->tuning,
                              (int)((2 * block_row + 1) * (int64_t)a->tuning->rows / (2 * (int64_t)a->rows)));
}

static air_block sample_block(const atmosphere *a, int block_row, int block_col)
{
    const grid *g = &a->world->grid;
    int height = 0;
    int sea = 0;
    for (int sample = 0; sample < 4; sample++) {
        const int64_t row = (4 * block_row + 1 + (sample & 2)) * (int64_t)g->rows / (4 * (int64_t)a->rows);
        const int64_t col =
            (4 * block_col + 1 + 2 * (sample & 1)) * (int64_t)g->cols / (4 * (int64_t)a->cols);
        const int above_sea = a->world->cells.elevation[flat_index(g, (int)row, (int)col)] - SEA_ELEVATION;
        height += max_int(above_sea, 0);
        sea += above_sea < 0;
    }
    const int rainforest = max_int(ONE - abs(latitude_of(a, block_row)) * 90 / EQUATOR_DEGREES, 0);
    const float recycled = (float)(rainforest * RECYCLED_PERCENT) / (ONE * 100);
    return (air_block){.height = (float)height / (4 * LAND_HEIGHTS),
                       .sea = (float)sea / 4,
                       .dryness = (1 - (float)sea / 4) * (1 - recycled)};
}

/* The share of a quantity that goes in crossing one block. */
static float loss(const atmosphere *a, int reach)
{
    return a->degrees / (a->degrees + (float)reach);
}

/* Moves a front of air across a line of blocks, `stride` apart, and mixes it sideways. */
static void cross(const atmosphere *a, wind from, parcel *front, int count, air_block *line, ptrdiff_t stride)
{
    const float drying = loss(a, a->habits->drying_reach[from]);
    const float take_up = loss(a, a->habits->take_up_reach);
    const float climb_rain = a->habits->climb_rain;
    const float staying = 1 - loss(a, SINKING_REACH);
    for (int index = 0; index < count; index++) {
        const air_block *ground = &line[index * stride];
        parcel *air = &front[index];
        const float climb = ground->height > air->height ? ground->height - air->height : 0;
        air->height = ground->height > air->height * staying ? ground->height : air->height * staying;
        air->water *= (climb * climb_rain < 1 ? 1 - climb * climb_rain : 0) * (1 - drying * ground->dryness);
        air->water += (1 - air->water) * take_up * ground->sea;
    }

    parcel before = front[0];
    for (int index = 0; index < count; index++) {
        const parcel here = front[index];
        const parcel after = front[min_int(index + 1, count - 1)];
        front[index] = (parcel){(before.water + here.water + after.water) * (1.0F / 3),
                                (before.height + here.height + after.height) * (1.0F / 3)};
        line[index * stride].water[from] = front[index].water;
        before = here;
    }
}

/* On a wrapped world half a lap first sets the air that a wind starts with. */
static hw_status blow(void *context, task work)
{
    const atmosphere *a = context;
    const wind from = (wind)work.index;
    const bool along_rows = from == FROM_WEST || from == FROM_EAST;
    const int steps = along_rows ? a->cols : a->rows;
    const int count = along_rows ? a->rows : a->cols;
    parcel *front = a->fronts + (ptrdiff_t)from * max_int(a->rows, a->cols);
    for (int index = 0; index < count; index++) {
        front[index] = (parcel){.water = 1};
    }
    for (int step = along_rows && a->world->grid.wrap ? -steps / 2 : 0; step < steps; step++) {
        const int at = floor_mod(from == FROM_WEST || from == FROM_NORTH ? step : -1 - step, steps);
        cross(a, from, front, count, a->blocks + (along_rows ? at : at * a->cols), along_rows ? a->cols : 1);
    }
    return HW_OK;
}

/* Leaves in FROM_SOUTH whichever wind comes from the equator. */
static void face_equator(const atmosphere *a)
{
    for (int row = 0; row < a->rows; row++) {
        const float southerly =
            (float)clamp_int(HALF + latitude_of(a, row) * 90 / EQUATOR_DEGREES, 0, ONE) / ONE;
        for (air_block *block = a->blocks + (ptrdiff_t)row * a->cols;
             block < a->blocks + (ptrdiff_t)(row + 1) * a->cols; block++) {
            block->water[FROM_SOUTH] =
                block->water[FROM_SOUTH] * southerly + block->water[FROM_NORTH] * (1 - southerly);
        }
    }
}

/* Interpolates between the middles of blocks. Places are in 65,536ths of a block. */
static void spread_row(const atmosphere *a, wind from, int row)
{
    const grid *g = &a->world->grid;
    const float y = ((float)row + 0.5F) * (float)a->rows / (float)g->rows + 0.5F;
    const air_block *north = a->blocks + (ptrdiff_t)max_int((int)y - 1, 0) * a->cols;
    const air_block *south = a->blocks + (ptrdiff_t)min_int((int)y, a->rows - 1) * a->cols;
    const float southness = y - (float)(int)y;
    const int64_t step = ((int64_t)a->cols << PLACE_SHIFT) / g->cols;
    uint8_t *air = a->air[from] + flat_index(g, row, 0);

    int64_t x = (step + (1 << PLACE_SHIFT)) / 2;
    for (int block = -1, col = 0, west = 0; col < g->cols; block++) {
        const int beyond = g->wrap == (block < 0) ? a->cols - 1 : 0;
        const int at = block >= 0 && block < a->cols ? block : beyond;
        const int east =
            (int)((north[at].water[from] + (south[at].water[from] - north[at].water[from]) * southness) *
                  UINT8_MAX);
        for (; col < g->cols && x >> PLACE_SHIFT == block; col++, x += step) {
            air[col] = (uint8_t)(west + ((east - west) * (x & UINT16_MAX) >> PLACE_SHIFT));
        }
        west = east;
    }
}

static void spread_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    for (int row = first_row; row < end_row; row++) {
        for (wind from = FROM_WEST; from <= FROM_SOUTH; from++) {
            spread_row(context, from, row);
        }
    }
}

static hw_status carry(runtime *rt, atmosphere *a, hw_error *error)
{
    for (int index = 0; index < a->rows * a->cols; index++) {
        a->blocks[index] = sample_block(a, index / a->cols, index % a->cols);
    }
    TRY(runtime_parallel(NULL, WIND_COUNT, blow, a, error));
    face_equator(a);
    return runtime_bands(rt, a->world->grid.rows, a->world->grid.cols, spread_rows, a, error);
}

hw_status carry_sea_air(runtime *rt, const hw_world *world, const tuning *t, uint8_t *const air[3],
                        hw_error *error)
{
    const grid *g = &world->grid;
    const int block_cells =
        max_int((int)root_of((int64_t)grid_cell_count(g)) / BLOCKS_ACROSS, LEAST_BLOCK_CELLS);
    atmosphere a = {.world = world,
                    .tuning = t,
                    .habits = t->is_hemisphere ? &hemisphere_air : &planet_air,
                    .rows = ceil_div(g->rows, block_cells),
                    .cols = ceil_div(g->cols, block_cells),
                    .air = air};
    a.degrees = (float)tuning_degrees_of_weather(&world->config, t) / (float)a.rows;
    a.blocks = array_new((size_t)a.rows * (size_t)a.cols, sizeof *a.blocks);
    a.fronts = array_new((size_t)WIND_COUNT * (size_t)max_int(a.rows, a.cols), sizeof *a.fronts);
    const hw_status status =
        a.blocks != NULL && a.fronts != NULL ? carry(rt, &a, error) : FAIL_MEMORY(error, "the weather");
    free(a.blocks);
    free(a.fronts);
    return status;
}
