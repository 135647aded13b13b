/* Closes nodes from the cheapest outward: A* toward a goal, or Dijkstra's method within a budget. */
#include "base/error.h"
#include "base/numbers.h"
#include "hex/search.h"

enum {
    /* Most searches succeed, so the spread from the goal gets only a small share of the time. */
    NODES_PER_BACKWARD_STEP = 8
};

typedef struct query {
    hw_search *search;
    const hw_hextille *map;
    double budget;
    site goal;   /* Its patch is NULL if there is none. */
    double rate; /* No step costs less than this for each step that it comes nearer as the crow flies. */
} query;

/* A node that has just been closed. */
typedef struct standpoint {
    site at;
    uint32_t visit;
    double cost;
} standpoint;

/* Links count too, so the estimate never overshoots, however they skip across the map. */
static double least_rate(const hw_search_options *options, const hw_hextille *map)
{
    if (options->step_cost != NULL) {
        return options->least_step_cost / max_int(map->longest_link, 1);
    }
    return fmin(hextille_least_cost(map), map->least_link_rate);
}

/* Among equal estimates the node nearest to the goal on the screen goes first, which keeps paths straight. */
static candidate estimate(const query *q, hw_node node, double cost)
{
    if (q->goal.patch == NULL) {
        return (candidate){.estimate = cost};
    }
    const int64_t east = wrapped_east(q->map->patches.wrap_cols, node, q->goal.node);
    const int64_t south = q->goal.node.r - node.r;
    return (candidate){.estimate = cost + q->rate * (double)steps_to(east, south),
                       .tie_break = (float)(east * east + 3 * south * south)};
}

/* The visit number of a node, most often in the same block as `near`. */
static inline uint32_t visit_near(const query *q, uint32_t near, const site *at)
{
    if (near != NO_VISIT) {
        const hw_node corner = block_of_visit(q->search, near)->corner;
        const uint32_t col = (uint32_t)(at->node.q - corner.q);
        const uint32_t row = (uint32_t)(at->node.r - corner.r);
        if ((col | row) < BLOCK_SIDE && at->node.z == corner.z) {
            return near - near % BLOCK_NODES + row * BLOCK_SIDE + col;
        }
    }
    return visit_obtain(q->search, at, (uint32_t)(at->patch - q->map->patches.list));
}

/* Notes a way to a node, if it is the best so far. False, here and below, if there is no memory. */
static inline bool offer(const query *q, uint32_t came_from, const site *at, double cost)
{
    const uint32_t visit = visit_near(q, came_from, at);
    if (visit == NO_VISIT) {
        return false;
    }
    visit_block *block = block_of_visit(q->search, visit);
    const uint64_t bit = bit_of_visit(visit);
    if ((block->closed & bit) || ((block->offered & bit) && block->cost[visit % BLOCK_NODES] <= cost)) {
        return true;
    }

    candidate added = estimate(q, at->node, cost);
    added.visit = visit;
    block->offered |= bit;
    block->cost[visit % BLOCK_NODES] = cost;
    block->came_from[visit % BLOCK_NODES] = came_from;
    return frontier_push(&q->search->waiting, added);
}

static inline bool take_step(const query *q, const standpoint *here, const site *to, double cost)
{
    const hw_search_options *options = &q->search->options;
    if (options->step_cost != NULL) {
        cost = options->step_cost(options->user, here->at.node, to->node, cost);
        cost = cost < options->least_step_cost ? options->least_step_cost : cost;
    }
    const double total = here->cost + cost;
    const bool affordable = total < HW_IMPASSABLE && total <= q->budget;
    return !affordable || offer(q, here->visit, to, total);
}

static bool expand(const query *q, const standpoint *here)
{
    const hw_hextille *map = q->map;
    const int roads = site_roads(map, &here->at);
    site to;
    for (hw_direction direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        if (patches_step(&map->patches, &here->at, direction_vectors[direction], &to) &&
            !wall_between(map, &here->at, direction, &to) &&
            !take_step(q, here, &to, step_cost(map, &here->at, roads, direction, &to))) {
            return false;
        }
    }
    for (const chained_link *entry = first_link(&map->links, here->at.index); entry != NULL;
         entry = link_numbered(&map->links, entry->next)) {
        const hw_link *link = &entry->link;
        if (link->cost != HW_IMPASSABLE && patches_locate(&map->patches, link->to, &to) &&
            !take_step(q, here, &to, site_cost(map, &to) == HW_IMPASSABLE ? HW_IMPASSABLE : link->cost)) {
            return false;
        }
    }
    return true;
}

/* Takes the best node that waits; false if none does. A node waits once for each better way found to it. */
static bool close_next(const query *q, standpoint *here)
{
    const patch_set *set = &q->map->patches;
    while (q->search->waiting.count > 0) {
        const uint32_t visit = frontier_pop(&q->search->waiting).visit;
        visit_block *block = block_of_visit(q->search, visit);
        if ((block->closed & bit_of_visit(visit)) == 0) {
            block->closed |= bit_of_visit(visit);
            here->visit = visit;
            here->cost = block->cost[visit % BLOCK_NODES];
            const hw_node node = node_of_visit(q->search, visit);
            return patch_locate(&set->list[block->patch_hint], set->wrap_cols, node, &here->at) ||
                   patches_locate(set, node, &here->at);
        }
    }
    return false;
}

