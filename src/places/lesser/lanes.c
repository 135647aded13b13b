/* Joins a district's towns to each other, to its gates and to the roads that it has from above. Each lane
 * follows the frontier that found its ends to be neighbours, so none needs a search of its own. */
#include "base/memory.h"
#include "places/lesser/waypoints.h"
#include "places/lesser/yard.h"
#include "places/links.h"
#include "world/sets.h"

enum {
    NODES_PER_STRETCH = 5, /* So much of an older road counts as one end for lanes. */
    MOST_GATES = YARD_SIDES * DISTRICT_SIDE / GATE_SPACING,
    LONGEST_TRACK_COST = 34
};

typedef struct terminal {
    hw_offset cell;
    const gate *gate; /* Or NULL. */
    size_t dweller;   /* Of a town of the district's own; else SIZE_MAX. */
    uint32_t host;    /* The terminal that had its node first, or itself. */
    bool is_road, is_linked;
    bool touches_border, is_anchored; /* Of a group, at its root. */
} terminal;

typedef struct network {
    yard *y;
    link_graph graph;
    terminal *terminals;
    uint32_t count;
    gate gates[MOST_GATES];
} network;

static void add_terminal(network *n, terminal added, uint32_t node, bool is_keeper)
{
    yard *y = n->y;
    const uint32_t own = n->count++;
    added.host = own;
    if (node != NO_NODE) {
        frontier_add_source(&y->frontier, node, own);
        added.host = y->frontier.marks[node].owner;
    }
    n->terminals[own] = added;
    n->graph.berths[own] = added.host == own ? node : NO_NODE;
    n->graph.is_keeper[own] = is_keeper;
    (void)sets_join(n->graph.groups, added.host, own);
}

/* All that comes from above is joined already, to terminal 0, which stands nowhere. */
static void add_terminals(network *n, size_t gate_count)
{
    yard *y = n->y;
    add_terminal(n, (terminal){.dweller = SIZE_MAX, .is_road = true, .is_anchored = true}, NO_NODE, true);
    for (size_t index = 0; index < y->road_node_count; index++) {
        if (index % NODES_PER_STRETCH == 0) {
            add_terminal(n, (terminal){.dweller = SIZE_MAX, .is_road = true}, y->road_nodes[index], true);
            (void)sets_join(n->graph.groups, 0, n->count - 1);
        }
        frontier_add_source(&y->frontier, y->road_nodes[index], n->count - 1);
    }
    for (size_t index = 0; index < y->made->dweller_count; index++) {
        const dweller *town = &y->made->dwellers[index];
        const hw_offset at = yard_from_world(y, town->cell);
        const bool is_own = !town->is_listed && town->like == NULL && town->level == y->level;
        const bool is_on_road = y->marks[yard_index(at)] & HW_ROAD_EDGES;
        if (town->type == HW_PLACE_TOWN && yard_is(y, TILES_LAND, at) && (is_own || !is_on_road)) {
            add_terminal(
                n, (terminal){.cell = at, .dweller = is_own ? index : SIZE_MAX, .is_anchored = !is_own},
                yard_node_of(y, at, TILES_LAND), !is_own || town->reach > reach_of_halvings(y->level));
        }
    }
    for (const gate *each = n->gates; each < n->gates + gate_count; each++) {
        add_terminal(n,
                     (terminal){.cell = each->cell, .gate = each, .dweller = SIZE_MAX, .is_anchored = true},
                     yard_node_of(y, each->cell, TILES_LAND), true);
    }
}

static terminal *group_of(const network *n, uint32_t index)
{
    return &n->terminals[sets_root(n->graph.groups, index)];
}

static void note_border(const network *n, hw_offset node, hw_offset beyond)
{
    const yard *y = n->y;
    const frontier_mark mark = y->frontier.marks[flat_index(&y->nodes.grid, node.row, node.col)];
    if (mark.cost != UNREACHED && yard_is(y, TILES_LAND, beyond)) {
        group_of(n, mark.owner)->touches_border = true;
    }
}

/* Towns on land that goes on beyond the border, with no gate and no road from above, could never be joined.
 */
