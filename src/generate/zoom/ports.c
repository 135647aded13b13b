/* Zoomed in, a port's cell lies half a step from the sea, so the land that its ships would cross is flooded.
 */
#include "base/error.h"
#include "base/memory.h"
#include "generate/zoom/legs.h"
#include "generate/zoom/places.h"
#include "generate/zoom/repaint.h"
#include "places/places.h"
#include "places/settlement.h"

enum {
    STEPS_PER_RING = 6, /* An inlet widens toward the sea, unevenly. */
    REPAIR_REACH = 64   /* How far from an inlet the land may be lowered. */
};

typedef struct dredging {
    const zoom_view *view;
    tracer *tracer;
    trail given, leg;
    hw_tile_edit *edits;
    size_t count, capacity;
    bool is_out_of_memory;
} dredging;

static bool is_lake(const dredging *d, uint32_t node)
{
    const lattice_node *here = &d->tracer->window.nodes[node];
    return hw_tile_is_water(here->tile) && here->elevation >= d->view->world->sea_elevation;
}

/* The given world's cells stay land, and no lake is drained. */
static void flood(void *context, uint32_t node, int steps)
{
    dredging *d = context;
    const zoom_view *view = d->view;
    const lattice *window = &d->tracer->window;
    const hw_offset at = lattice_cell(window, node);
    const hw_offset middle = offset_zoomed(offset_zoomed(at, -view->doublings), view->doublings);
    bool is_spared =
        !hw_tile_is_land(window->nodes[node].tile) || (middle.row == at.row && middle.col == at.col);
    for (unsigned shores = window->nodes[node].shores; shores != 0;) {
        is_spared |= is_lake(d, lattice_beside(window, node, take_direction(&shores)));
    }
    (void)steps;
    if (is_spared) {
        return;
    }
    d->is_out_of_memory |= !array_reserve(&d->edits, &d->capacity, d->count + 1, sizeof *d->edits);
    if (!d->is_out_of_memory) {
        d->edits[d->count++] = (hw_tile_edit){at, HW_TILE_SHALLOW_WATER};
    }
}

/* `ends` are the first two waypoints of a route, or the last two. */
static hw_status plan_inlet(dredging *d, const cell_id ends[2], bool is_last, hw_error *error)
{
    const zoom_view *view = d->view;
    const grid *g = &view->world->grid;
    const hw_offset town = grid_offset(&view->given->grid, ends[is_last]);
    const hw_region around = region_around(town, 1);
    lattice *window = &d->tracer->window;
    TRY(lattice_window(view->given, around, AS_EDITED, window, error));
    if (window->nodes[lattice_node_at(window, town)].shores == 0) {
        return HW_OK; /* A large world's ports may lie inland, and its legs are long. */
    }
    TRY(trace_leg_in(d->tracer, view->given, HW_WAY_SEA_ROUTE, ends, around, &d->given, error));
    const cell_id *step = d->given.items + (is_last ? d->given.count - 2 : 0);
    if (grid_direction(&view->given->grid, step[0], step[1]) < 0) {
        return HW_OK;
    }
    const cell_id seaward[2] = {view_cell(view, step[is_last]), view_cell(view, step[!is_last])};
    TRY(legs_search(d->tracer, view, HW_WAY_SEA_ROUTE, seaward, &d->leg, error));

    const uint32_t port = lattice_node_at(window, grid_offset(g, seaward[0]));
    const uint32_t sea = lattice_node_at(window, grid_offset(g, seaward[1]));
    if (!hw_tile_is_land(window->nodes[port].tile) || !hw_tile_is_water(window->nodes[sea].tile) ||
        is_lake(d, sea)) {
        return HW_OK;
    }
    for (size_t index = 1; index < d->leg.count; index++) {
        const uint32_t node = lattice_node_at(window, grid_offset(g, d->leg.items[index]));
        const uint32_t luck = place_hash(places_salt(view->world), PURPOSE_BORDERS, d->leg.items[index]);
        if (hw_tile_is_land(window->nodes[node].tile)) {
            lattice_visit_disc(window, node,
                               (lattice_steps(window, port, node) * (int)hash_below(luck, 3) + 1) /
                                   STEPS_PER_RING,
                               flood, d);
        }
    }
    return d->is_out_of_memory ? FAIL_MEMORY(error, "the ports") : HW_OK;
}

/* All are planned before any is dug, so that none depends on which others are near `wanted`. */
static hw_status dredge(dredging *d, hw_region wanted, hw_error *error)
{
    const zoom_view *view = d->view;
    const int margin = (3 << view->doublings) + REPAIR_REACH;
    const feature_set *routes = &view->given->features[FEATURE_sea_route];
    for (const feature *route = routes->list; route < END_OF(routes->list, routes->count); route++) {
        for (int is_last = 0; is_last < 2; is_last++) {
            const cell_id *ends = route->cells + (is_last ? route->cell_count - 2 : 0);
            if (cell_is_near(&view->world->grid, view_cell(view, ends[is_last]), wanted, margin)) {
                TRY(plan_inlet(d, ends, is_last, error));
            }
        }
    }
    return repaint(view->owned, d->edits, d->count, error);
}

hw_status ports_open(zoom_view *view, hw_region wanted, hw_error *error)
{
    dredging d = {.view = view, .tracer = tracer_new()};
    const hw_status status = d.tracer != NULL ? dredge(&d, wanted, error) : FAIL_MEMORY(error, "the ports");
    tracer_free(d.tracer);
    free(d.given.items);
    free(d.leg.items);
    free(d.edits);
    return status;
}
