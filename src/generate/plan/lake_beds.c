/* The plan's lakes. Their sizes fall off by rank, as Earth's do. Each is dug behind a place on the
 * drainage that has the water to fill it, and all of it drains through that place, so it has one outlet. */
#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/heap.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"

enum {
    LAND_PER_LAKE_CELL = 62, /* At the usual strength. */
    CELLS_PER_LAKE = 12,
    LEAST_FIRST_CELLS = 7,
    LEAST_LUCK = 80, /* In hundredths: how the largest lake differs from seed to seed. */
    MOST_LUCK = 190,
    LEAST_LAKE_CELLS = 3,
    /* In times its own area, so that a small lake does not dam a great river, nor any lake a real one. */
    MOST_CATCHMENT = 60,
    HEIGHTMAP_MOST_CATCHMENT = 3,
    SITES_TO_CHOOSE_FROM = 24,
    MOST_DRAWS = 12 * SITES_TO_CHOOSE_FROM,
    MOST_FAILURES = 40,
    /* What a cell costs to flood, in units of elevation: for each step from the outlet, and at most by luck.
     */
    STEP_COST = 22,
    LUCK_COST = 70,
    /* A lake may stand this far above dry land beside it. */
    RIM_TOLERANCE = 90,
    DRY_MARGIN = 26 /* Of humidity, above that of dirt. */
};

/* What the marks plane holds. */
enum {
    UNMARKED,
    USERS_LAKE,
    DOWNSTREAM, /* Of the lake being dug, which must not swallow its own way out. */
    QUEUED,
    IN_LAKE
};

typedef struct digging {
    watershed land;
    const uint8_t *depth;
    const int16_t *sea_distance;
    uint8_t *marks;
    int least_distance, least_humidity, least_temperature;
    int64_t most_flow; /* Through the lake being dug. */
    uint64_t salt, draws;
    heap shore; /* Keys have the cheapness above the steps above the cell. */
    uint32_t *marked;
    size_t marked_count, marked_capacity;
    bool failed;
} digging;

int lake_least_sea_distance(const plan *p)
{
    const int gap = (int)p->config.lake_min_coast_dist;
    return max_int(p->levels == 0 ? gap : ceil_div(gap - 2, 1 << p->levels) + 2, 2);
}

static void mark(digging *d, uint32_t cell, int state)
{
    d->failed =
        d->failed || !array_reserve(&d->marked, &d->marked_capacity, d->marked_count + 1, sizeof cell);
    if (!d->failed) {
        d->marked[d->marked_count++] = cell;
        d->marks[cell] = (uint8_t)state;
    }
}

/* It is clear of the sea, the border, other lakes and great rivers. Gives its lowest neighbour that stays
 * dry. */
static bool may_flood(const digging *d, uint32_t cell, int *rim)
{
    const hw_world *world = d->land.world;
    const hw_offset at = flat_offset(&world->grid, cell);
    if (world->cells.tile[cell] != GROUND_LAND || d->land.flow[cell] > d->most_flow ||
        d->sea_distance[cell] < d->least_distance || !plan_has_room(d->land.plan, at.row, at.col)) {
        return false;
    }
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours_at(&world->grid, at.row, at.col, around);
    *rim = UINT16_MAX;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const uint32_t near = around[direction];
        if (near == NO_INDEX || (world->cells.tile[near] != GROUND_LAND && d->marks[near] != IN_LAKE)) {
            return false;
        }
        if (world->cells.tile[near] == GROUND_LAND && d->land.flow[near] / 2 > d->most_flow) {
            return false;
        }
        *rim = min_int(*rim, world->cells.elevation[near]);
    }
    return true;
}

static bool is_wet_enough(const digging *d, uint32_t cell)
{
    return d->land.world->cells.humidity[cell] >= d->least_humidity &&
           d->land.world->cells.temperature[cell] >= d->least_temperature;
}

