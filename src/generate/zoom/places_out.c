/* Zoomed out, a place stays if it ranks high enough and no greater one crowds it. That is settled for the
 * whole world without reading a cell; only those near the wanted cells then look for their ground. */
#include "base/error.h"
#include "base/memory.h"
#include "generate/zoom/fog.h"
#include "generate/zoom/lesser.h"
#include "generate/zoom/places.h"
#include "hex/block_table.h"
#include "places/kinds.h"
#include "places/paint.h"
#include "places/places.h"
#include "places/realm_traits.h"
#include "places/trace.h"

enum {
    SNAP_RINGS = 2, /* How far a place or a waypoint may move to its ground. */
    LEAST_LANDMARK_WIDTH = 2,
    MOST_HALVINGS_FOR_TOWNS = 2,
    MOST_KEPT_CELLS =
        1 << 22 /* Of a view that is read whole, and whose blocks may as well be made at once. */
};

/* The least steps from a town to a greater one, by its rank. */
static const int town_gaps[LOWEST_RANK + 1] = {1, 2, 3, 3};

/* Earlier kinds win a cell. */
static const feature_kind point_kinds[] = {FEATURE_town,     FEATURE_start,    FEATURE_site,
                                           FEATURE_landmark, FEATURE_resource, FEATURE_harbor};

typedef struct candidate {
    int precedence; /* Lower goes first. */
    feature_kind kind;
    size_t index;
    cell_id cell; /* In the view; NO_CELL once it is left out. */
} candidate;

typedef struct thinning {
    zoom_view *view;
    hw_region wanted;
    bool is_draft;  /* It is for a district, and changes no cell. */
    bool keeps_all; /* The view is no coarser than the world that was first made. */
    candidate *candidates;
    size_t count, capacity;
    block_table towns, taken; /* The view's cells. */
    block_table chosen;       /* The given world's cells of the places that matter. */
    block_table stops;        /* The view's cells of those, and of the ends of ways. */
    lattice window;
    trail course, waypoints;
} thinning;

static bool has_key(const block_table *set, uint64_t key)
{
    return block_find(set, key) != NO_BLOCK;
}

static hw_status add_key(block_table *set, uint64_t key, hw_error *error)
{
    return block_obtain(set, key) != NO_BLOCK ? HW_OK : FAIL_MEMORY(error, "the places");
}

static int rank_of(feature_kind kind, const feature *place)
{
    const int64_t rank = kind == FEATURE_town     ? place->attributes[TOWN_RANK]
                         : kind == FEATURE_start  ? TOWN_CITY
                         : kind == FEATURE_harbor ? LOWEST_RANK
                                                  : place->attributes[PLACE_RANK];
    return (int)clamp_int64(rank, 0, LOWEST_RANK);
}

/* 0 for a feature that goes by its rank. */
static int64_t reach_of(feature_kind kind, const feature *given)
{
    return reach_attribute(kind) >= 0 && !given->made_by_user ? given->attributes[reach_attribute(kind)] : 0;
}

static bool matters(const thinning *t, feature_kind kind, const feature *place)
{
    if (reach_of(kind, place) > 0) {
        return reach_of(kind, place) >= reach_of_halvings(-t->view->doublings);
    }
    if (t->keeps_all || place->made_by_user) {
        return true;
    }
    const int lowest = -t->view->world->zoom <= MOST_HALVINGS_FOR_TOWNS ? TOWN_TOWN : TOWN_CITY;
    const bool is_seen = kind != FEATURE_landmark ||
                         place->attributes[LANDMARK_WIDTH] >= LEAST_LANDMARK_WIDTH << -t->view->doublings;
    return is_seen && rank_of(kind, place) <= lowest;
}

static int by_precedence(const void *left, const void *right)
{
    const candidate *a = left;
    const candidate *b = right;
    return a->precedence != b->precedence ? a->precedence - b->precedence
                                          : (a->index > b->index) - (a->index < b->index);
}

static int by_index(const void *left, const void *right)
{
    const candidate *a = left;
    const candidate *b = right;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : (a->index > b->index) - (a->index < b->index);
}

