/* Leads a way over a district's cells. Its nodes have chosen the valley, so nearly always it is enough to
 * take the easiest step toward a node a little way ahead. Only where water stops that is there a search. */
#include "base/memory.h"
#include "places/lesser/yard.h"
#include "places/tolls.h"

enum {
    NODES_AHEAD = 2,
    NEAR_ENOUGH = 4, /* To a node, to turn toward a later one. */
    PULL = 26,       /* What a step straight toward the aim is worth over one square to it. */
    TOLL_TURN = 2,
    TOLL_RIVER_CELL = 18,
    ELEVATION_PER_TOLL = 48,
    STEEPEST_TOLL = 16,
    LUCK_MASK = 3,
    DETOUR_MARGIN = 10,
    LONGEST_LOOP = 24
};

typedef struct walker {
    yard *y;
    hw_way_type type;
    int heading;
} walker;

static int toll_of_step(const yard *y, hw_way_type type, int from, int to)
{
    const int luck =
        (int)((uint32_t)(to + y->region.col + 7 * y->region.row) * UINT32_C(0x9e3779b1) >> 27) & LUCK_MASK;
    if (type == HW_WAY_SEA_ROUTE) {
        return tile_tolls[y->tile[to]] + luck;
    }
    const int climb = min_int(abs(y->elevation[to] - y->elevation[from]) / ELEVATION_PER_TOLL, STEEPEST_TOLL);
    const int over_ground =
        tile_tolls[y->tile[to]] / 2 + (y->river[to] != 0 ? TOLL_RIVER_CELL : 0) + luck + climb;
    return y->marks[to] & HW_ROAD_EDGES ? 0 : over_ground + TOLL_BUILT;
}

/* The best of the steps that come nearer to `aim` as the crow flies, or -1. */
static int best_step(const walker *w, hw_offset at, hw_offset aim, int distance)
{
    /* In half cells east, and in rows south times three. */
    static const int easts[HW_DIRECTION_COUNT] = {2, 1, -1, -2, -1, 1};
    static const int souths[HW_DIRECTION_COUNT] = {0, 3, 3, 0, -3, -3};
    const yard *y = w->y;
    const int east = 2 * (aim.col - at.col) + (aim.row & 1) - (at.row & 1);
    const int pull = (PULL << 8) / (4 * distance);
    int best = -1;
    int least = INT32_MAX;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const int toward = east * easts[direction] + (aim.row - at.row) * souths[direction];
        const hw_offset next = yard_beside(at, direction);
        if (toward > 2 && yard_has(y, next) && yard_is(y, way_tiles(w->type), next)) {
            const int toll = toll_of_step(y, w->type, yard_index(at), yard_index(next)) -
                             (toward * pull >> 8) + (direction != w->heading ? TOLL_TURN : 0);
            best = toll < least ? direction : best;
            least = min_int(least, toll);
        }
    }
    return best;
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
    yard *y = w->y;
    for (int distance; !y->is_out_of_memory && (distance = yard_steps(path_end(y), aim)) > slack;) {
        w->heading =
            distance == 1 ? yard_direction(path_end(y), aim) : best_step(w, path_end(y), aim, distance);
        if (w->heading < 0) {
            return false;
        }
        step_to(y, yard_beside(path_end(y), w->heading), 3);
    }
    return !y->is_out_of_memory;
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

    /* The frontier of the nodes may still be wanted. */
    frontier *search = array_new(1, sizeof *search);
    const frontier_rules rules = {y->window_tolls, .minds_slopes = w->type == HW_WAY_ROAD};
    const bool has_memory =
        search != NULL && frontier_find_way(search, &y->window, rules, lattice_node_at(&y->window, start),
                                            lattice_node_at(&y->window, aim), HASTY_RATE, &y->detour);
    if (search != NULL) {
        frontier_free(search);
    }
    free(search);
    for (size_t index = 1; yard_check(y, has_memory) && index < y->detour.count; index++) {
        step_to(y, lattice_cell(&y->window, (uint32_t)y->detour.items[index]), LONGEST_LOOP);
    }
    return has_memory && y->detour.count > 0;
}

static bool reach_aim(walker *w, hw_offset aim, int slack)
{
    return walk_toward(w, aim, slack) || search_toward(w, aim, DETOUR_MARGIN);
}

bool yard_walk(yard *y, hw_way_type type, hw_offset from, hw_offset to)
{
    walker w = {y, type, -1};
    y->path.count = 0;
    if (!cell_list_add(y, &y->path, from)) {
        return false;
    }
    for (size_t index = NODES_AHEAD; index + 1 < y->route.count; index++) {
        (void)reach_aim(&w, node_cell(y, (uint32_t)y->route.items[index]), NEAR_ENOUGH);
    }
    if (reach_aim(&w, to, 0)) {
        return true;
    }
    y->path.count = 1;
    y->path.items[0] = from;
    return search_toward(&w, to, DISTRICT_SIDE);
}
