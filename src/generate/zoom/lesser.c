/* Plans a view's districts, and hands each its part of the given world. */
#include "generate/zoom/lesser.h"

#include "base/error.h"
#include "generate/zoom/places.h"
#include "places/lesser/districts.h"
#include "places/lesser/listing.h"
#include "places/lesser/terms.h"
#include "places/namer.h"
#include "places/paint.h"
#include "places/places.h"
#include "places/trace.h"

enum {
    NEAR_GIVEN_CELLS = 3, /* Zoomed in, a step's leg strays by one. */
    NEAR_VIEW_CELLS = 2 * ZOOMED_OUT_REACH,
    IS_LESSER = HW_FEATURE_ATTRIBUTES - 1 /* No place uses this attribute. */
};

bool ways_are_inherited(const zoom_view *view)
{
    const district_plan plan = district_plan_of(view->given);
    return plan.step > 1 || world_has_lesser(view->given);
}

/* More of each type that the given world has, or was to have. */
static uint32_t added_types(const zoom_view *view)
{
    const hw_config *asked = &view->given->config;
    const int64_t wanted[] = {[HW_PLACE_TOWN] = asked->towns | asked->realms,
                              [HW_PLACE_SITE] = asked->sites,
                              [HW_PLACE_LANDMARK] = asked->landmarks,
                              [HW_PLACE_RESOURCE] = asked->resources};
    uint32_t types = 0;
    for (hw_place_type type = 0; view->doublings > 0 && type < COUNT_OF(wanted); type++) {
        hw_place first;
        const bool has_some = hw_world_place(view->given, type, 0, &first) && !first.is_users;
        types |= (uint32_t)(wanted[type] != 0 || has_some) << type;
    }
    return types;
}

/* The culture of a town is the one that its name sounds like. */
static hw_status add_hearths(const zoom_view *view, const namer *n, hw_error *error)
{
    const feature_set *towns = &view->world->features[FEATURE_town];
    const int reach = reach_attribute(FEATURE_town);
    for (size_t index = 0; index < min_size(towns->count, MOST_HEARTHS); index++) {
        const feature *town = &towns->list[index];
        if (town->attributes[reach] == 0 || towns->list->attributes[reach] != 0) {
            TRY(anchor_add(view->world, grid_offset(&view->world->grid, town->cells[0]), HW_PLACE_REALM,
                           (int64_t)namer_culture_of(n, town->name), error));
        }
    }
    return HW_OK;
}

/* A world whose file of names is lost gets built-in ones. */
static hw_status add_cultures(const zoom_view *view, hw_error *error)
{
    hw_config settings = view->given->config;
    namer n = {0};
    hw_status status = namer_begin(places_salt(view->given), &settings, &n, error);
    if (status != HW_OK && status != HW_ERROR_MEMORY) {
        settings.names = FILE_NONE;
        namer_free(&n);
        status = namer_begin(places_salt(view->given), &settings, &n, error);
    }
    status = status == HW_OK ? lesser_tongues_store(&settings, view->world, error) : status;
    status = status == HW_OK ? terms_inherit(view->given, view->world, error) : status;
    status = status == HW_OK ? add_hearths(view, &n, error) : status;
    namer_free(&n);
    return status;
}

hw_status lesser_plan(const zoom_view *view, hw_error *error)
{
    const district_plan plan = {.types = added_types(view), .density = view->given->config.place_density};
    if (plan.types == 0 && !ways_are_inherited(view)) {
        return HW_OK;
    }
    TRY(plan.types != 0 ? add_cultures(view, error) : HW_OK);
    TRY(district_plan_add(view->world, plan, error));
    TRY(districts_attach(view->world, NULL, false, error));
    return plan.types == 0 || districts_reserve_names(view->world) ? HW_OK : FAIL_MEMORY(error, "the names");
}

typedef struct bequest {
    const zoom_view *view;
    hw_region region; /* In the view. */
    hw_region near;   /* In the given world. */
    district *above;
    tracer *tracer;
    trail given, cells;
} bequest;

