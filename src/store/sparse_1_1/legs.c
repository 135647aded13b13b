/* Traces a road or a sea route between two waypoints, by A* over a ring of buckets. */
#include <stdlib.h>

#include "store/sparse_1_1/inside.h"

enum {
    TOLLS_PURPOSE = 1,
    TOLL_BRIDGE = 12,
    TOLL_BRIDGE_WIDTH = 8,
    TOLL_PORTAGE = 250,
    LUCK_BITS = 2,
    SPOTS_PER_HASH = 32 / LUCK_BITS,
    ELEVATION_PER_TOLL = 160,
    STEEPEST_TOLL = 40,
    USUAL_TOLL = 17,
    BEARING_ONE = 256,
    MOST_ASIDE = 24,
    BUCKETS = 2048,
    NO_SPOT = -1
};

static const uint8_t tile_tolls[] = {
    [HW_TILE_DEEP_WATER] = 10, [HW_TILE_WATER] = 9,       [HW_TILE_SHALLOW_WATER] = 11, [HW_TILE_SAND] = 11,
    [HW_TILE_DUNES] = 18,      [HW_TILE_GRASS] = 8,       [HW_TILE_WHEAT] = 8,          [HW_TILE_FOREST] = 11,
    [HW_TILE_JUNGLE] = 14,     [HW_TILE_TAIGA] = 11,      [HW_TILE_SNOW] = 18,          [HW_TILE_DIRT] = 8,
    [HW_TILE_CLAY] = 10,       [HW_TILE_HILLS] = 16,      [HW_TILE_MOUNTAINS] = 48,     [HW_TILE_SWAMP] = 24,
    [HW_TILE_SWAMP_PADS] = 28, [HW_TILE_SWAMP_REEDS] = 24};

/* A cell of the search's window, which numbers them row after row. */
typedef struct spot {
    int cost; /* From 1; 0 until it is reached. */
    int back; /* The spot that it was reached from. */
    bool is_settled;
} spot;

typedef struct entry {
    int spot, next;
} entry;

typedef struct search {
    bool is_road;
    uint64_t salt;
    cell_window ground;
    grid shape; /* The window's. */
    spot *spots;
    entry *entries; /* From 1: one for each time that a spot was made to wait. */
} search;

/* In half cells, the shorter way round. */
static int halves_east(const grid *g, hw_offset from, hw_offset to)
{
    const int halves = 2 * (to.col - from.col) + (to.row & 1) - (from.row & 1);
    return !g->wrap || abs(halves) <= g->cols ? halves : halves + (halves > 0 ? -2 : 2) * g->cols;
}

static int steps_between(const grid *g, hw_offset from, hw_offset to)
{
    const int rows = abs(to.row - from.row);
    return max_int((abs(halves_east(g, from, to)) + rows) / 2, rows);
}

static hw_offset offset_of(const search *s, int index)
{
    return (hw_offset){index / s->shape.cols, index % s->shape.cols};
}

static int spot_beside(const search *s, int index, int side)
{
    const hw_offset near = toward(offset_of(s, index), side);
    const int col = s->shape.wrap ? floor_mod(near.col, s->shape.cols) : near.col;
    const int found = near.row * s->shape.cols + col;
    return grid_contains(&s->shape, near.row, col) && s->ground.tile[found] != HW_TILE_NONE &&
                   s->ground.tile[index] != HW_TILE_NONE
               ? found
               : NO_SPOT;
}

static int toll_of(const search *s, int from, int to)
{
    const cell_window *ground = &s->ground;
    const uint64_t corner = (uint64_t)ground->region.row << 48 | (uint64_t)ground->region.col << 32;
    const uint32_t luck = luck_at(s->salt, corner | (uint64_t)(to - to % SPOTS_PER_HASH));
    const int toll =
        tile_tolls[ground->tile[to]] + (int)((luck >> to % SPOTS_PER_HASH * LUCK_BITS) % (1U << LUCK_BITS));
    if (!s->is_road) {
        return hw_tile_is_land(ground->tile[to]) ? TOLL_PORTAGE : toll;
    }
    const int marks = ground->river[to];
    return toll + (marks != 0 ? TOLL_BRIDGE + TOLL_BRIDGE_WIDTH * (marks >> WIDTH_SHIFT) : 0) +
           min_int(abs(ground->elevation[to] - ground->elevation[from]) / ELEVATION_PER_TOLL, STEEPEST_TOLL);
}

/* Straying from the straight line counts a little. */
static int estimate(const search *s, hw_offset start, hw_offset goal, hw_offset at)
{
    const int steps = max_int(steps_between(&s->shape, start, goal), 1);
    const int east = BEARING_ONE * halves_east(&s->shape, goal, start) / steps;
    const int south = BEARING_ONE * (start.row - goal.row) / steps;
    const int aside = halves_east(&s->shape, goal, at) * south - (at.row - goal.row) * east;
    return USUAL_TOLL * steps_between(&s->shape, at, goal) + min_int(abs(aside) / BEARING_ONE, MOST_ASIDE);
}