static uint32_t receiver_of(const digging *d, uint32_t cell)
{
    return drain_receiver(&d->land.world->grid, d->land.drain, cell);
}

/* Follows the way down from a cell to the rim of any filled hollow that it lies in. */
static uint32_t rim_below(const digging *d, uint32_t cell)
{
    int lowest = 0;
    while (d->depth[cell] > 0 && is_wet_enough(d, receiver_of(d, cell)) &&
           may_flood(d, receiver_of(d, cell), &lowest)) {
        cell = receiver_of(d, cell);
    }
    return cell;
}

static void mark_way_out(digging *d, uint32_t outlet)
{
    const uint16_t *elevation = d->land.world->cells.elevation;
    for (uint32_t cell = receiver_of(d, outlet); cell != NO_INDEX && elevation[cell] == elevation[outlet];
         cell = receiver_of(d, cell)) {
        mark(d, cell, DOWNSTREAM);
    }
}

static void flood(digging *d, uint32_t cell, int level, int steps, int wanted_mark)
{
    hw_world *world = d->land.world;
    world->cells.tile[cell] = GROUND_LAKE;
    world->cells.elevation[cell] = (uint16_t)level;
    mark(d, cell, IN_LAKE);

    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&world->grid, cell, around);
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const uint32_t near = around[direction];
        if (d->marks[near] == wanted_mark && world->cells.elevation[near] >= level) {
            const int cost = world->cells.elevation[near] - level + steps * STEP_COST +
                             (int)hash_below(hash_at(d->salt, near), LUCK_COST) + UINT8_MAX - d->depth[near];
            mark(d, near, QUEUED);
            d->failed |= !heap_push(&d->shore, (uint64_t)(UINT16_MAX - min_int(cost, UINT16_MAX)) << 48 |
                                                   (uint64_t)min_int(steps + 1, UINT16_MAX) << 32 | near);
        }
    }
}

static void drain_into_lake(const digging *d, uint32_t cell)
{
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&d->land.world->grid, cell, around);
    for (int direction = 0; d->marks[around[d->land.drain[cell]]] != IN_LAKE; direction++) {
        d->land.drain[cell] = (uint8_t)direction;
    }
}

/* Returns the cells that it got. A lake of the user's spreads over the cells so marked, and no others. */
static int64_t dig(digging *d, uint32_t outlet, int64_t wanted)
{
    const int level = d->land.world->cells.elevation[outlet];
    const int wanted_mark = d->marks[outlet];
    d->marked_count = d->shore.count = 0;
    mark_way_out(d, outlet);
    flood(d, outlet, level, 0, wanted_mark);

    int64_t area = 1;
    while (!d->failed && area < wanted && d->shore.count > 0) {
        const uint64_t key = heap_pop(&d->shore);
        const uint32_t cell = (uint32_t)key;
        int rim = 0;
        if (may_flood(d, cell, &rim) &&
            (wanted_mark == USERS_LAKE ||
             (is_wet_enough(d, cell) && (area < LEAST_LAKE_CELLS || rim >= level - RIM_TOLERANCE)))) {
            drain_into_lake(d, cell);
            flood(d, cell, level, (int)(key >> 32 & UINT16_MAX), wanted_mark);
            area++;
        }
    }
    for (size_t index = 0; index < d->marked_count; index++) {
        d->marks[d->marked[index]] = UNMARKED;
    }
    return area;
}

/* The best of a few places at random: wet, level, in a hollow, and with a flow that suits a lake this large.
 */
