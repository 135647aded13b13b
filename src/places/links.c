/* Finds and thins the links between places. */
#include "places/links.h"

#include "base/memory.h"
#include "places/tolls.h"
#include "world/sets.h"

#define NO_LINK UINT32_MAX

enum {
    /* A way round by a third town will do if it costs no more than this, and for a road is no longer. */
    ROAD_DETOUR_PERCENT = 128,
    SEA_DETOUR_PERCENT = 170,
    /* A way that nothing else needs is not built at this many times the usual cost. */
    WILDERNESS_FACTOR = 3,
    LISTS_BY_PLACE = 5
};

bool link_graph_create(const lattice *ground, size_t count, link_graph *out)
{
    uint32_t *lists = array_new(count + 1, LISTS_BY_PLACE * sizeof *lists);
    *out = (link_graph){.ground = ground, .count = count, .berths = lists};
    if (lists == NULL) {
        return false;
    }
    out->groups = lists + count;
    out->first_link = lists + 2 * count;
    out->counts = lists + 3 * count;
    out->is_keeper = lists + 4 * count;
    for (uint32_t place = 0; place < count; place++) {
        out->groups[place] = place;
    }
    return true;
}

void link_graph_free(link_graph *graph)
{
    free(graph->berths);
    free(graph->links);
}

static link *find_link(const link_graph *graph, uint32_t a, uint32_t b)
{
    for (uint32_t index = graph->first_link[a]; index != NO_LINK;) {
        link *found = &graph->links[index];
        if (found->ends[0] == b || found->ends[1] == b) {
            return found;
        }
        index = found->after[found->ends[1] == a];
    }
    return NULL;
}

static bool offer_link(link_graph *graph, link offered)
{
    const uint32_t *ends = offered.ends;
    link *known = find_link(graph, ends[0], ends[1]);
    if (known != NULL) {
        if (offered.cost < known->cost) {
            known->cost = offered.cost;
            known->meeting[0] = offered.meeting[known->ends[0] != ends[0]];
            known->meeting[1] = offered.meeting[known->ends[0] == ends[0]];
        }
        return true;
    }
    if (!array_reserve(&graph->links, &graph->link_capacity, graph->link_count + 1, sizeof offered)) {
        return false;
    }
    for (int end = 0; end < 2; end++) {
        offered.after[end] = graph->first_link[ends[end]];
        graph->first_link[ends[end]] = (uint32_t)graph->link_count;
    }
    graph->links[graph->link_count++] = offered;
    return true;
}

bool links_find(link_graph *graph, const frontier *spread)
{
    graph->link_count = 0;
    for (size_t place = 0; place < graph->count; place++) {
        graph->first_link[place] = NO_LINK;
    }
    const lattice *ground = graph->ground;
    const frontier_mark *marks = spread->marks;
    bool ok = true;
    for (uint32_t node = 0; ok && node < ground->count; node++) {
        if (marks[node].cost == UNREACHED) {
            continue;
        }
        unsigned foreign = 0;
#pragma GCC unroll 3
        for (int direction = HW_EAST; direction < HW_WEST; direction++) {
            const uint32_t near = lattice_beside_or_self(ground, node, ground->nodes[node].links, direction);
            foreign |= (unsigned)(marks[near].owner != marks[node].owner) << direction;
        }
        while (ok && foreign != 0) {
            const uint32_t near = lattice_beside(ground, node, take_direction(&foreign));
            ok = offer_link(graph, (link){.ends = {marks[node].owner, marks[near].owner},
                                          .meeting = {node, near},
                                          .cost = marks[node].cost + marks[near].cost + PLAIN_RATE});
        }
    }
    return ok;
}

/* As the crow flies. */
static uint64_t span_of(const link_graph *graph, const link *between)
{
    return (uint64_t)lattice_steps(graph->ground, graph->berths[between->ends[0]],
                                   graph->berths[between->ends[1]]);
}

static void drop_detours(const link_graph *graph, hw_way_type type)
{
    const uint32_t percent = type == HW_WAY_ROAD ? ROAD_DETOUR_PERCENT : SEA_DETOUR_PERCENT;
    for (link *direct = graph->links; direct != NULL && direct < graph->links + graph->link_count; direct++) {
        const uint32_t from = direct->ends[0];
        for (uint32_t index = graph->first_link[from]; index != NO_LINK && !direct->is_dropped;) {
            const link *first = &graph->links[index];
            const link *second = first->cost >= direct->cost
                                     ? NULL
                                     : find_link(graph, first->ends[first->ends[0] == from], direct->ends[1]);
            direct->is_dropped =
                second != NULL && second->cost < direct->cost &&
                (uint64_t)(first->cost + second->cost) * 100 <= (uint64_t)direct->cost * percent &&
                (type != HW_WAY_ROAD ||
                 (span_of(graph, first) + span_of(graph, second)) * 100 <= span_of(graph, direct) * percent);
            index = first->after[first->ends[1] == from];
        }
    }
}

static int by_cost(const void *left, const void *right)
{
    const link *a = left;
    const link *b = right;
    const int64_t order = a->cost != b->cost         ? (int64_t)a->cost - b->cost
                          : a->ends[0] != b->ends[0] ? (int64_t)a->ends[0] - b->ends[0]
                                                     : (int64_t)a->ends[1] - b->ends[1];
    return (order > 0) - (order < 0);
}

void links_choose(link_graph *graph, hw_way_type type)
{
    if (graph->link_count == 0) {
        return;
    }
    drop_detours(graph, type);
    qsort(graph->links, graph->link_count, sizeof *graph->links, by_cost);
    const uint64_t dearest = (uint64_t)graph->links[graph->link_count / 2].cost * WILDERNESS_FACTOR;
    for (link *each = graph->links; each < graph->links + graph->link_count; each++) {
        each->is_needed = !each->is_dropped && sets_join(graph->groups, each->ends[0], each->ends[1]);
        each->is_dropped |= !each->is_needed && each->cost > dearest;
    }
}

void links_find_main(const link_graph *graph)
{
    for (link *each = graph->links; each != NULL && each < graph->links + graph->link_count; each++) {
        each->is_main = each->is_needed;
        graph->counts[each->ends[0]] += each->is_main;
        graph->counts[each->ends[1]] += each->is_main;
    }
    for (bool has_cut = true; has_cut;) {
        has_cut = false;
        for (link *each = graph->links; each != NULL && each < graph->links + graph->link_count; each++) {
            for (int end = 0; end < 2 && each->is_main; end++) {
                if (graph->counts[each->ends[end]] == 1 && !graph->is_keeper[each->ends[end]]) {
                    each->is_main = false;
                    graph->counts[each->ends[0]]--;
                    graph->counts[each->ends[1]]--;
                    has_cut = true;
                }
            }
        }
    }
}
