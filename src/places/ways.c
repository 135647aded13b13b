/* Joins towns by roads and ports by sea routes. Each link that is chosen is laid along those before it. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/lesser/plan.h"
#include "places/links.h"
#include "places/settlement.h"
#include "places/tolls.h"
#include "world/sets.h"

enum {
    /* A new stretch is not built where the roads between its ends are no longer than this. */
    LOOP_PERCENT = 130,
    LOOP_STEPS = 3,
    EDGES_SEEN = 1 << 7,
    FEW_TOWNS = 64,
    TRIPS_PER_TOWN = 3,
    ROUNDABOUT_PERCENT = 140,
    SHORTCUT_RATE = 36,
    LONGEST_TRACK_COST = 110
};

typedef struct network {
    settlement *s;
    hw_way_type type;
    link_graph graph;  /* Of the towns. */
    block_table cells; /* By node that has a town or a site: its hw_offset. */
    trail nodes, seen;
    bool is_out_of_memory;
} network;

static frontier_rules rules_of(const network *n)
{
    return (frontier_rules){.tolls = n->s->tolls, .minds_slopes = n->type == HW_WAY_ROAD};
}

static bool find_neighbours(network *n)
{
    const settlement *s = n->s;
    if (!frontier_begin(s->frontier, &s->ground)) {
        return false;
    }
    for (uint32_t town = 0; town < n->graph.count; town++) {
        if (n->graph.berths[town] != NO_NODE) {
            frontier_add_source(s->frontier, n->graph.berths[town], town);
        }
    }
    return frontier_spread(s->frontier, rules_of(n)) && links_find(&n->graph, s->frontier);
}

/* Ships that are not needed sail only between landmasses, or between cities. */
static bool is_worth_sailing(const network *n, const link *route)
{
    const spot *a = &n->s->spots[HW_PLACE_TOWN].items[route->ends[0]];
    const spot *b = &n->s->spots[HW_PLACE_TOWN].items[route->ends[1]];
    return route->is_needed || n->s->mass_of[a->node] != n->s->mass_of[b->node] ||
           max_int(a->rank, b->rank) <= TOWN_CITY;
}

static planned_way *begin_way(const network *n, bool is_main)
{
    way_list *ways = &n->s->ways[n->type];
    if (!array_reserve(&ways->items, &ways->capacity, ways->count + 1, sizeof *ways->items)) {
        return NULL;
    }
    ways->items[ways->count] = (planned_way){.is_main = is_main};
    return &ways->items[ways->count++];
}

static bool extend_way(const network *n, planned_way *course, uint32_t node)
{
    const lattice *ground = &n->s->ground;
    const uint32_t place = block_find(&n->cells, node);
    const hw_offset at =
        place != NO_BLOCK ? *(const hw_offset *)block_at(&n->cells, place) : lattice_cell(ground, node);
    n->s->tolls[node] = TOLL_BUILT;
    return course != NULL && trail_add(&course->cells, grid_index(&ground->cells, at.row, at.col));
}

/* Whether roads lead from one node to another in at most `most_steps`. False too if there is no memory. */
static bool are_joined(network *n, uint32_t from, uint32_t to, size_t most_steps)
{
    uint8_t *edges = n->s->way_edges;
    trail *seen = &n->seen;
    seen->count = 0;
    bool ok = trail_add(seen, from);
    edges[from] |= EDGES_SEEN;
    for (size_t index = 0, steps = 0, ring_end = 1;
         ok && index < seen->count && steps < most_steps && !(edges[to] & EDGES_SEEN);) {
        const uint32_t node = (uint32_t)seen->items[index++];
        for (unsigned rest = edges[node] & HW_ROAD_EDGES; ok && rest != 0;) {
            const uint32_t near = lattice_beside(&n->s->ground, node, take_direction(&rest));
            ok = (edges[near] & EDGES_SEEN) || trail_add(seen, near);
            edges[near] |= ok ? EDGES_SEEN : 0;
        }
        steps += index == ring_end;
        ring_end = index == ring_end ? seen->count : ring_end;
    }
    const bool is_joined = edges[to] & EDGES_SEEN;
    edges[from] &= HW_ROAD_EDGES;
    for (size_t index = 0; index < seen->count; index++) {
        edges[seen->items[index]] &= HW_ROAD_EDGES;
    }
    n->is_out_of_memory |= !ok;
    return is_joined;
}

/* Each stretch of the course from one road or place to the next becomes a road, unless those that are there
 * serve nearly as well. */
