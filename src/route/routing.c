/* A fast route: first a try at proving that there is none, then a search of a coarse level, and of a corridor
 * on each finer one. Where a corridor is blocked it is widened, and at last the exact search decides. */
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "hex/search.h"
#include "places/lattice.h"
#include "route/corridor.h"
#include "route/crossing.h"
#include "route/far_ways.h"
#include "route/severance.h"
#include "world/routes.h"

enum {
    MOST_UNGUIDED_CELLS = 1 << 20, /* Of a world that is held. */
    FIRST_GUIDE_LEVEL = 4,
    GUIDE_GAP = 3,
    HIGHEST_HELD_LEVEL = 4,

    /* A search starts on the lowest tier where the ends are so near, and moves up after so many nodes. */
    MOST_GUIDE_STEPS = 320,
    MOST_GUIDE_NODES = 150000,

    /* A shorter route has too few stretches for bad luck to even out, so its corridor is wide at once. */
    LEAST_NARROW_CELLS = 768,

    EXACT_SLICE_NODES = 2048
};

typedef enum corridor_width {
    WIDTH_NARROW,
    WIDTH_WIDE,
    WIDTH_WIDEST
} corridor_width;

/* How far a corridor reaches to each side, in nodes of its own tier. With lesser roads it enters few blocks,
 * which are dear, and spreads within them. A route that costs `surprise` times what its guide expected has
 * met something that the guide did not show, and gets the next width. */
static const struct reaches {
    int guide, cells, blocks, lanes;
    double surprise;
} widths[] = {[WIDTH_NARROW] = {32, 48, 16, 128, 1.15},
              [WIDTH_WIDE] = {128, 160, 128, 256, 1.25},
              [WIDTH_WIDEST] = {256, 448, 448, 0, INFINITY}};

typedef enum routing_stage {
    STAGE_SEVERANCE,
    STAGE_CORRIDOR,
    STAGE_CROSSING,
    STAGE_EXACT,
    STAGE_ENDED
} routing_stage;

/* What must stay as it was between steps. */
typedef struct premises {
    uint64_t world_changes, rule_changes, questions, shapes;
    double road_cost, costs[MAX_GROUND_KINDS];
} premises;

struct hw_routing {
    hw_search *search;
    const hw_world *world;
    hw_offset ends[2];
    premises premises;
    routing_stage stage;
    size_t work;

    amendment_list amendments;
    tier tiers[MOST_TIERS];
    int tier_count, tier;
    severance severance;
    crossing crossing;

    node_trail guide; /* The cells under the way on the tier above. */
    double expected;  /* What that way should cost. */
    size_t laid;      /* Counts them twice over, as the corridor is opened and then spread. */
    corridor_width width;
};

static premises premises_of(const hw_routing *r)
{
    const hw_hextille *map = r->world->hextille;
    premises now = {r->world->change_count, map->rule_changes,     r->search->question_count,
                    map->patches.count,     map->ground.road_cost, {0}};
    memcpy(now.costs, map->ground.costs, sizeof now.costs);
    return now;
}

static bool premises_hold(const hw_routing *r)
{
    const premises now = premises_of(r);
    const premises *then = &r->premises;
    bool are_same = now.world_changes == then->world_changes && now.rule_changes == then->rule_changes &&
                    now.questions == then->questions && now.shapes == then->shapes &&
                    now.road_cost == then->road_cost;
    for (int code = 0; code < MAX_GROUND_KINDS; code++) {
        are_same &= now.costs[code] == then->costs[code];
    }
    return are_same;
}

/* 0 if only the exact search will do. */
static int highest_level(const hw_search *search, const hw_world *world)
{
    const hw_hextille *map = world->hextille;
    const cell_source *source = world_source(world);
    if (search->options.step_cost != NULL || map->links.count > 0 || map->patches.count > 1) {
        return 0;
    }
    if (source != NULL) {
        return source->fill_far != NULL ? source->far_levels : 0;
    }
    return grid_cell_count(&world->grid) > MOST_UNGUIDED_CELLS ? HIGHEST_HELD_LEVEL : 0;
}

static hw_status begin_exact(hw_routing *r, hw_error *error)
{
    r->stage = STAGE_EXACT;
    return search_begin_path(r->search, r->world->hextille, hw_offset_to_node(r->ends[0], 0),
                             hw_offset_to_node(r->ends[1], 0), error);
}

