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

/* The next node to settle, or NO_NODE. `key` is that of the last one. */
static inline uint32_t close_next(frontier *f, uint32_t *key)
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
        if (!f->marks[entry.node].is_closed) {
            f->marks[entry.node].is_closed = true;
            return entry.node;
        }
    }
    return NO_NODE;
}

/* Sets what each neighbour would cost by way of `node`, and returns the directions in which that is less. */
static inline unsigned find_gains(const frontier *f, frontier_rules rules, uint32_t node,
                                  uint32_t costs[HW_DIRECTION_COUNT])
{
    const lattice_node *nodes = f->ground->nodes;
    const unsigned open = nodes[node].links | (rules.crosses_shores ? nodes[node].shores : 0U);
    unsigned gains = 0;
#pragma GCC unroll 6
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const uint32_t near = lattice_beside_or_self(f->ground, node, open, direction);
        const unsigned climb =
            rules.minds_slopes ? (unsigned)abs(nodes[near].elevation - nodes[node].elevation) : 0;
        costs[direction] = f->marks[node].cost + rules.tolls[near] +
                           (uint32_t)min_size(climb / ELEVATION_PER_TOLL, STEEPEST_TOLL);
        gains |= (unsigned)((costs[direction] < f->marks[near].cost) & (rules.tolls[near] != TOLL_CLOSED))
                 << direction;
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

/* Many ways over hexagons are equally short. Straying from the straight line counts a little, or they would
 * be dog-legs. */
static inline int64_t estimate(const bearing *toward, hw_offset at)
{
    const int64_t aside = halves_east(&toward->grid, toward->goal, at) * toward->south -
                          (at.row - toward->goal.row) * toward->east;
    return (int64_t)toward->rate * grid_steps(&toward->grid, at, toward->goal) +
           clamp_int64(llabs(aside) / BEARING_ONE, 0, MOST_ASIDE);
}

/* With a `rate` of 0 there is no goal. Keys count from the start's estimate. */
static inline __attribute__((always_inline)) void run(frontier *f, frontier_rules rules, uint32_t from,
                                                      uint32_t goal, int rate)
{
    const lattice *ground = f->ground;
    const bearing toward = rate > 0 ? bearing_of(&ground->grid, from, goal, rate) : (bearing){0};
    const int64_t first_estimate = rate > 0 ? estimate(&toward, flat_offset(&ground->grid, from)) : 0;
    uint32_t key = 0;
    for (uint32_t node = close_next(f, &key); node != NO_NODE && node != goal; node = close_next(f, &key)) {
        if (rules.most_cost > 0 && key > rules.most_cost) {
            break;
        }
        const hw_offset at = rate > 0 ? flat_offset(&ground->grid, node) : (hw_offset){0};
        uint32_t costs[HW_DIRECTION_COUNT];
        for (unsigned rest = find_gains(f, rules, node, costs); rest != 0;) {
            const int direction = take_direction(&rest);
            const uint32_t near = lattice_beside(ground, node, direction);
            int64_t wanted = costs[direction];
            if (rate > 0) {
                wanted = clamp_int64(wanted + estimate(&toward, grid_toward(&ground->grid, at, direction)) -
                                         first_estimate,
                                     key, key + FRONTIER_BUCKETS - 1);
            }
            if (!f->marks[near].is_closed) {
                const frontier_mark mark = {costs[direction], f->marks[node].owner,
                                            .back = (unsigned)opposite_of(direction) & 7};
                enqueue(f, near, mark, (uint32_t)wanted);
            }
        }
    }
}

bool frontier_spread(frontier *f, frontier_rules rules)
{
    run(f, rules, NO_NODE, NO_NODE, 0);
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
    run(f, rules, to, from, max_int(rate, 1));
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