/* Capitals come first, then a user's places, then the others by kind and rank. */
static hw_status list_candidates(thinning *t, hw_error *error)
{
    const int ranks = LOWEST_RANK + 1;
    for (int order = 0; order < (int)COUNT_OF(point_kinds); order++) {
        const feature_kind kind = point_kinds[order];
        const feature_set *set = &t->view->given->features[kind];
        for (size_t index = 0; index < set->count; index++) {
            const feature *place = &set->list[index];
            const int rank = rank_of(kind, place);
            const int tier = kind == FEATURE_town && rank == TOWN_CAPITAL ? 0 : place->made_by_user ? 1 : 2;
            if (!matters(t, kind, place)) {
                continue;
            }
            if (!array_reserve(&t->candidates, &t->capacity, t->count + 1, sizeof *t->candidates)) {
                return FAIL_MEMORY(error, "the places");
            }
            t->candidates[t->count++] =
                (candidate){(tier * (int)COUNT_OF(point_kinds) + order) * ranks + rank, kind, index,
                            view_cell(t->view, place->cells[0])};
        }
    }
    return HW_OK;
}

static const feature *given_place(const thinning *t, const candidate *c)
{
    return &t->view->given->features[c->kind].list[c->index];
}

static bool is_crowded(const thinning *t, const candidate *town)
{
    const grid *g = &t->view->world->grid;
    const feature *place = given_place(t, town);
    const int rings = t->keeps_all || place->made_by_user || reach_of(FEATURE_town, place) > 0
                          ? 0
                          : town_gaps[rank_of(FEATURE_town, place)] - 1;
    const hw_offset at = grid_offset(g, town->cell);
    for (int row = at.row - rings; row <= at.row + rings; row++) {
        for (int col = at.col - rings; col <= at.col + rings; col++) {
            const hw_offset near = {row, g->wrap ? floor_mod(col, g->cols) : col};
            if (grid_contains(g, near.row, near.col) && grid_steps(g, at, near) <= rings &&
                has_key(&t->towns, grid_index(g, near.row, near.col))) {
                return true;
            }
        }
    }
    return false;
}

static hw_status choose_places(thinning *t, hw_error *error)
{
    for (candidate *c = t->candidates; c < END_OF(t->candidates, t->count); c++) {
        if (c->kind == FEATURE_town && is_crowded(t, c)) {
            c->cell = NO_CELL;
            continue;
        }
        TRY(c->kind == FEATURE_town ? add_key(&t->towns, c->cell, error) : HW_OK);
        TRY(add_key(&t->chosen, given_place(t, c)->cells[0], error));
        TRY(add_key(&t->stops, c->cell, error));
    }
    return HW_OK;
}

typedef struct ground_search {
    const lattice *window;
    uint32_t tiles, node;
    int steps;
} ground_search;

static void try_node(void *context, uint32_t node, int steps)
{
    ground_search *search = context;
    if (steps < search->steps && tile_is_in(search->tiles, search->window->nodes[node].tile)) {
        search->node = node;
        search->steps = steps;
    }
}

/* Moves `*cell` to the nearest with one of `tiles`, or to NO_CELL. */
static hw_status snap(thinning *t, uint32_t tiles, cell_id *cell, hw_error *error)
{
    if (t->view->is_rough) {
        return HW_OK;
    }
    const hw_world *world = t->view->world;
    const hw_offset at = grid_offset(&world->grid, *cell);
    TRY(lattice_window(world, region_around(at, SNAP_RINGS), AS_GENERATED, &t->window, error));
    ground_search search = {&t->window, tiles, NO_NODE, SNAP_RINGS + 1};
    lattice_visit_disc(&t->window, lattice_node_at(&t->window, at), SNAP_RINGS, try_node, &search);
    const hw_offset found = search.node != NO_NODE ? lattice_cell(&t->window, search.node) : at;
    *cell = search.node != NO_NODE ? grid_index(&world->grid, found.row, found.col) : NO_CELL;
    return HW_OK;
}

static uint32_t ground_of(feature_kind kind, const feature *place)
{
    const int landmark = kind == FEATURE_landmark ? place_kind_find(HW_PLACE_LANDMARK, place->subtype) : -1;
    if (kind == FEATURE_harbor || landmark == LANDMARK_SEA || landmark == LANDMARK_LAKE) {
        return TILES_WATER;
    }
    return kind == FEATURE_resource || (kind == FEATURE_landmark && landmark < 0) ? TILES_LAND | TILES_WATER
                                                                                  : TILES_LAND;
}