static hw_status begin_crossing(hw_routing *r, bool is_confined, hw_error *error)
{
    crossing *c = &r->crossing;
    c->tier = &r->tiers[r->tier];
    c->amendments = &r->amendments;
    c->is_confined = is_confined;
    c->is_hasty = r->tier == 0 && r->width == WIDTH_NARROW;
    for (int end = 0; end < 2; end++) {
        const bool has_anchor = r->tier < r->severance.anchor_counts[end];
        c->ends[end] = has_anchor ? r->severance.anchors[end][r->tier] : node_over(c->tier, r->ends[end]);
        c->is_end_doubtful[end] = !has_anchor;
    }
    r->stage = STAGE_CROSSING;
    return crossing_begin(c, error);
}

static hw_status begin_guide(hw_routing *r, hw_error *error)
{
    for (int index = 0; index < r->tier_count; index++) {
        tier_forget(&r->tiers[index]);
    }
    const int steps = grid_steps(&r->world->grid, r->ends[0], r->ends[1]);
    r->tier = 1;
    while (r->tier < r->tier_count - 1 && steps >> r->tiers[r->tier].level > MOST_GUIDE_STEPS) {
        r->tier++;
    }
    return begin_crossing(r, false, error);
}

static void begin_corridor(hw_routing *r, corridor_width width)
{
    tier_forget(&r->tiers[r->tier]);
    r->stage = STAGE_CORRIDOR;
    r->laid = 0;
    r->width = width;
}

static hw_status lay_corridor(hw_routing *r, hw_error *error)
{
    tier *t = &r->tiers[r->tier];
    const bool spreads = t->level == 0 && world_has_lanes(r->world);
    const struct reaches *reaches = &widths[r->width];
    const int reach = t->level > 0 ? reaches->guide : spreads ? reaches->blocks : reaches->cells;
    for (; r->laid < r->guide.count << spreads; r->laid++) {
        if (r->work >= SLICE_WORK) {
            return HW_OK;
        }
        const size_t index = r->laid % r->guide.count;
        const waypoint at = {r->guide.items[index], (int32_t)min_size(index << t[1].level, INT32_MAX)};
        TRY(r->laid < r->guide.count ? corridor_open(t, at, reach, error)
                                     : corridor_spread(t, at, reaches->lanes, error));
    }
    return begin_crossing(r, true, error);
}

static hw_status descend(hw_routing *r, hw_error *error)
{
    const node_trail *found = &r->crossing.found;
    node_trail *guide = &r->guide;
    if (!array_reserve(&guide->items, &guide->capacity, found->count + 2, sizeof *guide->items)) {
        return FAIL_MEMORY(error, "a route");
    }
    guide->count = 0;
    guide->items[guide->count++] = r->ends[0];
    for (size_t index = 0; index < found->count; index++) {
        guide->items[guide->count++] =
            cell_under(&r->world->grid, r->tiers[r->tier].level, found->items[index]);
    }
    guide->items[guide->count++] = r->ends[1];
    const int level = r->tiers[r->tier--].level;
    r->expected = ldexp(r->crossing.cost, level);
    begin_corridor(r, found->count << level < LEAST_NARROW_CELLS ? WIDTH_WIDE : WIDTH_NARROW);
    return HW_OK;
}

static hw_status cross(hw_routing *r, hw_path *out, hw_error *error)
{
    crossing *c = &r->crossing;
    TRY(crossing_advance(c, error));
    TRY(search_check_ground(r->search, error));
    if (!c->is_over) {
        const bool moves_up =
            !c->is_confined && c->closed_count > MOST_GUIDE_NODES && r->tier < r->tier_count - 1;
        r->tier += moves_up;
        return moves_up ? begin_crossing(r, false, error) : HW_OK;
    }
    const bool is_misled =
        c->found.count == 0 || (r->tier == 0 && c->cost > widths[r->width].surprise * r->expected);
    if (is_misled && c->is_confined && r->width < WIDTH_WIDEST) {
        begin_corridor(r, r->width + 1);
        return HW_OK;
    }
    if (c->found.count > 0 && r->tier > 0) {
        return descend(r, error);
    }
    const double most = r->search->options.max_cost;
    return c->found.count == 0 || (most > 0 && c->cost > most)
               ? begin_exact(r, error)
               : search_adopt_path(r->search, c->found.items, c->found.count, c->cost, out, error);
}

