/* Builds the new places in a copy of the world that shares its cells, and swaps them in once all is done. */
#include "places/adopt.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/edit/points.h"
#include "places/paint.h"
#include "places/places.h"
#include "places/trace.h"
#include "world/blocks.h"

static const feature_kind place_features[] = {FEATURE_town,     FEATURE_road,     FEATURE_sea_route,
                                              FEATURE_realm,    FEATURE_landmark, FEATURE_site,
                                              FEATURE_resource, FEATURE_start,    FEATURE_domain};

enum {
    ROWS_PER_TASK = 256,
    /* A patch of water may hold cells of land, up to this many patches from the coast. */
    COASTAL_PATCHES = 2
};

/* Among patches, a realm's nodes take in the water beside them and all that could rule its capital's cell. */
static void widen_realms(const settlement *s)
{
    const lattice *ground = &s->ground;
    for (int round = 0; round < COASTAL_PATCHES; round++) {
        uint32_t count = 0;
        for (uint32_t node = 0; node < ground->count; node++) {
            s->queue[count] = node;
            count += s->realm_of[node] != 0 && (ground->nodes[node].shores != 0 || !is_on_land(s, node));
        }
        for (uint32_t index = 0; index < count; index++) {
            const uint32_t node = s->queue[index];
            for (unsigned rest = ground->nodes[node].links | ground->nodes[node].shores; rest != 0;) {
                const uint32_t near = lattice_beside(ground, node, take_direction(&rest));
                s->realm_of[near] =
                    s->realm_of[near] == 0 && !is_on_land(s, near) ? s->realm_of[node] : s->realm_of[near];
            }
        }
    }
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    for (size_t index = 0; index < realms->count; index++) {
        const hw_offset seat = s->spots[HW_PLACE_TOWN].items[realms->items[index].town].cell;
        s->realm_of[ruling_node(ground, s->salt, seat)] = (uint16_t)(index + 1);
    }
}

/* A domain lists a realm's nodes by their cells. One of a single node lists it twice, to be a line. */
static hw_status add_domains(const settlement *s, hw_world *next, hw_error *error)
{
    const size_t count = s->spots[HW_PLACE_REALM].count;
    trail *domains = array_new(count + 1, sizeof *domains);
    bool ok = domains != NULL;
    for (uint32_t node = 0; ok && node < s->ground.count; node++) {
        if (s->realm_of[node] != 0 && s->ground.nodes[node].tile != HW_TILE_NONE) {
            const hw_offset at = lattice_cell(&s->ground, node);
            ok = trail_add(&domains[s->realm_of[node] - 1], grid_index(&next->grid, at.row, at.col));
        }
    }
    hw_status status = ok ? HW_OK : FAIL_MEMORY(error, "the realms");
    for (size_t index = 0; domains != NULL && index < count; index++) {
        trail *nodes = &domains[index];
        if (status == HW_OK && nodes->count == 1 && !trail_add(nodes, nodes->items[0])) {
            status = FAIL_MEMORY(error, "the realms");
        }
        if (status == HW_OK && nodes->count > 0) {
            const feature domain = {.cells = nodes->items,
                                    .cell_count = nodes->count,
                                    .attributes[DOMAIN_REALM] = (int64_t)index};
            status = world_add_feature(next, FEATURE_domain, &domain, error);
        }
        free(nodes->items);
    }
    free(domains);
    return status;
}

static int32_t realm_of_town(const settlement *s, const spot *town)
{
    return s->realm_of != NULL ? s->realm_of[ruling_node(&s->ground, s->salt, town->cell)] - 1 : -1;
}

static hw_status add_spots(const settlement *s, hw_place_type type, hw_world *next, hw_error *error)
{
    for (size_t index = 0; index < s->spots[type].count; index++) {
        const spot *planned = &s->spots[type].items[index];
        hw_place place = {.type = type,
                          .cell = planned->cell,
                          .kind = hw_place_kind(type, (size_t)planned->kind),
                          .name = planned->name,
                          .rank = planned->rank,
                          .capital = planned->town,
                          .width = planned->width};
        hw_world_place(s->world, type, planned->kept, &place);
        if (type == HW_PLACE_TOWN) {
            place.realm = realm_of_town(s, planned);
            place.kind = planned->kind == TOWN_CAPITAL ? hw_place_kind(type, TOWN_CAPITAL) : place.kind;
            place.rank = planned->rank;
        } else if (type == HW_PLACE_START) {
            place.nearby = planned->nearby;
            place.territory = planned->territory;
            place.width = s->wanted_gap;
        }
        uint32_t cell = 0;
        const feature added = place_to_feature(next, &place, &cell);
        TRY(world_add_feature(next, feature_of_place(type), &added, error));
    }
    return HW_OK;
}