static hw_region region_in_given(const zoom_view *view, hw_region region)
{
    if (view->doublings >= 0) {
        const int shift = view->doublings;
        return region_grown((hw_region){region.row >> shift, region.col >> shift, (region.rows >> shift) + 1,
                                        (region.cols >> shift) + 1},
                            NEAR_GIVEN_CELLS);
    }
    const int factor = 1 << -view->doublings;
    region = region_grown(region, NEAR_VIEW_CELLS);
    return (hw_region){region.row * factor, region.col * factor, region.rows * factor, region.cols * factor};
}

/* Each stretch of `cells` that lie side by side becomes a passage. */
static bool add_passages(const bequest *b, hw_way_type type, const feature *like, bool is_track)
{
    const grid *g = &b->view->world->grid;
    const passage added = {.type = (uint8_t)type,
                           .role = ways_are_inherited(b->view) ? ROLE_LESSER : ROLE_LISTED,
                           .is_main = like->attributes[WAY_WIDTH] > 0,
                           .is_track = is_track,
                           .like = like};
    bool ok = true;
    for (size_t index = 0; ok && index < b->cells.count; index++) {
        const hw_offset at = grid_offset(g, b->cells.items[index]);
        const bool carries_on =
            index > 0 && grid_steps(g, grid_offset(g, b->cells.items[index - 1]), at) == 1;
        ok = (carries_on || district_add_passage(b->above, added)) && district_go_to(b->above, at);
    }
    return ok;
}

/* Zoomed in, each step of a way is a leg, and whatever is no step is far away or a gap. */
static hw_status trace_steps(bequest *b, const hw_world *given, hw_way_type type, const feature *way,
                             hw_error *error)
{
    TRY(trace_way_in(b->tracer, given, type, way, b->near, &b->given, error));
    trail leg = {0};
    hw_status status = HW_OK;
    b->cells.count = 0;
    for (const cell_id *step = b->given.items; status == HW_OK && step + 1 < b->given.items + b->given.count;
         step++) {
        leg.count = 0;
        if (cell_is_near(&given->grid, step[0], b->near, 0) &&
            grid_direction(&given->grid, step[0], step[1]) >= 0) {
            const cell_id ends[2] = {view_cell(b->view, step[0]), view_cell(b->view, step[1])};
            status = trace_leg_in(b->tracer, b->view->world, type, ends, b->region, &leg, error);
        }
        for (size_t index = 0; status == HW_OK && index < leg.count; index++) {
            status = trail_go_to(&b->cells, leg.items[index]) ? HW_OK : FAIL_MEMORY(error, "the roads");
        }
    }
    free(leg.items);
    return status;
}

static bool ends_at_a_site(const hw_world *world, const feature *way)
{
    const feature_set *sites = &world->features[FEATURE_site];
    bool found = false;
    for (const feature *site = sites->list; site < END_OF(sites->list, sites->count); site++) {
        found |= site->cells[0] == way->cells[0] || site->cells[0] == way->cells[way->cell_count - 1];
    }
    return found;
}

/* `from` has the ways of the given world if the view is zoomed in, and otherwise its own. */
static hw_status leave_ways(bequest *b, const hw_world *from, hw_way_type type, hw_error *error)
{
    const feature_kind kind = feature_of_way(type);
    const bool is_zoomed_in = b->view->doublings >= 0;
    const way_filter near =
        way_filter_for(is_zoomed_in ? from : b->view->world, is_zoomed_in ? b->near : b->region);
    feature_set *kept = &b->above->inherited[kind];
    const feature_set *ways = &from->features[kind];
    for (const feature *way = ways->list; way < END_OF(ways->list, ways->count); way++) {
        const feature zoomed = is_zoomed_in ? place_zoomed(b->view, kind, way, way->cells) : *way;
        TRY(!way_may_touch(&near, way) || feature_set_add(kept, &zoomed) ? HW_OK
                                                                         : FAIL_MEMORY(error, "the roads"));
    }
    for (const feature *way = kept->list; way < END_OF(kept->list, kept->count); way++) {
        TRY(is_zoomed_in ? trace_steps(b, from, type, way, error)
                         : trace_way_in(b->tracer, b->view->world, type, way, b->region, &b->cells, error));
        TRY(add_passages(b, type, way, is_zoomed_in && ends_at_a_site(from, way))
                ? HW_OK
                : FAIL_MEMORY(error, "the roads"));
    }
    return HW_OK;
}

