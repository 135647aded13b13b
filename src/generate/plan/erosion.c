/* Erosion. Where uplift and rivers are in balance, a cell stands above its receiver by its rate of uplift
 * over the root of its catchment: great rivers run nearly level, and ridges stand between their branches.
 * Floats here use only the operations that IEEE 754 fixes. */
#include <math.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"

enum {
    ROUNDS = 2,
    /* Elevation that a cell with no catchment stands above its receiver, for each unit of its rate. */
    RISE_PER_RATE = 36,
    /* Each rise is this many 256ths of the usual, give or take, which makes rivers wander. */
    RISE_SPREAD = 215,
    /* Land that runs off the map is taken to be this part of the way down to a sea beyond it. */
    BORDER_SHARE = 3,

    PLATEAU_HEIGHT = LAND_HEIGHTS * 20 / 100,
    CANYON_CATCHMENT = 150, /* A river that drains this many cells has cut half way down. */

    LEAST_SUMMIT = SETTING_ONE / 10
};

typedef struct wearing {
    hw_world *world;
    const uint16_t *rates;
    uint32_t *area;
    float *balance;
} wearing;

static void wear_once(void *context, const drain_tree *tree, int round)
{
    const wearing *job = context;
    hw_world *world = job->world;
    const uint16_t *rates = job->rates;
    const uint32_t *area = job->area;
    float *balance = job->balance;
    count_catchments(tree, job->area);
    const uint64_t salt = hash_salt(world->config.seed, HASH_EROSION) + (uint64_t)round;
    const float wear = (float)world->config.erosion / SETTING_ONE;
    for (const uint32_t *cell = tree->order; cell < tree->order + tree->count; cell++) {
        const uint32_t below = tree->receiver[*cell];
        const float height = (float)(world->cells.elevation[*cell] - SEA_ELEVATION);
        const float start = below == NO_INDEX                         ? height / BORDER_SHARE
                            : world->cells.tile[below] == GROUND_LAND ? balance[below]
                                                                      : 0;
        const int luck = 256 - RISE_SPREAD + (int)hash_below(hash_at(salt, *cell), 2 * RISE_SPREAD);
        balance[*cell] =
            start + (float)(uplift_of(rates[*cell]) * RISE_PER_RATE * luck) / 256 / sqrtf((float)area[*cell]);

        const float worn = height + (balance[*cell] - height) * wear;
        world->cells.elevation[*cell] =
            (uint16_t)(SEA_ELEVATION + (worn < LAND_HEIGHTS ? (int)worn : LAND_HEIGHTS));
    }
}

hw_status erode_land(runtime *rt, hw_world *world, const uint16_t *rates, drain_tree *tree, uint32_t *area,
                     float *balance, hw_error *error)
{
    wearing job = {world, rates, area, balance};
    return drain_land(rt, world, tree, area, (drained_work){wear_once, &job, ROUNDS}, error);
}

/* A share of the land, and the height that it lies below; both in millionths. */
typedef struct knot {
    int64_t share, height;
} knot;

static int64_t between(int64_t from, int64_t to, int64_t millionths)
{
    return from + (to - from) * millionths / SETTING_ONE;
}

void spread_heights(hw_world *world, upland_shares shares, survey *counts)
{
    /* The usual strengths give Earth's heights, and the uplands reach the usual levels. */
    const hw_config *config = &world->config;
    const int64_t strength =
        LEAST_SUMMIT + config->ridge_strength * 12 / 10 + config->peaks_strength * 48 / 100;
    const int64_t lowland = SETTING_ONE - shares.hills;
    const knot knots[] = {{0, 0},
                          {lowland * 48 / 100, between(100000, 8000, config->erosion)},
                          {lowland * 78 / 100, between(190000, 80000, config->erosion)},
                          {lowland, 340000 * strength / SETTING_ONE},
                          {SETTING_ONE - shares.mountains, 540000 * strength / SETTING_ONE},
                          {SETTING_ONE - shares.mountains / 10, 800000 * strength / SETTING_ONE},
                          {SETTING_ONE, strength}};

    survey_take(&world->grid, world->cells.elevation, sizeof *world->cells.elevation, world->cells.tile,
                GROUND_LAND, counts);
    int from[COUNT_OF(knots)] = {SEA_ELEVATION};
    int to[COUNT_OF(knots)] = {SEA_ELEVATION};
    for (size_t index = 1; index < COUNT_OF(knots); index++) {
        from[index] = max_int(survey_level(counts, knots[index].share), from[index - 1] + 1);
        to[index] = (int)clamp_int64(SEA_ELEVATION + knots[index].height * LAND_HEIGHTS / SETTING_ONE,
                                     to[index - 1], UINT16_MAX);
    }

    for (size_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        if (world->cells.tile[cell] == GROUND_LAND) {
            const int old = world->cells.elevation[cell];
            size_t piece = 0;
            for (size_t index = 1; index + 1 < COUNT_OF(knots); index++) {
                piece += old >= from[index];
            }
            const uint32_t gained = (uint32_t)(old - from[piece]) * (uint32_t)(to[piece + 1] - to[piece]) /
                                    (uint32_t)(from[piece + 1] - from[piece]);
            world->cells.elevation[cell] =
                (uint16_t)clamp_int64((int64_t)to[piece] + gained, SEA_ELEVATION, UINT16_MAX);
        }
    }
}

void lift_plateaus(hw_world *world, const uint16_t *rates, const drain_tree *tree, const uint32_t *area)
{
    for (const uint32_t *cell = tree->order; cell < tree->order + tree->count; cell++) {
        if (plateau_of(rates[*cell]) > 0 && world->cells.tile[*cell] == GROUND_LAND) {
            const int64_t room = UINT16_MAX - world->cells.elevation[*cell];
            const int64_t lift = (int64_t)plateau_of(rates[*cell]) * PLATEAU_HEIGHT / UINT8_MAX *
                                 CANYON_CATCHMENT / (CANYON_CATCHMENT + area[*cell]);
            world->cells.elevation[*cell] =
                (uint16_t)(world->cells.elevation[*cell] + lift * room / LAND_HEIGHTS);
        }
    }
}
