/* On a lattice of patches, moves each place from its node's cell to the best cell near it. Only those few
 * cells are read. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/assets.h"
#include "places/lesser/plan.h"
#include "places/lesser/waypoints.h"
#include "places/territory.h"
#include "places/trace.h"
#include "world/cells.h"

enum {
    PORT_SNAP = 3,
    PORT_INSET = 6,            /* From a district's border, which would leave a ship no room to turn. */
    YIELD_OVER_TOLERANCE = 50, /* A start takes the nearest cell that is this close to the others. */
    /* For a start; each outweighs any yield, and those before it. */
    GAIN_EVEN = 1 << 20,
    GAIN_RIVER = GAIN_EVEN << 1,
    GAIN_VITAL = GAIN_RIVER << 1,
    GAIN_WATER = GAIN_VITAL << 1
};

/* How many steps a place may move, if it has the room. Only a start leaves its patch. */
static const int widest_snaps[HW_PLACE_TYPE_COUNT] = {[HW_PLACE_TOWN] = 10,
                                                      [HW_PLACE_SITE] = 2,
                                                      [HW_PLACE_LANDMARK] = 10,
                                                      [HW_PLACE_START] = WIDEST_START_SNAP};

typedef struct snapping {
    settlement *s;
    hw_place_type type;
    window_cells cells;
    int start_yield;  /* What every start can have nearby, or 0 while that is being found. */
    tracer **tracers; /* By worker. */
} snapping;

/* Water comes first, then ground for iron and horses, then an even yield, and then a river. */
static int start_merit(const snapping *job, int nearby, unsigned assets)
{
    const int needs =
        has_assets(assets, ASSET_WATER) * GAIN_WATER + has_assets(assets, ASSETS_VITAL) * GAIN_VITAL;
    if (job->start_yield == 0) {
        return needs + 1 + nearby;
    }
    const int miss = abs(nearby - job->start_yield);
    return needs + GAIN_EVEN +
           (miss > job->start_yield / YIELD_OVER_TOLERANCE ? -miss
                                                           : has_assets(assets, ASSET_RIVER) * GAIN_RIVER);
}

/* 0 where the place cannot be. For a start, the tracer's tolls are the assets. */
static int merit_of(const snapping *job, const spot *place, const tracer *t, uint32_t node)
{
    const lattice *window = &t->window;
    const lattice_node *here = &window->nodes[node];
    if (job->type == HW_PLACE_TOWN) {
        const bool can_land =
            here->shores != 0 && !is_near_border(&window->cells, lattice_cell(window, node), PORT_INSET);
        return place->has_landing && !can_land ? 0 : town_score(window, node);
    }
    const bool is_suited = tile_is_in(place_kind_at(job->type, (size_t)place->kind)->tiles, here->tile);
    if (job->type == HW_PLACE_SITE) {
        return 1 + is_suited + 2 * (here->river == 0);
    }
    if (!is_suited) {
        return 0;
    }
    if (job->type == HW_PLACE_START) {
        return start_merit(job, nearby_yield(window, &job->s->yields, node), t->tolls[node]);
    }
    return here->river != 0 ? 1 + (here->river >> RIVER_WIDTH_SHIFT) : 0;
}

static hw_status is_land_at(const hw_world *world, hw_offset at, bool *out, hw_error *error)
{
    uint8_t tile = HW_TILE_NONE;
    const cell_window cell = {region_around(at, 0), 1, .tile = &tile};
    TRY(grid_contains(&world->grid, at.row, at.col) ? world_read_generated(world, &cell, error) : HW_OK);
    *out = hw_tile_is_land(tile);
    return HW_OK;
}

/* Half way from a node of land to one of water, each level has one or the other, and is of that kind all the
 * way back to its like. So halving finds a shore that has land behind it and water before it, as far as the
 * nodes. */
static hw_status find_shore(const settlement *s, spot *port, uint32_t berth, hw_offset *shore,
                            hw_error *error)
{
    const grid *g = &s->ground.cells;
    const hw_offset ends[2] = {lattice_cell(&s->ground, port->node), lattice_cell(&s->ground, berth)};
    span between = {0, grid_steps(g, ends[0], ends[1])};
    for (bool is_last = false; !is_last;) {
        *shore = cell_between(g, ends[0], ends[1], between.first);
        shore->col = floor_mod(shore->col, g->cols);
        if (between.end - between.first >= 1 << top_level_under(s->ground.step)) {
            port->inland = *shore;
            port->offing = cell_between(g, ends[0], ends[1], between.end);
            port->offing.col = floor_mod(port->offing.col, g->cols);
        }
        is_last = between.end - between.first <= 1;
        const int middle = (between.first + between.end) / 2;
        hw_offset at = cell_between(g, ends[0], ends[1], middle);
        at.col = floor_mod(at.col, g->cols);
        bool is_land = true;
        TRY(is_last ? HW_OK : is_land_at(s->world, at, &is_land, error));
        *(is_land ? &between.first : &between.end) = middle;
    }
    return HW_OK;
}

/* Ships leave by the water that is nearest to their way out. */
static void find_landing(const lattice *window, bool is_on_cells, spot *port)
{
    const uint32_t node = lattice_node_at(window, port->cell);
    int least = INT32_MAX;
    for (unsigned rest = window->nodes[node].shores; rest != 0;) {
        const hw_offset water = lattice_cell(window, lattice_beside(window, node, take_direction(&rest)));
        const int steps = grid_steps(&window->cells, water, port->offing);
        port->landing = steps < least ? water : port->landing;
        least = min_int(least, steps);
    }
    port->offing = is_on_cells ? port->landing : port->offing;
}