static hw_status land_places(thinning *t, hw_error *error)
{
    for (candidate *c = t->candidates; c < END_OF(t->candidates, t->count); c++) {
        if (c->cell == NO_CELL || !cell_is_near(&t->view->world->grid, c->cell, t->wanted, SNAP_RINGS)) {
            c->cell = NO_CELL;
            continue;
        }
        TRY(snap(t, ground_of(c->kind, given_place(t, c)), &c->cell, error));
        const uint64_t key = c->cell * FEATURE_KIND_COUNT + (t->keeps_all ? c->kind : 0);
        c->cell = c->cell == NO_CELL || has_key(&t->taken, key) ? NO_CELL : c->cell;
        TRY(c->cell != NO_CELL ? add_key(&t->taken, key, error) : HW_OK);
    }
    return HW_OK;
}

/* A town keeps its realm, though its cell stands for land on both sides of a border. */
static hw_status join_realm(thinning *t, const candidate *c, hw_error *error)
{
    hw_world *world = t->view->world;
    const feature_set *realms = &world->features[FEATURE_realm];
    const int64_t realm = given_place(t, c)->attributes[TOWN_REALM];
    for (size_t index = 0; index < realms->count; index++) {
        if (t->view->given->features[FEATURE_realm].list[index].attributes[REALM_CAPITAL] ==
            (int64_t)c->index) {
            realms->list[index].attributes[REALM_CAPITAL] = (int64_t)world->features[FEATURE_town].count;
        }
    }
    const changed_value change = {c->cell, PLANE_realm, (uint32_t)(realm + 1)};
    return world_has_plane(world, PLANE_realm) && !t->is_draft ? world_restore_change(world, change, error)
                                                               : HW_OK;
}

static hw_status add_places(thinning *t, hw_error *error)
{
    const zoom_view *view = t->view;
    const feature_set *realms = &view->given->features[FEATURE_realm];
    for (size_t index = 0; index < realms->count; index++) {
        feature realm = place_zoomed(view, FEATURE_realm, &realms->list[index], realms->list[index].cells);
        realm.attributes[REALM_CAPITAL] = -1;
        TRY(world_add_feature(view->world, FEATURE_realm, &realm, error));
        TRY(realm_traits_add(view->world, index, realm_traits_of(view->given, index), error));
    }
    for (const candidate *c = t->candidates; c < END_OF(t->candidates, t->count); c++) {
        if (c->cell != NO_CELL) {
            const feature place = place_zoomed(view, c->kind, given_place(t, c), &c->cell);
            TRY(c->kind == FEATURE_town ? join_realm(t, c, error) : HW_OK);
            TRY(world_add_feature(view->world, c->kind, &place, error));
            TRY(t->is_draft ? HW_OK : fog_follow_place(view, c->kind, given_place(t, c), c->cell, error));
        }
    }
    return HW_OK;
}

/* Any but a main road must join two places that stay, so no track betrays a site that was left out. */
static bool way_matters(const thinning *t, feature_kind kind, const feature *way)
{
    if (reach_of(kind, way) > 0) {
        return matters(t, kind, way);
    }
    return t->keeps_all || way->attributes[WAY_WIDTH] > 0 ||
           (has_key(&t->chosen, way->cells[0]) && has_key(&t->chosen, way->cells[way->cell_count - 1]));
}

/* The view's cells that a way passes, less those that it only brushes, unless another needs them. */
static hw_status shrink_course(thinning *t, const feature *way, hw_error *error)
{
    const grid *g = &t->view->world->grid;
    trail *course = &t->course;
    course->count = 0;
    for (size_t index = 0; index < way->cell_count; index++) {
        const cell_id cell = view_cell(t->view, way->cells[index]);
        while (course->count >= 2 && !has_key(&t->stops, course->items[course->count - 1]) &&
               grid_steps(g, grid_offset(g, course->items[course->count - 2]), grid_offset(g, cell)) <= 1) {
            course->count--;
        }
        if (!trail_go_to(course, cell)) {
            return FAIL_MEMORY(error, "the roads");
        }
    }
    return HW_OK;
}

/* Waypoints with no ground near are dropped, so a leg may span any part of the way. */
static bool may_cross_wanted(const thinning *t)
{
    const grid *g = &t->view->world->grid;
    hw_offset least = {g->rows, g->cols};
    hw_offset most = {0, 0};
    for (size_t index = 0; index < t->course.count; index++) {
        const hw_offset at = grid_offset(g, t->course.items[index]);
        least = (hw_offset){min_int(least.row, at.row), min_int(least.col, at.col)};
        most = (hw_offset){max_int(most.row, at.row), max_int(most.col, at.col)};
    }
    hw_region box = {least.row, least.col, most.row - least.row + 1, most.col - least.col + 1};
    box = g->wrap ? (hw_region){box.row, 0, box.rows, g->cols} : box;
    const hw_region shared = region_overlap(region_grown(box, t->view->leg_reach + SNAP_RINGS), t->wanted);
    return shared.rows > 0 && shared.cols > 0;
}

