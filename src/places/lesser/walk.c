/* Leads a way over a district's cells. Its nodes have chosen the valley, so nearly always it is enough to
 * take the easiest step toward a node a little way ahead. Only where water stops that is there a search. */
#include "base/memory.h"
#include "places/lesser/yard.h"
#include "places/tolls.h"

enum {
    NODES_AHEAD = 2,
    NEAR_ENOUGH = 3, /* To a node, to turn toward a later one. */
    PULL = 26,       /* What a step straight toward the aim is worth over one square to it. */
    TOLL_TURN = 2,
    TOLL_RIVER_CELL = 18,
    TOLL_BARRED = 1 << 12,
    ELEVATION_SHIFT = 6,
    STEEPEST_TOLL = 16,
    LUCK_SHIFT = 30,
    BEND_LENGTH = 10,
    WIDEST_BEND = 6,
    STEEPEST_BEND = 300,
    TOLL_TOLERANCE = 4,
    DETOUR_MARGIN = 10,
    LONGEST_LOOP = 24
};

#define PULL_AT(distance) ((PULL << 6) / (distance))

typedef struct walker {
    yard *y;
    hw_way_type type;
    int heading;
    int16_t tolls[HW_TILE_COUNT];
} walker;

static walker walker_for(yard *y, hw_way_type type)
{
    walker w = {y, type, .heading = -1};
    for (int tile = 0; tile < HW_TILE_COUNT; tile++) {
        const int toll = type == HW_WAY_ROAD ? tile_tolls[tile] / 2 + TOLL_BUILT : tile_tolls[tile];
        w.tolls[tile] = (int16_t)(tile_is_in(way_tiles(type), tile) ? toll : TOLL_BARRED);
    }
    return w;
}

/* What a step onto the cell at `to` costs; at least TOLL_BARRED where the way cannot go. */
static inline int toll_of_step(const walker *w, ptrdiff_t from, ptrdiff_t to)
{
    const yard *y = w->y;
    const int luck =
        (int)((uint32_t)((int)to + y->region.col + 7 * y->region.row) * UINT32_C(0x9e3779b1) >> LUCK_SHIFT);
    const int toll = w->tolls[y->tile[to]] + luck;
    if (w->type == HW_WAY_SEA_ROUTE) {
        return toll;
    }
    const int climb = min_int(abs(y->elevation[to] - y->elevation[from]) >> ELEVATION_SHIFT, STEEPEST_TOLL);
    return (toll + (y->river[to] != 0) * TOLL_RIVER_CELL + climb) &
           ((y->marks[to] & HW_ROAD_EDGES) != 0 ? TOLL_BARRED : -1);
}

/* A step, in half cells east and rows south, and by yard_index from an even row and an odd one. */
typedef struct stride {
    int16_t direction, east, south, offsets[2];
} stride;

/* Each hw_direction is one further on, between those on either side of it. */
static const stride strides[HW_DIRECTION_COUNT + 2] = {{HW_NORTH_EAST, 1, -1, {-YARD_SIDE, 1 - YARD_SIDE}},
                                                       {HW_EAST, 2, 0, {1, 1}},
                                                       {HW_SOUTH_EAST, 1, 1, {YARD_SIDE, YARD_SIDE + 1}},
                                                       {HW_SOUTH_WEST, -1, 1, {YARD_SIDE - 1, YARD_SIDE}},
                                                       {HW_WEST, -2, 0, {-1, -1}},
                                                       {HW_NORTH_WEST, -1, -1, {-YARD_SIDE - 1, -YARD_SIDE}},
                                                       {HW_NORTH_EAST, 1, -1, {-YARD_SIDE, 1 - YARD_SIDE}},
                                                       {HW_EAST, 2, 0, {1, 1}}};

/* The best of the three steps that are most nearly toward `aim`, if it comes nearer as the crow flies; or -1.
 * No processor could guess which, so no branch chooses. */
static inline int best_step(const walker *w, hw_offset at, hw_offset aim, int distance)
{
    static const int8_t nearest[2][2][2] = {{{HW_SOUTH_EAST, HW_EAST}, {HW_SOUTH_WEST, HW_WEST}},
                                            {{HW_NORTH_EAST, HW_EAST}, {HW_NORTH_WEST, HW_WEST}}};
    static const int pulls[] = {0,           PULL_AT(1),  PULL_AT(2), PULL_AT(3), PULL_AT(4),
                                PULL_AT(5),  PULL_AT(6),  PULL_AT(7), PULL_AT(8), PULL_AT(9),
                                PULL_AT(10), PULL_AT(11), PULL_AT(12)};
    const yard *y = w->y;
    const int east = 2 * (aim.col - at.col) + (aim.row & 1) - (at.row & 1);
    const int south = 3 * (aim.row - at.row); /* A row is the root of 3 half cells. */
    const stride *first = &strides[nearest[south < 0][east < 0][abs(east) > abs(south)]];
    const int pull = distance < (int)COUNT_OF(pulls) ? pulls[distance] : PULL_AT(distance);
    const bool is_on_rim =
        at.row == 0 || at.col == 0 || at.row == y->region.rows - 1 || at.col == y->region.cols - 1;
    const ptrdiff_t from = yard_index(at);
    int least = INT32_MAX;
#pragma GCC unroll 3
    for (int turn = 0; turn < 3; turn++) {
        const stride *next = first + turn;
        const int toward = east * next->east + south * next->south;
        int toll = toll_of_step(w, from, from + next->offsets[at.row & 1]) + PULL - (toward * pull >> 8) +
                   (next->direction != w->heading) * TOLL_TURN + (toward <= 2) * TOLL_BARRED;
        if (__builtin_expect(is_on_rim, 0) && !yard_has(y, yard_beside(at, next->direction))) {
            toll += TOLL_BARRED;
        }
        least = min_int(least, toll * 8 + next->direction);
    }
    return least < TOLL_BARRED * 4 ? least & 7 : -1;
}

