/* Packs a finished plan into the words that refining reads. */
#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "generate/plan/shaping.h"

enum {
    USUAL_VALLEY = 3 * DOUBLING / 2,
    DEEPEST_VALLEY = 8 * DOUBLING,
    VALLEY_PER_CREST = 5,
    CREST_LUCK = 7
};

/* By the plan's levels. On a small map a cell stands for more land, and so sheds more water. */
static int small_map_gain(int levels)
{
    static const int gains[] = {4 * DOUBLING, 2 * DOUBLING, 3 * DOUBLING / 4};
    return levels < (int)COUNT_OF(gains) ? gains[levels] : 0;
}

static int sum_of_rises(const hw_world *world, int row, int col)
{
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours_at(&world->grid, row, col, around);
    const int height = world->cells.elevation[flat_index(&world->grid, row, col)];
    int sum = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const int beside = around[direction] != NO_INDEX ? world->cells.elevation[around[direction]] : height;
        sum += abs((height >= SEA_ELEVATION ? max_int(beside, SEA_ELEVATION) : beside) - height);
    }
    return sum;
}

/* The plan's own valleys, and a little luck. */
static uint32_t crest_bits(const packing *job, uint32_t node)
{
    const bool is_dry = job->world->cells.tile[node] == GROUND_LAND;
    const int valley = is_dry ? min_int(log_of_count(job->area[node]), DEEPEST_VALLEY) - USUAL_VALLEY : 0;
    const uint32_t hash = hash_at(hash_salt(job->plan->config.seed, HASH_STREAMS), node);
    const int luck = (int)hash_below(hash, 2 * CREST_LUCK + 1) - CREST_LUCK;
    return (uint32_t)(MIDDLE_CREST + luck - valley / VALLEY_PER_CREST) << CREST_SHIFT;
}

/* All but the land's ways and streams. */
static void pack_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const packing *job = context;
    const cell_window *cells = &job->world->cells;
    const grid *g = &job->world->grid;
    const node_planes to = job->plan->planes;
    for (int row = first_row; row < end_row; row++) {
        for (int col = 0; col < g->cols; col++) {
            const uint32_t node = flat_index(g, row, col);
            const int ground = cells->tile[node];
            const int elevation = cells->elevation[node];
            const int kind = ground == GROUND_LAND ? KIND_LAND : ground == GROUND_SEA ? KIND_SEA : KIND_LAKE;
            to.ground[node] = ground != HW_TILE_NONE ? ground_word(elevation, kind, 0) : KIND_VOID;
            to.stream[node] = ground != HW_TILE_NONE ? SEA_STREAM : VOID_STREAM;
            if (job->plan->levels == 0) {
                to.climate[node] |=
                    (uint32_t)(cells->temperature[node] | cells->humidity[node] << HUMIDITY_SHIFT);
            } else if (ground != HW_TILE_NONE) {
                to.climate[node] = climate_bits(cells->temperature[node], cells->humidity[node], elevation) |
                                   rugged_bits(sum_of_rises(job->world, row, col)) |
                                   (uint32_t)min_int(job->sea_distance[node], INLAND_MASK) << INLAND_SHIFT |
                                   crest_bits(job, node);
            }
        }
    }
}

static int way_of(const packing *job, uint32_t node)
{
    if (job->tree->drain[node] != DRAIN_OFF_MAP) {
        return 1 + job->tree->drain[node];
    }
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&job->world->grid, node, around);
    int direction = 0;
    while (around[direction] != NO_INDEX) {
        direction++;
    }
    return 1 + direction;
}

/* Dry land takes back part of what reaches it, so only a large river gets across. */
static int discharge_at(const packing *job, uint32_t node, int flow)
{
    const int whole = NODE_DISCHARGE + small_map_gain(job->plan->levels);
    if (job->sizes != NULL) {
        const int size = job->sizes[node];
        return size > 0 ? max_int(whole + size * DOUBLING / SIZES_PER_DOUBLING, RIVER_DISCHARGE + size) : 0;
    }
    const int thirst = thirst_at(job->world->cells.temperature[node], job->world->cells.humidity[node],
                                 setting_as_byte(job->world->config.snow_temp));
    const int gathered = log_of_count((uint64_t)job->runoff[node] + 1) - log_of_count(FLOW_PER_CELL);
    const int from_upstream = job->runoff[node] > 0 ? gathered - thirst / 2 : -NODE_DISCHARGE;
    return max_int(whole + max_int(from_upstream, flow - thirst), 1);
}

static void pack_streams(const packing *job)
{
    const drain_tree *tree = job->tree;
    const uint8_t *ground = job->world->cells.tile;
    const node_planes to = job->plan->planes;
    const bool feeds_lakes = job->plan->levels == 0 || rivers_may_feed_lakes(&job->plan->config);
    for (const uint32_t *node = tree->order; node < tree->order + tree->count; node++) {
        const uint32_t below = tree->receiver[*node];
        if (below != NO_INDEX && ground[below] == GROUND_LAKE && ground[*node] == GROUND_LAKE) {
            to.stream[*node] = to.stream[below];
            continue;
        }
        const int most = below != NO_INDEX ? (int)(to.stream[below] >> DISCHARGE_SHIFT & LOG_MASK) : LOG_MASK;
        const int flow = log_of_count(job->area[*node]);
        const int discharge =
            ground[*node] == GROUND_LAND || feeds_lakes ? min_int(discharge_at(job, *node, flow), most) : 0;
        to.stream[*node] = (uint32_t)STREAM_OF(flow, discharge, job->world->cells.lift[*node]);
        to.ground[*node] |= (uint32_t)way_of(job, *node);
    }
}

hw_status pack_plan(runtime *rt, packing *job, hw_error *error)
{
    TRY(runtime_bands(rt, job->world->grid.rows, job->world->grid.cols, pack_rows, job, error));
    pack_streams(job);
    return HW_OK;
}
