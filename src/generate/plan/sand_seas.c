/* Parts the sandy nodes of a very large world into sand seas with bare ground between them, as a real
 * desert's are. They fill from the lowest, driest ground up. The first to fill may grow several times as
 * large as any other, so the search for the 7 seldom has to count the cells of a second. */
#include <stdlib.h>

#include "base/error.h"
#include "base/heap.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"
#include "world/sets.h"

enum {
    LEAST_LEVELS = 3,
    MOST_NODES = 800,
    GREAT_MOST_NODES = 5000,
    HEIGHT_PER_HUMIDITY = 96 /* Units of elevation that count as one of humidity. */
};

typedef struct filling {
    plan *plan;
    uint32_t *parent;
    uint32_t *nodes; /* Of each root's sea; 0 until a node has had its turn, and if it stays bare. */
    uint32_t great;  /* A node of the great sea, or NO_INDEX. */
} filling;

static void fill_node(filling *f, uint32_t node)
{
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&f->plan->nodes, node, around);
    uint32_t seas[HW_DIRECTION_COUNT];
    int count = 0;
    uint32_t total = 1;
    bool is_great = f->great == NO_INDEX;
    for (int side = 0; side < HW_DIRECTION_COUNT; side++) {
        if (around[side] == NO_INDEX || f->nodes[around[side]] == 0) {
            continue;
        }
        seas[count] = sets_root(f->parent, around[side]);
        int first = 0;
        while (seas[first] != seas[count]) {
            first++;
        }
        is_great = is_great || seas[count] == sets_root(f->parent, f->great);
        total += first == count ? f->nodes[seas[count++]] : 0;
    }

    if (total > (is_great ? GREAT_MOST_NODES : MOST_NODES)) {
        f->plan->planes.land[node] &= (uint16_t)~NODE_SANDY;
        return;
    }
    f->parent[node] = node;
    for (int index = 0; index < count; index++) {
        sets_join(f->parent, node, seas[index]);
    }
    f->nodes[node] = f->nodes[sets_root(f->parent, node)] = total;
    f->great = f->great == NO_INDEX && total > MOST_NODES ? node : f->great;
}

hw_status part_sand_seas(plan *p, uint32_t *parent, uint32_t *nodes, hw_error *error)
{
    if (p->levels < LEAST_LEVELS) {
        return HW_OK;
    }
    heap turns = {0};
    bool has_memory = true;
    for (uint32_t node = 0; has_memory && node < grid_cell_count(&p->nodes); node++) {
        nodes[node] = 0;
        if (p->planes.land[node] & NODE_SANDY) {
            const uint32_t lateness =
                p->planes.height[node] + (uint32_t)(p->planes.climate[node] >> 8) * HEIGHT_PER_HUMIDITY;
            has_memory = heap_push(&turns, (uint64_t)~lateness << 32 | node);
        }
    }
    filling f = {p, parent, nodes, NO_INDEX};
    while (has_memory && turns.count > 0) {
        fill_node(&f, (uint32_t)heap_pop(&turns));
    }
    free(turns.items);
    return has_memory ? HW_OK : FAIL_MEMORY(error, "deserts");
}