/* Only cells that can be reached from the node's own are tried, so roads still find the place. */
static hw_status snap_near(const snapping *job, spot *place, hw_offset centre, task work)
{
    const settlement *s = job->s;
    tracer *t = job->tracers[work.worker];
    const int room = job->type == HW_PLACE_START ? fair_gap(s->land_count, s->spots[HW_PLACE_START].count) *
                                                       s->ground.step / GAP_OVER_SNAP
                                                 : s->ground.step / 2 - 1;
    const int radius = min_int(room, place->has_landing ? PORT_SNAP : widest_snaps[job->type]);
    const int margin = job->type == HW_PLACE_START ? STRATEGIC_REACH : 1;
    TRY(tracer_open(t, s->world, HW_WAY_ROAD, region_around(centre, radius + margin), job->cells,
                    work.error));
    const uint32_t middle = lattice_node_at(&t->window, centre);
    for (uint32_t node = 0; node < t->window.count; node++) {
        t->tolls[node] = lattice_steps(&t->window, middle, node) <= radius;
    }
    if (!frontier_begin(&t->frontier, &t->window)) {
        return FAIL_MEMORY(work.error, "the cells around a place");
    }
    frontier_add_source(&t->frontier, middle, 0);
    if (!frontier_spread(&t->frontier, (frontier_rules){.tolls = t->tolls}) ||
        (job->type == HW_PLACE_START && !survey_assets(&t->window, s->settings->resources, t->tolls))) {
        return FAIL_MEMORY(work.error, "the cells around a place");
    }

    int best = 0;
    const bool is_dry = hw_tile_is_land(t->window.nodes[middle].tile);
    for (size_t index = 0; is_dry && index < t->frontier.entry_count; index++) {
        const uint32_t node = t->frontier.entries[index].node;
        const int merit = merit_of(job, place, t, node);
        place->cell = merit > best ? lattice_cell(&t->window, node) : place->cell;
        best = max_int(best, merit);
    }
    place->nearby = best % GAIN_EVEN - 1;
    place->is_lost = best == 0;
    return HW_OK;
}

static void suit_site_to_cell(const settlement *s, const lattice *window, spot *site)
{
    const int tile = window->nodes[lattice_node_at(window, site->cell)].tile;
    if (!tile_is_in(place_kind_at(HW_PLACE_SITE, (size_t)site->kind)->tiles, tile)) {
        site->kind =
            place_kind_pick(HW_PLACE_SITE, tile, place_hash(s->salt, PURPOSE_SITES, site->node), NULL);
    }
}

static hw_status snap_place(void *context, task work)
{
    const snapping *job = context;
    const settlement *s = job->s;
    spot *place = &s->spots[job->type].items[work.index];
    const bool has_cell = place->is_snapped && job->type != HW_PLACE_START;
    place->is_snapped = true;
    if (has_cell || place->kept != NOT_KEPT ||
        (job->type == HW_PLACE_LANDMARK && place->kind != LANDMARK_RIVER)) {
        return HW_OK;
    }
    const uint32_t berth = job->type == HW_PLACE_TOWN ? settlement_berth(s, place->node) : NO_NODE;
    if (berth != NO_NODE) {
        hw_offset shore;
        place->has_landing = true;
        TRY(find_shore(s, place, berth, &shore, work.error));
        TRY(snap_near(job, place, shore, work));
        place->has_landing = !place->is_lost;
    }
    if (place->has_landing) {
        find_landing(&job->tracers[work.worker]->window, top_level_under(s->ground.step) == 0, place);
        return HW_OK;
    }
    TRY(snap_near(job, place, lattice_cell(&s->ground, place->node), work));
    if (job->type == HW_PLACE_SITE && !place->is_lost) {
        suit_site_to_cell(s, &job->tracers[work.worker]->window, place);
    }
    return HW_OK;
}

static hw_status snap_all(snapping *job, hw_error *error)
{
    spot_list *places = &job->s->spots[job->type];
    TRY(runtime_parallel(job->s->rt, places->count, snap_place, job, error));
    size_t count = 0;
    for (size_t index = 0; index < places->count; index++) {
        if (!places->items[index].is_lost) {
            places->items[count++] = places->items[index];
        }
    }
    places->count = count;
    if (job->type != HW_PLACE_START || count == 0) {
        return HW_OK;
    }

    job->start_yield = GAIN_EVEN / 2;
    for (const spot *start = places->items; start < places->items + count; start++) {
        job->start_yield = start->kept == NOT_KEPT ? min_int(job->start_yield, max_int((int)start->nearby, 1))
                                                   : job->start_yield;
    }
    return runtime_parallel(job->s->rt, count, snap_place, job, error);
}

hw_status snap_places(settlement *s, hw_place_type type, hw_error *error)
{
    if (s->ground.step == 1 || s->spots[type].count == 0) {
        return HW_OK;
    }
    const bool is_painted = edit_log_count_of(&s->world->edits, CHANGE_CELL, PLANE_tile) > 0;
    snapping job = {
        .s = s, .type = type, .cells = is_painted ? AS_EDITED : AS_GENERATED, .tracers = tracers_new(s->rt)};
    const hw_status status = job.tracers != NULL ? snap_all(&job, error) : FAIL_MEMORY(error, "the places");
    tracers_free(job.tracers);
    return status;
}
