/* Packs a finished plan into the words that refining reads. */
#include <math.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"

enum {
    /* Of humidity: how much wetter than desert a node may be and still have sand in its drier spots. */
    SANDY_MARGIN = 22,
    /* Beaches may lie along this many hundredths of the coast, in stretches of this many nodes. */
    BEACH_PERCENT = 55,
    BEACH_NODES = 4,
    /* The sum of the drops to its neighbours at which a node is as rugged as can be. */
    STEEPEST_SUM = 26000,
    /* A pond lies within a node's width of the node that it is judged by, and so does the sea. */
    POND_SLACK = 3
};

/* It follows the root of the drops to a node's neighbours. */
static int ruggedness_at(const hw_world *world, int row, int col)
{
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours_at(&world->grid, row, col, around);
    const int height = world->cells.elevation[flat_index(&world->grid, row, col)];
    int drops = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const int beside = around[direction] != NO_INDEX ? world->cells.elevation[around[direction]] : height;
        drops += abs((height >= SEA_ELEVATION ? max_int(beside, SEA_ELEVATION) : beside) - height);
    }
    return min_int((int)(sqrtf((float)drops / STEEPEST_SUM) * NODE_MOST_GRADE), NODE_MOST_GRADE);
}

static int land_word(const hw_world *world, const plan *p, int row, int col, bool is_coast)
{
    const uint32_t node = flat_index(&world->grid, row, col);
    const int word = world->cells.lift[node] | (p->levels > 0 ? ruggedness_at(world, row, col) : 0)
                                                   << NODE_GRADE_SHIFT;
    if (world->cells.tile[node] != GROUND_LAND) {
        return word | (world->cells.tile[node] == GROUND_LAKE ? NODE_LAKE : 0);
    }

    const bool is_arid =
        world->cells.humidity[node] < setting_as_byte(p->config.very_dry_humid) + SANDY_MARGIN;
    const bool has_beach =
        is_coast && hash_below(hash_at(hash_salt(p->config.seed, HASH_SHORES),
                                       flat_index(&world->grid, row / BEACH_NODES, col / BEACH_NODES)),
                               100) < BEACH_PERCENT;
    const bool is_mild = world->cells.temperature[node] + SANDY_MARGIN > setting_as_byte(p->config.cold_temp);
    return word | NODE_LAND | (p->planes.way[node] != 0 ? NODE_RIVER : 0) |
           (is_mild && (is_arid || has_beach) ? NODE_SANDY : 0);
}

typedef struct packing {
    const hw_world *world;
    const int16_t *sea_distance;
    plan *plan;
} packing;

static void pack_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const hw_world *world = ((const packing *)context)->world;
    const int16_t *sea_distance = ((const packing *)context)->sea_distance;
    plan *p = ((const packing *)context)->plan;
    const int inland = ceil_div((int)p->config.lake_min_coast_dist, 1 << p->levels) + POND_SLACK;
    for (int row = first_row; row < end_row; row++) {
        const span inside = grid_span(&world->grid, row);
        for (int col = inside.first; col < inside.end; col++) {
            const uint32_t node = flat_index(&world->grid, row, col);
            p->planes.height[node] = world->cells.elevation[node];
            p->planes.land[node] = (uint16_t)land_word(world, p, row, col, sea_distance[node] == 1);
            p->planes.climate[node] =
                (uint16_t)(world->cells.temperature[node] | world->cells.humidity[node] << 8);
            p->planes.way[node] |= sea_distance[node] >= inland ? WAY_INLAND : 0;
        }
    }
}

hw_status pack_plan(runtime *rt, const hw_world *world, const int16_t *sea_distance, plan *p, hw_error *error)
{
    return runtime_bands(rt, world->grid.rows, world->grid.cols, pack_rows,
                         &(packing){world, sea_distance, p}, error);
}