static bool leave_places(const bequest *b, const hw_world *from, hw_place_type type)
{
    const zoom_view *view = b->view;
    const feature_kind kind = feature_of_place(type);
    feature_set *kept = &b->above->inherited[kind];
    const feature_set *places = &from->features[kind];
    bool ok = true;
    for (const feature *place = places->list; ok && place < END_OF(places->list, places->count); place++) {
        const cell_id cell = view->doublings >= 0 ? view_cell(view, place->cells[0]) : place->cells[0];
        const feature zoomed = view->doublings >= 0 ? place_zoomed(view, kind, place, &cell) : *place;
        ok = !region_has(b->region, grid_offset(&view->world->grid, cell)) || feature_set_add(kept, &zoomed);
    }
    for (feature *place = kept->list; ok && place < END_OF(kept->list, kept->count); place++) {
        ok =
            district_add_dweller(b->above, (dweller){.cell = grid_offset(&view->world->grid, place->cells[0]),
                                                     .type = (uint8_t)type,
                                                     .kind = (uint8_t)place_kind_find(type, place->subtype),
                                                     .is_listed = !place->attributes[IS_LESSER],
                                                     .like = place});
        place->attributes[IS_LESSER] = 0;
    }
    return ok;
}

static hw_status leave_all(bequest *b, const hw_world *from, hw_error *error)
{
    for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
        TRY(leave_places(b, from, type) ? HW_OK : FAIL_MEMORY(error, "the places"));
    }
    TRY(leave_ways(b, from, HW_WAY_ROAD, error));
    return ways_are_inherited(b->view) ? leave_ways(b, from, HW_WAY_SEA_ROUTE, error) : HW_OK;
}

static hw_status leave_what_matters(bequest *b, const hw_world *given, hw_error *error)
{
    hw_world thinned;
    world_copy_shell(b->view->world, &thinned);
    zoom_view draft_view = *b->view;
    draft_view.given = given;
    draft_view.world = &thinned;
    hw_status status = places_thin(&draft_view, b->region, error);
    status = status == HW_OK ? leave_all(b, &thinned, error) : status;
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        feature_set_free(&thinned.features[kind]);
    }
    return status;
}

static void mark_lesser(const hw_world *listing)
{
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        const feature_set *set = &listing->features[kind];
        for (size_t index = 0; (LESSER_PLACES >> kind & 1) && index < set->count; index++) {
            set->list[index].attributes[IS_LESSER] = index >= listing->unlisted->features[kind].count;
        }
    }
}

hw_status lesser_inherit(const hw_world *world, hw_region region, district *above, hw_error *error)
{
    const zoom_view *view = view_of(world);
    region = region_overlap(region, grid_region(&world->grid));
    bequest b = {view, region, region_in_given(view, region), above, tracer_new(), {0}, {0}};

    /* A level shows its greater places on the next one up too. */
    const int halvings = district_plan_of(view->given).step > 0 ? max_int(-view->doublings - 1, 0) : 0;
    const lesser_query wanted = {
        b.near, ceil_div(halvings, LEVEL_GAP) * LEVEL_GAP,
        view->doublings < 0 ? LESSER_KINDS & ~(1U << FEATURE_resource | 1U << FEATURE_site) : LESSER_KINDS};
    hw_world *listing = NULL;
    hw_status status = b.tracer != NULL ? listing_create(NULL, view->given, wanted, &listing, error)
                                        : FAIL_MEMORY(error, "the places");
    if (listing != NULL) {
        mark_lesser(listing);
    }
    const hw_world *given = listing != NULL ? listing : view->given;
    if (status == HW_OK) {
        status = view->doublings >= 0 ? leave_all(&b, given, error) : leave_what_matters(&b, given, error);
    }
    listing_free(listing);
    tracer_free(b.tracer);
    free(b.given.items);
    free(b.cells.items);
    return status;
}