/* Goes on to a neighbour, and leaves out those of the last `memory` cells that this makes needless. */
static void step_to(yard *y, hw_offset next, size_t memory)
{
    cell_list *path = &y->path;
    for (size_t index = path->count - min_size(path->count, memory); index + 1 < path->count; index++) {
        const int steps = yard_steps(path->items[index], next);
        path->count = steps <= 1 ? index + (size_t)steps : path->count;
    }
    (void)cell_list_add(y, path, next);
}

static hw_offset path_end(const yard *y)
{
    return y->path.items[y->path.count - 1];
}

static bool walk_toward(walker *w, hw_offset aim, int slack)
{
    cell_list *path = &w->y->path;
    hw_offset at = path_end(w->y);
    for (int distance; (distance = yard_steps(at, aim)) > slack;) {
        w->heading = distance == 1 ? yard_direction(at, aim) : best_step(w, at, aim, distance);
        if (w->heading < 0) {
            return false;
        }
        at = yard_beside(at, w->heading);
        if (path->count >= 2 && yard_steps(path->items[path->count - 2], at) <= 1) {
            step_to(w->y, at, LONGEST_LOOP);
        } else if (!cell_list_add(w->y, path, at)) {
            return false;
        }
    }
    return true;
}

static bool search_toward(const walker *w, hw_offset aim, int margin)
{
    yard *y = w->y;
    const hw_offset start = path_end(y);
    hw_region part = region_overlap(region_spanning(&(grid){0}, start, aim, margin),
                                    (hw_region){0, 0, y->region.rows, y->region.cols});
    part.rows += part.row & 1;
    part.row &= ~1;
    if (!yard_lattice(y, part, 1, &y->window) ||
        !yard_check(y, array_reserve(&y->window_tolls, &y->window_toll_capacity, y->window.count, 1))) {
        return false;
    }
    way_tolls(&y->window, w->type, y->salt, y->window_tolls);

    const frontier_rules rules = {y->window_tolls, .minds_slopes = w->type == HW_WAY_ROAD};
    const bool has_memory =
        frontier_find_way(&y->window_frontier, &y->window, rules, lattice_node_at(&y->window, start),
                          lattice_node_at(&y->window, aim), HASTY_RATE, &y->detour);
    for (size_t index = 1; yard_check(y, has_memory) && index < y->detour.count; index++) {
        step_to(y, lattice_cell(&y->window, (uint32_t)y->detour.items[index]), LONGEST_LOOP);
    }
    return has_memory && y->detour.count > 0;
}

static bool reach_aim(walker *w, hw_offset aim, int slack)
{
    return walk_toward(w, aim, slack) || search_toward(w, aim, DETOUR_MARGIN);
}

/* A smooth wave of a few cells, between whole numbers that follow from `place`. */
static int wave_at(const yard *y, int place, int which)
{
    const int within = place % BEND_LENGTH;
    int sum = 0;
    for (int end = 0; end < 2; end++) {
        const uint32_t hash = yard_hash(y, PURPOSE_TOLLS, (hw_offset){0, place / BEND_LENGTH + end}, which);
        sum += ((int)hash_below(hash, 2 * WIDEST_BEND + 1) - WIDEST_BEND) *
               (end == 1 ? within : BEND_LENGTH - within);
    }
    return sum / BEND_LENGTH;
}

/* Nodes lie in straight lines, which a way on even ground would follow dead straight. So it aims beside them,
 * unless that ground is worse. A road that is there already is aimed at as it is. */
static hw_offset aim_for(const yard *y, hw_way_type type, uint32_t node)
{
    const hw_offset own = node_cell(y, node);
    if (type == HW_WAY_ROAD && y->has_road[node]) {
        return y->road_cells[node];
    }
    const hw_offset aside = {own.row + wave_at(y, own.col + own.row / 3, 1),
                             own.col + wave_at(y, own.row + own.col / 3, 2)};
    const bool is_as_good =
        yard_has(y, aside) && yard_is(y, way_tiles(type), aside) &&
        tile_tolls[y->tile[yard_index(aside)]] <= tile_tolls[y->tile[yard_index(own)]] + TOLL_TOLERANCE &&
        (type != HW_WAY_ROAD ||
         y->elevation[yard_index(aside)] <= y->elevation[yard_index(own)] + STEEPEST_BEND);
    return is_as_good ? aside : own;
}

bool yard_walk(yard *y, hw_way_type type, hw_offset from, hw_offset to)
{
    walker w = walker_for(y, type);
    y->path.count = 0;
    if (!cell_list_add(y, &y->path, from)) {
        return false;
    }
    for (size_t index = NODES_AHEAD; index + 1 < y->route.count; index++) {
        const uint32_t node = (uint32_t)y->route.items[index];
        if (!walk_toward(&w, aim_for(y, type, node), NEAR_ENOUGH)) {
            (void)reach_aim(&w, node_cell(y, node), NEAR_ENOUGH);
        }
    }
    if (reach_aim(&w, to, 0)) {
        return true;
    }
    y->path.count = 1;
    y->path.items[0] = from;
    return search_toward(&w, to, DISTRICT_SIDE);
}