/* Of the spots that wait with the same key, the last to come goes first. */
static void find_way(const search *s, int first, int last)
{
    const hw_offset start = offset_of(s, first);
    const hw_offset goal = offset_of(s, last);
    const int first_estimate = 1 + estimate(s, start, goal, start);
    int heads[BUCKETS] = {1};
    s->entries[1] = (entry){first, 0};
    s->spots[first] = (spot){.cost = 1, .back = NO_SPOT};
    for (int key = 0, made = 1, taken = 0; taken < made && !s->spots[last].is_settled; taken++) {
        while (heads[key % BUCKETS] == 0) {
            key++;
        }
        const int here = s->entries[heads[key % BUCKETS]].spot;
        heads[key % BUCKETS] = s->entries[heads[key % BUCKETS]].next;
        for (int side = 0; side < SIDES && !s->spots[here].is_settled; side++) {
            const int near = spot_beside(s, here, side);
            if (near == NO_SPOT || s->spots[near].is_settled ||
                (s->is_road && !hw_tile_is_land(s->ground.tile[near]))) {
                continue;
            }
            const int cost = s->spots[here].cost + toll_of(s, here, near);
            if (s->spots[near].cost == 0 || cost < s->spots[near].cost) {
                const int wanted = cost + estimate(s, start, goal, offset_of(s, near)) - first_estimate;
                int *head = &heads[clamp_int(wanted, key, key + BUCKETS - 1) % BUCKETS];
                s->spots[near] = (spot){.cost = cost, .back = here};
                s->entries[++made] = (entry){near, *head};
                *head = made;
            }
        }
        s->spots[here].is_settled = true;
    }
}

/* A waypoint may have fallen in a pond. A road then takes the pond's east shore. */
static int waypoint_spot(const search *s, const grid *map, hw_offset waypoint, int reach)
{
    int index = (waypoint.row - s->ground.region.row) * s->shape.cols +
                floor_mod(waypoint.col - s->ground.region.col, map->cols);
    for (int steps = 0; s->is_road && index != NO_SPOT && !hw_tile_is_land(s->ground.tile[index]); steps++) {
        index = steps < reach ? spot_beside(s, index, HW_EAST) : NO_SPOT;
    }
    return index;
}

/* The cells within `margin` of the rectangle that two span, the shorter way round, from an even row. */
static hw_region window_around(const grid *map, hw_offset a, hw_offset b, int margin)
{
    if (map->wrap && abs(a.col - b.col) > map->cols / 2) {
        b.col += a.col > b.col ? map->cols : -map->cols;
    }
    const int row = max_int(min_int(a.row, b.row) - margin, 0) & ~1;
    const hw_region all = {row, min_int(a.col, b.col) - margin,
                           min_int(max_int(a.row, b.row) + margin + 1, map->rows) - row,
                           abs(a.col - b.col) + 2 * margin + 1};
    return map->wrap ? (hw_region){row, floor_mod(all.col, map->cols), all.rows, min_int(all.cols, map->cols)}
                     : region_overlap(all, (hw_region){0, 0, map->rows, map->cols});
}

static hw_status trace_within(const hw_world *world, search *s, const hw_offset ends[2], int margin,
                              hw_offset **cells, size_t *count, hw_error *error)
{
    const grid *map = &world->grid;
    const hw_region region = window_around(map, ends[0], ends[1], margin);
    TRY(sparse_1_1_read_ground(world, region, &s->ground, error));
    s->shape =
        (grid){.rows = region.rows, .cols = region.cols, .wrap = map->wrap && region.cols == map->cols};
    const int first = waypoint_spot(s, map, ends[0], margin);
    const int last = waypoint_spot(s, map, ends[1], margin);
    if (first == NO_SPOT || last == NO_SPOT) {
        return HW_OK;
    }

    s->spots = array_new(grid_cell_count(&s->shape), sizeof *s->spots);
    s->entries = array_new(grid_cell_count(&s->shape) + 1, SIDES * sizeof *s->entries);
    if (s->spots == NULL || s->entries == NULL) {
        return FAIL_MEMORY(error, "a road");
    }
    find_way(s, last, first); /* From the far end, so that the way back is the way there. */
    size_t capacity = 0;
    for (int index = first; index != NO_SPOT && s->spots[first].cost != 0; index = s->spots[index].back) {
        if (!array_reserve(cells, &capacity, *count + 1, sizeof **cells)) {
            return FAIL_MEMORY(error, "a road");
        }
        const hw_offset at = offset_of(s, index);
        (*cells)[(*count)++] = (hw_offset){region.row + at.row, (region.col + at.col) % map->cols};
    }
    return HW_OK;
}

hw_status sparse_1_1_trace_leg(const hw_world *world, hw_way_type type, const hw_offset ends[2],
                               hw_offset **cells, size_t *count, hw_error *error)
{
    const int step = patch_step(world);
    const int steps = steps_between(&world->grid, ends[0], ends[1]);
    const int margins[] = {(step + 1) / 4, step + 1};
    const bool is_traced = step > 1 && steps > 1 && steps <= 4 * (step + 1);
    *cells = NULL;
    *count = 0;
    hw_status status = HW_OK;
    for (size_t attempt = 0; is_traced && attempt < COUNT_OF(margins) && status == HW_OK && *count == 0;
         attempt++) {
        search s = {.is_road = type == HW_WAY_ROAD,
                    .salt = salt_for(world->config.seed, SALT_PLACES) + TOLLS_PURPOSE};
        status = trace_within(world, &s, ends, margins[attempt], cells, count, error);
        window_free(&s.ground);
        free(s.spots);
        free(s.entries);
    }
    return status;
}
