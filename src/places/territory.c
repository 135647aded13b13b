/* Measures starts. */
#include "places/territory.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/numbers.h"
#include "world/cells.h"

/* Of the root of the land that each player could have. */
#define FAIR_GAP_SHARE 0.45

typedef struct weighing {
    const lattice *ground;
    const yield_table *yields;
    int total;
} weighing;

static inline void weigh(void *context, uint32_t node, int steps)
{
    static const int ring_weights[NEARBY_RINGS + 1] = {3, 3, 2, 1};
    weighing *sum = context;
    sum->total += ring_weights[steps] * yield_of(sum->yields, &sum->ground->nodes[node]);
}

int nearby_yield(const lattice *ground, const yield_table *yields, uint32_t node)
{
    weighing sum = {.ground = ground, .yields = yields};
    lattice_visit_disc(ground, node, NEARBY_RINGS, weigh, &sum);
    return sum.total;
}

int fair_gap(double land_area, size_t players)
{
    return (int)ceil(FAIR_GAP_SHARE * sqrt(land_area / (double)max_size(players, 1)));
}

hw_status measure_starts(settlement *s, hw_error *error)
{
    const spot_list *spots = &s->spots[HW_PLACE_START];
    if (spots->count == 0) {
        return HW_OK;
    }
    lineup starts = {.count = min_size(spots->count, MOST_STARTS)};
    for (size_t index = 0; index < starts.count; index++) {
        starts.nodes[index] = spots->items[index].node;
    }
    arena land;
    const bool has_memory = arena_create(s, 1, &land);
    if (has_memory) {
        (void)arena_share_all(&land, &starts);
    }
    arena_free(&land);
    return has_memory ? record_starts(s, &starts, error) : FAIL_MEMORY(error, "the starts");
}

hw_status record_starts(settlement *s, const lineup *starts, hw_error *error)
{
    const double patch_area = (double)s->ground.step * s->ground.step;
    lattice window = {0};
    hw_status status = HW_OK;
    for (size_t index = 0; index < starts->count && status == HW_OK; index++) {
        spot *start = &s->spots[HW_PLACE_START].items[index];
        start->territory = starts->territory[index] * patch_area;
        status =
            lattice_window(s->world, region_around(start->cell, NEARBY_RINGS), AS_EDITED, &window, error);
        start->nearby =
            status == HW_OK ? nearby_yield(&window, &s->yields, lattice_node_at(&window, start->cell)) : 0;
    }
    s->wanted_gap = fair_gap(s->land_count * patch_area, starts->count);
    lattice_free(&window);

    return status;
}