typedef struct tracing {
    const settlement *s;
    hw_way_type type;
    tracer **tracers;
} tracing;

static hw_status trace_whole_way(void *context, task work)
{
    const tracing *job = context;
    trail *cells = &job->s->ways[job->type].items[work.index].cells;
    const trail waypoints = *cells;
    *cells = (trail){0};
    const hw_status status = trace_waypoints(job->tracers[work.worker], job->s->world, job->type,
                                             waypoints.items, waypoints.count, cells, work.error);
    free(waypoints.items);
    return status;
}

/* A sparse world keeps the waypoints, and any other the whole course. */
static hw_status add_ways(const settlement *s, hw_way_type type, hw_world *next, hw_error *error)
{
    const way_list *ways = &s->ways[type];
    if (s->ground.step > 1 && !world_is_sparse(s->world)) {
        tracing job = {.s = s, .type = type, .tracers = tracers_new(s->rt)};
        const hw_status status = job.tracers != NULL
                                     ? runtime_parallel(s->rt, ways->count, trace_whole_way, &job, error)
                                     : FAIL_MEMORY(error, "the roads");
        tracers_free(job.tracers);
        TRY(status);
    }

    const feature_kind kind = feature_of_way(type);
    const feature_set *old = &s->world->features[kind];
    for (size_t index = 0; index < old->count; index++) {
        TRY(old->list[index].made_by_user ? world_add_feature(next, kind, &old->list[index], error) : HW_OK);
    }
    for (const way *planned = ways->items; planned != NULL && planned < ways->items + ways->count;
         planned++) {
        const feature added = {.cells = planned->cells.items,
                               .cell_count = planned->cells.count,
                               .attributes[WAY_WIDTH] = planned->is_main};
        TRY(world_add_feature(next, kind, &added, error));
    }
    return HW_OK;
}

static hw_status paint_rows(void *context, task work)
{
    const hw_world *world = context;
    const int first_row = (int)work.index * ROWS_PER_TASK;
    const cell_window rows =
        world_window(world, (hw_region){first_row, 0, min_int(ROWS_PER_TASK, world->grid.rows - first_row),
                                        world->grid.cols});
    TRY(world->road != NULL ? paint_ways(world, PLANE_road, &rows, work.error) : HW_OK);
    return world->features[FEATURE_domain].count > 0 ? paint_realms(world, PLANE_realm, &rows, work.error)
                                                     : HW_OK;
}

/* Whether a world has features of a kind, or undo could bring some back. */
static bool has_had(const hw_world *world, feature_kind kind)
{
    return world->features[kind].count > 0 || edit_log_count_of(&world->edits, CHANGE_REMOVED, kind) > 0;
}

/* Gives a sparse world the planes that the features of `like` need. */
static hw_status set_fillers(hw_world *world, const hw_world *like, hw_error *error)
{
    if (world->road != NULL || has_had(like, FEATURE_road) || has_had(like, FEATURE_sea_route)) {
        TRY(world_set_filler(world, PLANE_road, paint_ways, error));
    }
    return world->realm != NULL || has_had(like, FEATURE_domain)
               ? world_set_filler(world, PLANE_realm, paint_realms, error)
               : HW_OK;
}

/* Gives any other world the planes that its features need, which it must lack. */
static hw_status make_planes(runtime *rt, hw_world *world, hw_error *error)
{
    const bool has_ways = world->features[FEATURE_road].count + world->features[FEATURE_sea_route].count > 0;
    const bool has_domains = world->features[FEATURE_domain].count > 0;
    TRY(has_ways ? world_add_plane(world, PLANE_road, error) : HW_OK);
    TRY(has_domains ? world_add_plane(world, PLANE_realm, error) : HW_OK);
    TRY(runtime_parallel(rt, (size_t)ceil_div(world->grid.rows, ROWS_PER_TASK), paint_rows, world, error));
    world_clear_features(world, FEATURE_domain);
    return HW_OK;
}