static void find_stranded(const network *n)
{
    const yard *y = n->y;
    const grid *g = &y->nodes.grid;
    for (uint32_t index = 0; index < n->count; index++) {
        group_of(n, index)->is_anchored |= n->terminals[index].is_anchored;
    }
    for (int row = 0; row < g->rows; row++) {
        note_border(n, (hw_offset){row, 0}, (hw_offset){row * NODE_STEP, -1});
        note_border(n, (hw_offset){row, g->cols - 1}, (hw_offset){row * NODE_STEP, y->region.cols});
    }
    for (int col = 0; col < g->cols; col++) {
        note_border(n, (hw_offset){0, col}, (hw_offset){-1, col * NODE_STEP});
        note_border(n, (hw_offset){g->rows - 1, col}, (hw_offset){y->region.rows, col * NODE_STEP});
    }
}

static bool is_stranded(const network *n, uint32_t index)
{
    const terminal *group = group_of(n, index);
    return !group->is_anchored && group->touches_border;
}

/* Appends to the yard's route the nodes from one back toward its terminal, as far as the first road. Returns
 * the cell where that ends. */
static hw_offset lead_home(const network *n, uint32_t node)
{
    yard *y = n->y;
    while (yard_check(y, trail_add(&y->route, node))) {
        const frontier_mark mark = y->frontier.marks[node];
        const terminal *end = &n->terminals[mark.owner];
        if (mark.back == HW_DIRECTION_COUNT && !end->is_road) {
            return end->cell;
        }
        if (y->has_road[node]) {
            break;
        }
        node = lattice_beside(&y->nodes, node, mark.back);
    }
    return y->road_cells[node];
}

static void build(const network *n, hw_offset from, hw_offset to, const uint32_t ends[2], bool is_main)
{
    yard *y = n->y;
    if (!y->is_out_of_memory && yard_walk(y, HW_WAY_ROAD, from, to)) {
        yard_build_path(y, (passage){.is_main = y->level > 0, .reach = reach_of_halvings(y->level + is_main)},
                        ends);
        n->terminals[ends[0]].is_linked = n->terminals[ends[1]].is_linked = true;
    }
}

static void lay_link(const network *n, const link *lane)
{
    trail *route = &n->y->route;
    route->count = 0;
    const hw_offset from = lead_home(n, lane->meeting[0]);
    trail_reverse(route);
    const hw_offset to = lead_home(n, lane->meeting[1]);
    build(n, from, to, lane->ends, lane->is_main);
}

/* Gates and older roads need only be reached. */
static bool is_wanted(const network *n, const link *lane)
{
    const terminal *a = &n->terminals[lane->ends[0]];
    const terminal *b = &n->terminals[lane->ends[1]];
    const bool has_town = (!a->is_road && a->gate == NULL) || (!b->is_road && b->gate == NULL);
    return !lane->is_dropped && (lane->is_needed || has_town) && !is_stranded(n, lane->ends[0]);
}

static void lay_links(const network *n)
{
    yard *y = n->y;
    const link_graph *graph = &n->graph;
    for (int is_main = 1; is_main >= 0; is_main--) {
        for (const link *lane = graph->links; lane < END_OF(graph->links, graph->link_count); lane++) {
            if (lane->is_main == is_main && is_wanted(n, lane)) {
                lay_link(n, lane);
            }
        }
    }
    for (uint32_t index = 0; index < n->count; index++) {
        const terminal *guest = &n->terminals[index];
        const terminal *host = &n->terminals[guest->host];
        if (guest->host != index && !is_stranded(n, index)) {
            y->route.count = 0;
            build(n, guest->cell,
                  host->is_road ? y->road_cells[yard_node_of(y, guest->cell, TILES_LAND)] : host->cell,
                  (uint32_t[2]){index, guest->host}, graph->is_keeper[index]);
        }
    }
}