static hw_status add_way(thinning *t, hw_way_type type, const feature *given, hw_error *error)
{
    TRY(shrink_course(t, given, error));
    t->waypoints.count = 0;
    const size_t count = may_cross_wanted(t) ? t->course.count : 0;
    for (size_t index = 0; index < count; index++) {
        const bool is_port = (index == 0 && has_key(&t->chosen, given->cells[0])) ||
                             (index + 1 == count && has_key(&t->chosen, given->cells[given->cell_count - 1]));
        cell_id cell = t->course.items[index];
        TRY(snap(t, type == HW_WAY_ROAD || is_port ? TILES_LAND : TILES_WATER, &cell, error));
        if (cell != NO_CELL && !trail_go_to(&t->waypoints, cell)) {
            return FAIL_MEMORY(error, "the roads");
        }
    }
    feature way = place_zoomed(t->view, feature_of_way(type), given, t->waypoints.items);
    way.cell_count = t->waypoints.count;
    return way.cell_count >= 2 ? world_add_feature(t->view->world, feature_of_way(type), &way, error) : HW_OK;
}

static hw_status add_stops(thinning *t, hw_way_type type, const feature *way, hw_error *error)
{
    (void)type;
    TRY(add_key(&t->stops, view_cell(t->view, way->cells[0]), error));
    return add_key(&t->stops, view_cell(t->view, way->cells[way->cell_count - 1]), error);
}

static hw_status visit_ways(thinning *t,
                            hw_status (*visit)(thinning *, hw_way_type, const feature *, hw_error *),
                            hw_error *error)
{
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        const feature_set *ways = &t->view->given->features[feature_of_way(type)];
        for (const feature *way = ways->list; way < END_OF(ways->list, ways->count); way++) {
            TRY(way_matters(t, feature_of_way(type), way) ? visit(t, type, way, error) : HW_OK);
        }
    }
    return HW_OK;
}

static void sort_candidates(thinning *t, int (*compare)(const void *, const void *))
{
    if (t->count > 0) {
        qsort(t->candidates, t->count, sizeof *t->candidates, compare);
    }
}

static hw_status thin(thinning *t, hw_error *error)
{
    TRY(list_candidates(t, error));
    sort_candidates(t, by_precedence);
    TRY(choose_places(t, error));
    TRY(land_places(t, error));
    sort_candidates(t, by_index);
    TRY(add_places(t, error));
    if (!t->is_draft && ways_are_inherited(t->view)) {
        return HW_OK;
    }
    TRY(visit_ways(t, add_stops, error));
    return visit_ways(t, add_way, error);
}

static hw_status thin_into(zoom_view *view, hw_region wanted, bool is_draft, hw_error *error)
{
    const block_table empty = {.block_bytes = 1};
    thinning t = {view,           wanted,         is_draft,        .keeps_all = view->world->zoom >= 0,
                  .towns = empty, .taken = empty, .chosen = empty, .stops = empty};
    const hw_status status = thin(&t, error);
    free(t.candidates);
    block_table_free(&t.towns);
    block_table_free(&t.taken);
    block_table_free(&t.chosen);
    block_table_free(&t.stops);
    lattice_free(&t.window);
    free(t.course.items);
    free(t.waypoints.items);
    return status;
}

hw_status places_thin(zoom_view *view, hw_region wanted, hw_error *error)
{
    return thin_into(view, wanted, true, error);
}

hw_status places_zoom_out(zoom_view *view, hw_region wanted, hw_error *error)
{
    const hw_world *given = view->given;
    const uint64_t cells = grid_cell_count(&view->world->grid);
    view->leg_reach = ways_are_inherited(view) ? ZOOMED_OUT_REACH
                                               : (leg_reach(given) >> -view->doublings) + 2 * SNAP_RINGS + 1;
    view->is_reread = world_has_places(given) && cells <= MOST_KEPT_CELLS &&
                      2 * (uint64_t)wanted.rows * (uint64_t)wanted.cols > cells;
    return thin_into(view, wanted, false, error);
}
