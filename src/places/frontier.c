/* Dial's method, and A* on the same buckets. */
#include "places/frontier.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

enum {
    ELEVATION_PER_TOLL = 160,
    STEEPEST_TOLL = 40,
    BEARING_ONE = 256,
    MOST_ASIDE = 24
};

static const uint8_t opposites[HW_DIRECTION_COUNT] = {HW_WEST, HW_NORTH_WEST, HW_NORTH_EAST,
                                                      HW_EAST, HW_SOUTH_EAST, HW_SOUTH_WEST};

bool trail_add(trail *list, uint64_t item)
{
    if (list->count == list->capacity &&
        !array_reserve(&list->items, &list->capacity, list->count + 1, sizeof *list->items)) {
        return false;
    }
    list->items[list->count++] = item;
    return true;
}

bool trail_go_to(trail *list, uint64_t item)
{
    return (list->count > 0 && list->items[list->count - 1] == item) || trail_add(list, item);
}

void trail_reverse(const trail *list)
{
    for (size_t near = 0, far = list->count; near + 1 < far; near++, far--) {
        const uint64_t swapped = list->items[near];
        list->items[near] = list->items[far - 1];
        list->items[far - 1] = swapped;
    }
}

bool frontier_begin(frontier *f, const lattice *ground)
{
    if (!array_reserve(&f->marks, &f->mark_capacity, ground->count, sizeof *f->marks)) {
        return false;
    }
    for (size_t index = 0; index < f->entry_count; index++) {
        f->marks[f->entries[index].node] = (frontier_mark){.cost = UNREACHED};
    }
    for (; f->clean_marks < ground->count; f->clean_marks++) {
        f->marks[f->clean_marks] = (frontier_mark){.cost = UNREACHED};
    }
    if (f->waiting > 0) {
        memset(f->heads, 0, sizeof f->heads);
    }
    f->ground = ground;
    f->entry_count = f->waiting = 0;
    f->is_out_of_memory = false;
    return true;
}

void frontier_free(frontier *f)
{
    free(f->marks);
    free(f->entries);
}

static inline void enqueue(frontier *f, uint32_t node, frontier_mark mark, uint32_t key)
{
    if (f->entry_count == f->entry_capacity &&
        !array_reserve(&f->entries, &f->entry_capacity, f->entry_count + 1, sizeof *f->entries)) {
        f->is_out_of_memory = true;
        return;
    }
    uint32_t *head = &f->heads[key % FRONTIER_BUCKETS];
    f->marks[node] = mark;
    f->entries[f->entry_count++] = (frontier_entry){node, *head};
    *head = (uint32_t)f->entry_count;
    f->waiting++;
}

void frontier_add_source(frontier *f, uint32_t node, uint32_t owner)
{
    if (f->marks[node].cost == UNREACHED) {
        enqueue(f, node, (frontier_mark){.owner = owner & 0xfffffff, .back = HW_DIRECTION_COUNT}, 0);
    }
}

/* Nodes that cost the same lie all over the map, so waiting for memory would take half of the time. */
static inline __attribute__((always_inline)) void prefetch_around(const frontier *f, const uint8_t *tolls,
                                                                  uint32_t node)
{
    const uint32_t cols = (uint32_t)f->ground->grid.cols;
    const uint32_t rows[] = {node >= cols ? node - cols : node, node,
                             node + cols < f->ground->count ? node + cols : node};
    for (size_t index = 0; index < COUNT_OF(rows); index++) {
        __builtin_prefetch(&f->marks[rows[index]]);
        __builtin_prefetch(&f->ground->nodes[rows[index]]);
        __builtin_prefetch(&tolls[rows[index]]);
    }
}

/* The next node to settle, or NO_NODE, and its mark. `key` is that of the last one. */
static inline uint32_t close_next(frontier *f, uint32_t *key, frontier_mark *mark)
{
    while (f->waiting > 0) {
        uint32_t *head = &f->heads[*key % FRONTIER_BUCKETS];
        if (*head == 0) {
            ++*key;
            continue;
        }
        const frontier_entry entry = f->entries[*head - 1];
        *head = entry.next;
        f->waiting--;
        *mark = f->marks[entry.node];
        if (!mark->is_closed) {
            f->marks[entry.node].is_closed = true;
            return entry.node;
        }
    }
    return NO_NODE;
}

static inline unsigned open_directions(const lattice_node *node, frontier_rules rules)
{
    return node->links | (rules.crosses_shores ? node->shores : 0U);
}

/* The node that it was reached from has offered less to the two neighbours that they share. */
static inline unsigned onward_directions(const lattice *ground, frontier_rules rules, uint32_t node, int back)
{
    const unsigned open = open_directions(&ground->nodes[node], rules);
    if (back == HW_DIRECTION_COUNT) {
        return open;
    }
    /* The directions on either side of each. */
    static const uint8_t flanks[HW_DIRECTION_COUNT] = {0x22, 0x05, 0x0a, 0x14, 0x28, 0x11};
    const unsigned offered = open_directions(&ground->nodes[lattice_beside(ground, node, back)], rules);
    const unsigned shared = flanks[opposites[back]];
    return open & ~(1U << back | ((offered & shared) == shared ? flanks[back] : 0U));
}