static hw_status begin(const query *q, hw_node from, site *start, hw_error *error)
{
    TRY(hextille_require(q->map, from, start, error));
    return offer(q, NO_VISIT, start, 0) ? HW_OK : FAIL_MEMORY(error, "a search");
}

static hw_status carry_on(const query *q, const standpoint *here, size_t closed, hw_error *error)
{
    TRY(search_check_cancel(q->search, closed, error));
    return expand(q, here) ? search_check_ground(q->search, error) : FAIL_MEMORY(error, "a search");
}

static query path_query(hw_search *search, const hw_hextille *map)
{
    const hw_search_options *options = &search->options;
    return (query){.search = search,
                   .map = map,
                   .budget = options->max_cost > 0 ? options->max_cost : HW_IMPASSABLE,
                   .goal = search->goal,
                   .rate = least_rate(options, map)};
}

hw_status search_begin_path(hw_search *search, const hw_hextille *map, hw_node from, hw_node to,
                            hw_error *error)
{
    search_reset(search, map);
    TRY(hextille_require(map, to, &search->goal, error));
    const query q = path_query(search, map);
    site start;
    TRY(begin(&q, from, &start, error));
    enclosure_begin(&search->around_goal, map, &start, &q.goal, search->options.step_cost != NULL);
    return HW_OK;
}

hw_status search_advance_path(hw_search *search, const hw_hextille *map, size_t most_nodes, hw_path *out,
                              hw_error *error)
{
    const query q = path_query(search, map);
    enclosure *around_goal = &search->around_goal;
    for (; most_nodes > 0; most_nodes--) {
        standpoint here;
        if (around_goal->verdict == ENCLOSURE_SHUT || !close_next(&q, &here)) {
            TRY(search_check_ground(search, error));
            return HW_ERROR_NOT_FOUND;
        }
        if (here.at.index == q.goal.index) {
            return search_trace_visit(search, here.visit, out, error);
        }
        TRY(carry_on(&q, &here, ++search->closed_count, error));
        if (search->closed_count % NODES_PER_BACKWARD_STEP == 0 &&
            around_goal->verdict == ENCLOSURE_UNKNOWN) {
            enclosure_advance(around_goal);
        }
    }
    return HW_OK;
}

hw_status hw_search_path(hw_search *search, const hw_hextille *map, hw_node from, hw_node to, hw_path *out,
                         hw_error *error)
{
    *out = (hw_path){0};
    TRY(search_begin_path(search, map, from, to, error));
    const hw_status status = search_advance_path(search, map, SIZE_MAX, out, error);
    if (status == HW_ERROR_NOT_FOUND) {
        return FAIL(error, status, "there is no path from " NODE_FORMAT " to " NODE_FORMAT "%s",
                    NODE_VALUES(from), NODE_VALUES(to),
                    search->options.max_cost > 0 ? " within max_cost" : "");
    }
    return status;
}

/* Notes which source a visit comes from. False if there is no memory. */
static bool set_source(hw_search *search, uint32_t visit, size_t source)
{
    if (!array_reserve(&search->visit_sources, &search->visit_source_capacity,
                       search->visits.count * BLOCK_NODES, sizeof source)) {
        return false;
    }
    search->visit_sources[visit] = source;
    return true;
}

/* The same for a node that has just joined the area: that of the node before it. */
static bool pass_on_source(hw_search *search, uint32_t visit)
{
    const uint32_t before = block_of_visit(search, visit)->came_from[visit % BLOCK_NODES];
    const size_t source = search->visit_sources[before != NO_VISIT ? before : visit];
    if (!array_reserve(&search->area_sources, &search->area_source_capacity, search->area.count,
                       sizeof source)) {
        return false;
    }
    search->area_sources[search->area.count - 1] = source;
    return set_source(search, visit, source);
}

hw_status hw_search_spread(hw_search *search, const hw_hextille *map, const hw_node *from, size_t count,
                           double budget, hw_area *out, const size_t **sources, hw_error *error)
{
    *out = (hw_area){0};
    if (sources != NULL) {
        *sources = NULL;
    }
    search_reset(search, map);
    if (!(budget >= 0)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a budget must be 0 or more");
    }
    const query q = {.search = search, .map = map, .budget = budget};
    /* Backwards, so that a node which is listed twice keeps its first index. */
    for (size_t index = count; index-- > 0;) {
        site start;
        TRY(begin(&q, from[index], &start, error));
        if (sources != NULL && !set_source(search, visit_near(&q, NO_VISIT, &start), index)) {
            return FAIL_MEMORY(error, "a search");
        }
    }

    standpoint here;
    while (close_next(&q, &here)) {
        if (!search_add_to_area(search, here.at.node, here.cost) ||
            (sources != NULL && !pass_on_source(search, here.visit))) {
            return FAIL_MEMORY(error, "a search");
        }
        TRY(carry_on(&q, &here, search->area.count, error));
    }
    search->can_trace = true;
    search->wrap_cols = map->patches.wrap_cols;
    *out = search_area(search);
    if (sources != NULL) {
        *sources = search->area_sources;
    }
    return HW_OK;
}

hw_status hw_search_reach(hw_search *search, const hw_hextille *map, hw_node from, double budget,
                          hw_area *out, hw_error *error)
{
    return hw_search_spread(search, map, &from, 1, budget, out, NULL, error);
}