/* A file that was written from a sparse world has that world's waypoints. */
static hw_status fill_in_ways(hw_world *world, hw_way_type type, hw_error *error)
{
    const feature_set *ways = &world->features[feature_of_way(type)];
    trail course = {0};
    hw_status status = HW_OK;
    for (size_t index = 0; status == HW_OK && index < ways->count; index++) {
        feature whole = ways->list[index];
        status = way_course(world, type, index, &course, error);
        whole.cells = course.items;
        whole.cell_count = course.count;
        status = status == HW_OK ? world_replace_feature(world, feature_of_way(type), index, &whole, error)
                                 : status;
    }
    free(course.items);
    return status;
}

hw_status places_restore(runtime *rt, hw_world *world, hw_error *error)
{
    if (world_is_sparse(world)) {
        /* A source with no outline is a file, which has the planes. */
        return world_source(world)->outline != NULL ? set_fillers(world, world, error) : HW_OK;
    }
    if (!world_has_places(world) || world->is_partial) {
        return HW_OK;
    }
    world_clear_features(world, FEATURE_domain);
    for (hw_way_type type = HW_WAY_ROAD; lattice_step(world) > 1 && type <= HW_WAY_SEA_ROUTE; type++) {
        TRY(fill_in_ways(world, type, error));
    }
    return world->road == NULL ? make_planes(rt, world, error) : HW_OK;
}

static hw_status build(settlement *s, hw_world *next, hw_error *error)
{
    const bool has_domains = s->realm_of != NULL && (s->ground.step > 1 || world_is_sparse(next));
    if (s->realm_of != NULL && s->ground.step > 1) {
        widen_realms(s);
    }
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        TRY(add_spots(s, type, next, error));
    }
    TRY(add_ways(s, HW_WAY_ROAD, next, error));
    TRY(add_ways(s, HW_WAY_SEA_ROUTE, next, error));
    TRY(has_domains ? add_domains(s, next, error) : HW_OK);
    if (world_is_sparse(next)) {
        return HW_OK;
    }
    if (s->realm_of != NULL && !has_domains) {
        next->realm = s->realm_of;
        s->realm_of = NULL;
    }
    return make_planes(s->rt, next, error);
}

static void swap_places(hw_world *a, hw_world *b)
{
    for (const feature_kind *kind = place_features; kind < place_features + COUNT_OF(place_features);
         kind++) {
        const feature_set set = a->features[*kind];
        a->features[*kind] = b->features[*kind];
        b->features[*kind] = set;
    }
    for (plane_id id = PLANE_realm; id <= PLANE_road && !world_is_sparse(a); id++) {
        void *plane = a->planes[id];
        a->planes[id] = b->planes[id];
        b->planes[id] = plane;
    }
}

void places_clear(hw_world *world)
{
    for (size_t index = 0; index < COUNT_OF(place_features); index++) {
        world_clear_features(world, place_features[index]);
    }
    world_clear_features(world, FEATURE_removed_place);
    world_clear_features(world, FEATURE_removed_way);
    free(world->road);
    free(world->realm);
    world->road = NULL;
    world->realm = NULL;
}

static hw_world without_places(const hw_world *world)
{
    hw_world bare = *world;
    memset(bare.features, 0, sizeof bare.features);
    bare.road = NULL;
    bare.realm = NULL;
    return bare;
}

hw_status adopt_settlement(settlement *s, hw_world *world, hw_error *error)
{
    hw_world next = without_places(world);
    hw_status status = build(s, &next, error);
    status = status == HW_OK && world_is_sparse(world) ? set_fillers(world, &next, error) : status;
    if (status == HW_OK) {
        swap_places(world, &next);
    }
    places_clear(&next);
    return status;
}

static void take_features(edit_step *step, hw_world *next)
{
    for (size_t index = 0; index < COUNT_OF(place_features); index++) {
        edit_take_features(step, place_features[index], next);
    }
}

void adopt_settlement_in_step(settlement *s, edit_step *step)
{
    hw_world next = without_places(step->world);
    const bool is_built = step->status == HW_OK && edit_check(step, build(s, &next, step->error));
    if (is_built && !world_is_sparse(step->world)) {
        edit_take_plane(step, PLANE_realm, &next);
        edit_take_plane(step, PLANE_road, &next);
        take_features(step, &next);
    } else if (is_built && edit_check(step, set_fillers(step->world, &next, step->error))) {
        const refill edited = edit_begin_refill(step, 1U << PLANE_realm | 1U << PLANE_road);
        take_features(step, &next);
        edit_end_refill(step, &edited);
        repair_settled_cells(step, edited.changes, edited.count);
        free(edited.changes);
    }
    places_clear(&next);
}