/* Sets what neighbours would cost by way of `node`, and returns the directions in which that is less. */
static inline unsigned find_gains(const lattice *ground, const frontier_mark *marks, frontier_rules rules,
                                  uint32_t node, frontier_mark own, uint32_t costs[HW_DIRECTION_COUNT])
{
    const lattice_node *nodes = ground->nodes;
    const int32_t *offsets = ground->offsets[nodes[node].side];
    const int elevation = nodes[node].elevation;
    unsigned gains = 0;
    for (unsigned rest = onward_directions(ground, rules, node, own.back); rest != 0;) {
        const int direction = take_direction(&rest);
        const uint32_t near = node + (uint32_t)offsets[direction];
        const unsigned climb = rules.minds_slopes ? (unsigned)abs(nodes[near].elevation - elevation) : 0;
        const uint32_t cost =
            own.cost + rules.tolls[near] + (uint32_t)min_size(climb / ELEVATION_PER_TOLL, STEEPEST_TOLL);
        gains |= (unsigned)((cost < marks[near].cost) & (rules.tolls[near] != TOLL_CLOSED)) << direction;
        costs[direction] = cost;
    }
    return gains;
}

typedef struct bearing {
    grid grid;
    hw_offset goal;
    int rate;
    int64_t east, south; /* From the goal to the start, scaled to a length of BEARING_ONE steps. */
} bearing;

/* In half cells, the shorter way round. */
static inline int halves_east(const grid *g, hw_offset from, hw_offset to)
{
    const int halves = 2 * (to.col - from.col) + (to.row & 1) - (from.row & 1);
    return !g->wrap || abs(halves) <= g->cols ? halves
           : halves > 0                       ? halves - 2 * g->cols
                                              : halves + 2 * g->cols;
}

static bearing bearing_of(const grid *g, uint32_t from, uint32_t goal, int rate)
{
    const hw_offset start = flat_offset(g, from);
    const hw_offset end = flat_offset(g, goal);
    const int64_t steps = max_int(grid_steps(g, start, end), 1);
    return (bearing){*g, end, rate, BEARING_ONE * (int64_t)halves_east(g, end, start) / steps,
                     BEARING_ONE * (int64_t)(start.row - end.row) / steps};
}

/* In half cells east and rows south. */
typedef struct displacement {
    int east, south;
} displacement;

static inline displacement from_goal(const bearing *toward, uint32_t node)
{
    const hw_offset at = flat_offset(&toward->grid, node);
    return (displacement){halves_east(&toward->grid, toward->goal, at), at.row - toward->goal.row};
}

static inline displacement moved(displacement at, int direction)
{
    static const displacement steps[HW_DIRECTION_COUNT] = {{2, 0},  {1, 1},   {-1, 1},
                                                           {-2, 0}, {-1, -1}, {1, -1}};
    return (displacement){at.east + steps[direction].east, at.south + steps[direction].south};
}

/* Many ways over hexagons are equally short. Straying from the straight line counts a little, or they would
 * be dog-legs. */
static inline int64_t estimate(const bearing *toward, displacement at)
{
    const uint64_t aside = (uint64_t)llabs(at.east * toward->south - at.south * toward->east);
    const int steps = max_int(abs(at.south), (abs(at.east) + abs(at.south)) >> 1);
    return (int64_t)toward->rate * steps + (int64_t)min_uint64(aside / BEARING_ONE, MOST_ASIDE);
}

/* `toward` is NULL if there is no goal. Keys count from the start's estimate. */
static inline __attribute__((always_inline)) void run(frontier *f, frontier_rules rules,
                                                      const bearing *toward, uint32_t from, uint32_t goal)
{
    const lattice *ground = f->ground;
    const int64_t first_estimate = toward != NULL ? estimate(toward, from_goal(toward, from)) : 0;
    uint32_t key = 0;
    frontier_mark own = {0};
    for (uint32_t node; (node = close_next(f, &key, &own)) != NO_NODE && node != goal;) {
        const uint32_t next = f->heads[key % FRONTIER_BUCKETS];
        if (toward == NULL && next != 0) {
            prefetch_around(f, rules.tolls, f->entries[next - 1].node);
        }
        const displacement at = toward != NULL ? from_goal(toward, node) : (displacement){0};
        uint32_t costs[HW_DIRECTION_COUNT];
        for (unsigned rest = find_gains(ground, f->marks, rules, node, own, costs); rest != 0;) {
            const int direction = take_direction(&rest);
            const uint32_t near = lattice_beside(ground, node, direction);
            int64_t wanted = costs[direction];
            if (toward != NULL) {
                wanted = clamp_int64(wanted + estimate(toward, moved(at, direction)) - first_estimate, key,
                                     key + FRONTIER_BUCKETS - 1);
            }
            if (toward == NULL || !f->marks[near].is_closed) {
                const frontier_mark mark = {costs[direction], own.owner, .back = opposites[direction] & 7U};
                enqueue(f, near, mark, (uint32_t)wanted);
            }
        }
    }
}

bool frontier_spread(frontier *f, frontier_rules rules)
{
    run(f, rules, NULL, NO_NODE, NO_NODE);
    return !f->is_out_of_memory;
}

bool frontier_find_way(frontier *f, const lattice *ground, frontier_rules rules, uint32_t from, uint32_t to,
                       int rate, trail *way)
{
    way->count = 0;
    if (!frontier_begin(f, ground)) {
        return false;
    }
    /* From the far end, so that the way back is the way there. */
    frontier_add_source(f, to, 0);
    const bearing toward = bearing_of(&ground->grid, to, from, max_int(rate, 1));
    run(f, rules, &toward, to, from);
    if (f->is_out_of_memory || f->marks[from].cost == UNREACHED) {
        return !f->is_out_of_memory;
    }
    uint32_t node = from;
    while (trail_add(way, node)) {
        if (node == to) {
            return true;
        }
        node = lattice_beside(ground, node, f->marks[node].back);
    }
    return false;
}