static hw_status try_severance(hw_routing *r, hw_error *error)
{
    if (severance_applies(r->world)) {
        TRY(severance_advance(&r->severance, error));
    } else {
        r->severance.verdict = SEVERANCE_NOT_PROVEN;
    }
    return r->severance.verdict == SEVERANCE_PROVEN       ? HW_ERROR_NOT_FOUND
           : r->severance.verdict == SEVERANCE_NOT_PROVEN ? begin_guide(r, error)
                                                          : HW_OK;
}

/* Gives HW_ERROR_NOT_FOUND with no message. */
static hw_status advance(hw_routing *r, hw_path *out, hw_error *error)
{
    TRY(search_check_cancel(r->search, 0, error));
    r->work = 0;
    switch (r->stage) {
    case STAGE_SEVERANCE:
        return try_severance(r, error);
    case STAGE_CORRIDOR:
        return lay_corridor(r, error);
    case STAGE_CROSSING:
        return cross(r, out, error);
    default:
        return search_advance_path(r->search, r->world->hextille, EXACT_SLICE_NODES, out, error);
    }
}

static hw_status prepare(hw_routing *r, hw_error *error)
{
    const int highest = highest_level(r->search, r->world);
    if (highest == 0) {
        return begin_exact(r, error);
    }
    search_reset(r->search, r->world->hextille);
    r->tiers[r->tier_count++] = tier_of(r->world, 0, &r->work);
    for (int level = FIRST_GUIDE_LEVEL; r->tiers[r->tier_count - 1].level < highest; level += GUIDE_GAP) {
        const bool is_last = level > highest || r->tier_count == MOST_TIERS - 1;
        r->tiers[r->tier_count++] = tier_of(r->world, is_last ? highest : level, &r->work);
    }
    r->severance = (severance){.tiers = r->tiers,
                               .tier_count = r->tier_count,
                               .amendments = &r->amendments,
                               .ends = {r->ends[0], r->ends[1]}};
    return amendments_list(r->world, &r->amendments, error);
}

hw_status hw_routing_begin(hw_search *search, const hw_world *world, hw_offset from, hw_offset to,
                           hw_routing **out, hw_error *error)
{
    *out = NULL;
    TRY(route_check_ends(world, from, to, error));
    hw_routing *r = array_new(1, sizeof *r);
    if (r == NULL) {
        return FAIL_MEMORY(error, "a route");
    }
    *r = (hw_routing){.search = search, .world = world, .ends = {from, to}};
    const hw_status status = prepare(r, error);
    if (status != HW_OK) {
        hw_routing_free(r);
        return status;
    }
    r->premises = premises_of(r);
    *out = r;
    return HW_OK;
}

hw_status hw_routing_step(hw_routing *routing, hw_path *out, hw_error *error)
{
    *out = (hw_path){0};
    if (routing->stage == STAGE_ENDED) {
        return FAIL(error, HW_ERROR_ARGUMENT, "this routing has ended; begin another");
    }
    const hw_status status =
        premises_hold(routing)
            ? advance(routing, out, error)
            : FAIL(error, HW_ERROR_ARGUMENT,
                   "the world, its costs or the search changed during the routing; begin another");
    routing->premises.questions = routing->search->question_count;
    routing->stage = status != HW_OK || out->length > 0 ? STAGE_ENDED : routing->stage;
    return status == HW_ERROR_NOT_FOUND ? route_refuse(routing->ends[0], routing->ends[1], error) : status;
}

void hw_routing_free(hw_routing *routing)
{
    if (routing == NULL) {
        return;
    }
    for (int index = 0; index < routing->tier_count; index++) {
        tier_free(&routing->tiers[index]);
    }
    severance_free(&routing->severance);
    crossing_free(&routing->crossing);
    free(routing->amendments.items);
    free(routing->guide.items);
    free(routing);
}

hw_status hw_world_route_fast(hw_search *search, const hw_world *world, hw_offset from, hw_offset to,
                              hw_path *out, hw_error *error)
{
    *out = (hw_path){0};
    hw_routing *routing = NULL;
    hw_status status = hw_routing_begin(search, world, from, to, &routing, error);
    while (status == HW_OK && out->length == 0) {
        status = hw_routing_step(routing, out, error);
    }
    hw_routing_free(routing);
    return status;
}