/* The road from next door must lead somewhere, so a gate that found nothing gets a village. */
static void open_gate(const network *n, uint32_t index)
{
    yard *y = n->y;
    const gate *each = n->terminals[index].gate;
    if (!n->terminals[index].is_linked) {
        y->route.count = 0;
        build(n, each->cell, each->inner, (uint32_t[2]){index, index}, true);
        yard_add_place(y, each->inner,
                       (dweller){.type = HW_PLACE_TOWN,
                                 .kind = y->level > 0 ? TOWN_CITY : TOWN_VILLAGE,
                                 .reach = 1,
                                 .attempt = 1});
    }
    const passage like = {.role = each->owns_step ? ROLE_LESSER : ROLE_STUB,
                          .is_main = y->level > 0,
                          .reach = reach_of_halvings(y->level + 1)};
    const hw_offset first = yard_to_world(y, each->owns_step ? each->beyond : each->cell);
    const hw_offset before = yard_to_world(y, each->owns_step ? each->cell : each->beyond);
    y->marks[yard_index(each->cell)] |= MARK_JUNCTION;
    yard_add_piece(y,
                   (piece){like,
                           .from = each->owns_step ? before
                                                   : cell_between(y->cells, before, first,
                                                                  grid_steps(y->cells, before, first) - 1),
                           .to = first},
                   NULL, 0);
}

static void lay_tracks(const network *n)
{
    yard *y = n->y;
    for (const dweller *site = y->made->dwellers; site < END_OF(y->made->dwellers, y->made->dweller_count);
         site++) {
        if (site->type != HW_PLACE_SITE || site->is_listed || site->like != NULL ||
            !place_kind_at(HW_PLACE_SITE, site->kind)->has_track) {
            continue;
        }
        const hw_offset at = yard_from_world(y, site->cell);
        const uint32_t node = node_near(y, at);
        const frontier_mark mark = y->frontier.marks[node];
        if (mark.cost <= LONGEST_TRACK_COST && !is_stranded(n, mark.owner)) {
            y->route.count = 0;
            const hw_offset to = lead_home(n, node);
            if (!y->is_out_of_memory && yard_walk(y, HW_WAY_ROAD, at, to)) {
                yard_build_path(y, (passage){.is_track = true, .reach = reach_of_halvings(0)}, NULL);
            }
        }
    }
}

static void drop_stranded(const network *n)
{
    district *made = n->y->made;
    for (uint32_t index = 0; index < n->count; index++) {
        const terminal *town = &n->terminals[index];
        const bool is_islander = !group_of(n, index)->is_anchored && n->graph.berths[index] != NO_NODE;
        if (town->dweller != SIZE_MAX && (is_stranded(n, index) || (!town->is_linked && !is_islander))) {
            made->dwellers[town->dweller].type = HW_PLACE_TYPE_COUNT;
        }
    }
    size_t count = 0;
    for (size_t index = 0; index < made->dweller_count; index++) {
        made->dwellers[count] = made->dwellers[index];
        count += made->dwellers[index].type != HW_PLACE_TYPE_COUNT;
    }
    made->dweller_count = count;
}

static void join(network *n, size_t gate_count)
{
    yard *y = n->y;
    add_terminals(n, gate_count);
    n->graph.count = n->count;
    const frontier_rules rules = {y->tolls[HW_WAY_ROAD], .minds_slopes = true};
    if (!yard_check(y, frontier_spread(&y->frontier, rules) && links_find(&n->graph, &y->frontier))) {
        return;
    }
    links_choose(&n->graph, HW_WAY_ROAD);
    links_find_main(&n->graph);
    find_stranded(n);
    if (y->plan.types >> HW_PLACE_TOWN & 1) {
        lay_links(n);
    }
    for (uint32_t index = 0; index < n->count; index++) {
        if (n->terminals[index].gate != NULL) {
            open_gate(n, index);
        }
    }
    lay_tracks(n);
    drop_stranded(n);
}

void yard_join_towns(yard *y)
{
    network n = {.y = y};
    const size_t gate_count = y->plan.types >> HW_PLACE_TOWN & 1 ? yard_find_gates(y, n.gates) : 0;
    if (gate_count + y->made->dweller_count == 0) {
        return;
    }
    const size_t most = 2 + y->road_node_count / NODES_PER_STRETCH + y->made->dweller_count + gate_count;
    n.terminals = array_new(most, sizeof *n.terminals);
    if (yard_check(y, link_graph_create(&y->nodes, most, &n.graph) && n.terminals != NULL &&
                          frontier_begin(&y->frontier, &y->nodes))) {
        join(&n, gate_count);
    }
    link_graph_free(&n.graph);
    free(n.terminals);
}