static bool lay_course(network *n, bool is_main, bool may_loop)
{
    settlement *s = n->s;
    bool ok = true;
    const uint64_t *nodes = n->nodes.items;
    for (size_t first = 0, last = 1; ok && last < n->nodes.count; first = last++) {
        while (last + 1 < n->nodes.count && s->way_edges[nodes[last]] == 0 &&
               block_find(&n->cells, nodes[last]) == NO_BLOCK) {
            last++;
        }
        if (s->way_edges[nodes[first]] != 0 && s->way_edges[nodes[last]] != 0 &&
            are_joined(n, (uint32_t)nodes[first], (uint32_t)nodes[last],
                       may_loop ? last - first : (last - first) * LOOP_PERCENT / 100 + LOOP_STEPS)) {
            continue;
        }
        planned_way *course = begin_way(n, is_main);
        ok = extend_way(n, course, (uint32_t)nodes[first]);
        for (size_t index = first; ok && index < last; index++) {
            const int direction = s->frontier->marks[nodes[index]].back;
            s->way_edges[nodes[index]] |= (uint8_t)(1U << direction);
            s->way_edges[nodes[index + 1]] |= (uint8_t)(1U << opposite_of(direction));
            ok = extend_way(n, course, (uint32_t)nodes[index + 1]);
        }
    }
    return ok && !n->is_out_of_memory;
}

static bool lay_road(network *n, uint32_t from, uint32_t to, bool is_main)
{
    return frontier_find_way(n->s->frontier, &n->s->ground, rules_of(n), from, to, PLAIN_RATE, &n->nodes) &&
           lay_course(n, is_main, false);
}

/* The town of the same landmass that is next nearest to one, after that at `*order`, which this moves on; or
 * NO_NODE. */
static uint32_t next_neighbour(const network *n, uint32_t town, uint64_t *order)
{
    const settlement *s = n->s;
    const uint32_t from = s->spots[HW_PLACE_TOWN].items[town].node;
    uint64_t best = UINT64_MAX;
    for (uint32_t other = 0; other < s->spots[HW_PLACE_TOWN].count; other++) {
        const uint32_t to = n->graph.berths[other];
        const uint64_t place = other != town && to != NO_NODE && s->mass_of[to] == s->mass_of[from]
                                   ? (uint64_t)lattice_steps(&s->ground, from, to) << 32 | other
                                   : 0;
        best = place > *order && place < best ? place : best;
    }
    *order = best;
    return best != UINT64_MAX ? n->graph.berths[(uint32_t)best] : NO_NODE;
}

/* Among few towns, most trips to a neighbour can turn out roundabout. Then some get a road that cuts across.
 * The first round only counts. */
static bool add_shortcuts(network *n)
{
    settlement *s = n->s;
    const size_t count = s->spots[HW_PLACE_TOWN].count;
    int excess = 0; /* Of roundabout trips over direct ones. */
    bool ok = true;
    for (size_t turn = 0; count <= FEW_TOWNS && turn < 2 * count; turn++) {
        const uint32_t town = (uint32_t)(turn < count ? turn : turn - count);
        const uint32_t from = n->graph.berths[town];
        uint64_t order = 0;
        for (int trip = 0; ok && trip < TRIPS_PER_TOWN && (turn < count || excess >= 0); trip++) {
            const uint32_t to = next_neighbour(n, town, &order);
            if (to == NO_NODE) {
                break;
            }
            const size_t longest = (size_t)lattice_steps(&s->ground, from, to) * ROUNDABOUT_PERCENT / 100;
            const bool is_direct = are_joined(n, from, to, longest);
            if (turn < count) {
                excess += is_direct ? -1 : 1;
            } else if (!is_direct) {
                ok = frontier_find_way(s->frontier, &s->ground, rules_of(n), from, to, SHORTCUT_RATE,
                                       &n->nodes);
                const bool helps = ok && n->nodes.count <= longest + 1;
                ok = ok && (!helps || lay_course(n, false, true));
                excess -= helps ? 2 : 0;
            }
        }
    }
    return ok && !n->is_out_of_memory;
}

static bool lay_sea_route(network *n, const link *route)
{
    settlement *s = n->s;
    const spot *towns = s->spots[HW_PLACE_TOWN].items;
    if (!frontier_find_way(s->frontier, &s->ground, rules_of(n), n->graph.berths[route->ends[0]],
                           n->graph.berths[route->ends[1]], PLAIN_RATE, &n->nodes)) {
        return false;
    }
    planned_way *course = begin_way(n, false);
    bool ok = extend_way(n, course, towns[route->ends[0]].node);
    for (size_t index = 0; ok && index < n->nodes.count; index++) {
        ok = extend_way(n, course, (uint32_t)n->nodes.items[index]);
    }
    return ok && extend_way(n, course, towns[route->ends[1]].node);
}

/* Notes the town that each site near enough for a track leads to, while the frontier from the towns stands.
 */
static void find_tracks(const settlement *s)
{
    const spot_list *sites = &s->spots[HW_PLACE_SITE];
    for (spot *site = sites->items; site != NULL && site < sites->items + sites->count; site++) {
        const frontier_mark mark = s->frontier->marks[site->node];
        const bool has_track = (site->kept == NOT_KEPT || site->origin >= 0) && site->kind >= 0 &&
                               place_kind_at(HW_PLACE_SITE, (size_t)site->kind)->has_track;
        site->town = has_track && mark.cost <= LONGEST_TRACK_COST ? (int)mark.owner : -1;
    }
}