static uint32_t choose_outlet(digging *d, int64_t wanted)
{
    const hw_world *world = d->land.world;
    uint32_t best = NO_INDEX;
    int64_t best_score = INT64_MIN;
    for (int draw = 0, sites = 0; draw < MOST_DRAWS && sites < SITES_TO_CHOOSE_FROM; draw++) {
        const uint32_t cell =
            hash_below(hash_at(~d->salt, d->draws++), (uint32_t)grid_cell_count(&world->grid));
        int rim = 0;
        if (world->cells.tile[cell] != GROUND_LAND || !is_wet_enough(d, cell) || !may_flood(d, cell, &rim)) {
            continue;
        }
        sites++;
        const int64_t supply = clamp_int64((int64_t)d->land.flow[cell] * UINT8_MAX / wanted, 0, UINT8_MAX);
        const int64_t score = 2 * supply + d->depth[cell] - (world->cells.elevation[cell] - rim) / 2 -
                              (world->cells.elevation[cell] >> 7);
        best = score > best_score ? cell : best;
        best_score = score > best_score ? score : best_score;
    }
    return best != NO_INDEX ? rim_below(d, best) : NO_INDEX;
}

static void dig_by_rank(digging *d, int64_t strength)
{
    const int64_t land = (int64_t)ground_count(d->land.world, GROUND_LAND) * 2 * strength / SETTING_ONE;
    int64_t left = land / LAND_PER_LAKE_CELL - ground_count(d->land.world, GROUND_LAKE);

    /* Areas of first / rank, down to the least, add up to about first times the logarithm of their count. */
    const int doublings = 64 - __builtin_clzll((uint64_t)land / LAND_PER_LAKE_CELL / CELLS_PER_LAKE + 1);
    const int64_t first = clamp_int64(left * 3 / 2 / (doublings + 1), LEAST_FIRST_CELLS, INT32_MAX);
    const int64_t luck = LEAST_LUCK + hash_below(hash_at(d->salt, NO_INDEX), MOST_LUCK - LEAST_LUCK);
    for (int64_t rank = 1, failures = 0; left > 0 && failures < MOST_FAILURES && !d->failed; rank++) {
        const int64_t wanted =
            clamp_int64(rank == 1 ? first * luck / 100 : first / rank, LEAST_LAKE_CELLS, INT32_MAX);
        d->most_flow = wanted * (d->land.world->config.elevation != FILE_NONE ? HEIGHTMAP_MOST_CATCHMENT
                                                                              : MOST_CATCHMENT);
        const uint32_t outlet = choose_outlet(d, wanted);
        failures = outlet == NO_INDEX ? failures + 1 : 0;
        left -= outlet != NO_INDEX ? dig(d, outlet, wanted) : 0;
    }
}

/* A lake's outlet is the cell of it that carries most water. */
static void keep_users_lakes(digging *d)
{
    const hw_world *world = d->land.world;
    heap outlets = {0};
    for (uint32_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        if (d->marks[cell] == USERS_LAKE) {
            d->failed |= !heap_push(&outlets, (uint64_t)d->land.flow[cell] << 32 | cell);
        }
    }
    while (!d->failed && outlets.count > 0) {
        const uint32_t cell = (uint32_t)heap_pop(&outlets);
        int rim = 0;
        if (d->marks[cell] == USERS_LAKE && may_flood(d, cell, &rim)) {
            dig(d, cell, INT64_MAX);
        }
    }
    free(outlets.items);
}

hw_status dig_lakes(const watershed *land, int64_t strength, const uint8_t *depth,
                    const int16_t *sea_distance, uint8_t *marks, hw_error *error)
{
    const hw_config *config = &land->world->config;
    digging d = {.land = *land,
                 .depth = depth,
                 .sea_distance = sea_distance,
                 .marks = marks,
                 .most_flow = INT64_MAX,
                 .least_distance = lake_least_sea_distance(land->plan),
                 .least_humidity = setting_as_byte(config->dry_humid) + DRY_MARGIN,
                 .least_temperature = setting_as_byte(config->snow_temp),
                 .salt = hash_salt(config->seed, HASH_LAKES)};
    keep_users_lakes(&d);
    dig_by_rank(&d, strength);
    free(d.shore.items);
    free(d.marked);
    return d.failed ? FAIL_MEMORY(error, "lakes") : HW_OK;
}