static bool build_roads(network *n)
{
    settlement *s = n->s;
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    const spot_list *sites = &s->spots[HW_PLACE_SITE];
    for (uint32_t node = 0; node < s->ground.count; node++) {
        s->tolls[node] = s->way_edges[node] != 0 ? TOLL_BUILT : s->tolls[node];
    }
    for (uint32_t town = 0; town < towns->count; town++) {
        n->graph.berths[town] = is_on_land(s, towns->items[town].node) ? towns->items[town].node : NO_NODE;
        n->graph.is_keeper[town] = towns->items[town].rank <= TOWN_CITY;
        s->tolls[towns->items[town].node] = TOLL_BUILT;
    }
    bool ok = find_neighbours(n);
    if (ok) {
        find_tracks(s);
        links_choose(&n->graph, n->type);
        links_find_main(&n->graph);
    }

    const bool are_all_main = s->lesser_types >> HW_PLACE_TOWN & 1;
    for (int is_main = 1; is_main >= 0; is_main--) {
        for (const link *each = n->graph.links;
             ok && each != NULL && each < n->graph.links + n->graph.link_count; each++) {
            ok = each->is_dropped || each->is_main != is_main ||
                 lay_road(n, n->graph.berths[each->ends[0]], n->graph.berths[each->ends[1]],
                          is_main || are_all_main);
        }
    }
    ok = ok && add_shortcuts(n);
    for (const spot *site = sites->items; ok && site != NULL && site < sites->items + sites->count; site++) {
        ok = site->town < 0 || lay_road(n, site->node, n->graph.berths[site->town], false);
    }
    return ok;
}

/* Roads join the towns of each landmass. */
static void group_by_land(const network *n)
{
    const settlement *s = n->s;
    const spot *towns = s->spots[HW_PLACE_TOWN].items;
    uint32_t *last_on = s->queue; /* By mass. */
    for (uint32_t town = 0; town < n->graph.count; town++) {
        last_on[s->mass_of[towns[town].node]] = town;
    }
    for (uint32_t town = 0; town < n->graph.count; town++) {
        if (is_on_land(s, towns[town].node)) {
            (void)sets_join(n->graph.groups, town, last_on[s->mass_of[towns[town].node]]);
        }
    }
}

/* Ports are the towns and cities on the coast, and the first village on each landmass that has none. */
static bool build_sea_routes(network *n)
{
    settlement *s = n->s;
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    group_by_land(n);
    for (uint32_t town = 0; town < towns->count; town++) {
        uint32_t *ports = &n->graph.counts[sets_root(n->graph.groups, town)];
        const bool is_port = towns->items[town].rank <= TOWN_TOWN || *ports == 0;
        n->graph.berths[town] = is_port && (s->ground.step == 1 || towns->items[town].has_landing)
                                    ? settlement_berth(s, towns->items[town].node)
                                    : NO_NODE;
        *ports += n->graph.berths[town] != NO_NODE;
    }

    bool ok = find_neighbours(n);
    if (ok) {
        links_choose(&n->graph, n->type);
    }
    for (const link *each = n->graph.links; ok && each != NULL && each < n->graph.links + n->graph.link_count;
         each++) {
        ok = each->is_dropped || !is_worth_sailing(n, each) || lay_sea_route(n, each);
    }
    return ok;
}

static bool note_places(network *n)
{
    for (int type = HW_PLACE_SITE; type >= HW_PLACE_TOWN; type--) {
        const spot_list *places = &n->s->spots[type];
        for (const spot *place = places->items; place < END_OF(places->items, places->count); place++) {
            const uint32_t number = block_obtain(&n->cells, place->node);
            if (number == NO_BLOCK) {
                return false;
            }
            *(hw_offset *)block_at(&n->cells, number) = place->cell;
        }
    }
    return true;
}

hw_status plan_ways(settlement *s, hw_way_type type, hw_error *error)
{
    const size_t count = s->spots[HW_PLACE_TOWN].count;
    if (count == 0) {
        return HW_OK;
    }
    way_tolls(&s->ground, type, s->salt, s->tolls);
    trunks_shun_borders(&s->ground, s->tolls);
    network n = {.s = s, .type = type, .cells.block_bytes = sizeof(hw_offset)};
    const bool ok = link_graph_create(&s->ground, count, &n.graph) && note_places(&n) &&
                    (type == HW_WAY_ROAD ? build_roads : build_sea_routes)(&n);
    link_graph_free(&n.graph);
    block_table_free(&n.cells);
    free(n.nodes.items);
    free(n.seen.items);
    return ok ? HW_OK : FAIL_MEMORY(error, "the roads");
}
