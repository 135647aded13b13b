/* Zoomed in, every place stands on its own cell, and a way passes through each of the cells that it had. */
#include "base/error.h"
#include "base/memory.h"
#include "generate/zoom/legs.h"
#include "generate/zoom/lesser.h"
#include "generate/zoom/places.h"
#include "places/paint.h"
#include "places/places.h"

typedef struct way_zoomer {
    zoom_view *view;
    way_filter near; /* In the given world. */
    bool is_all_read;
    tracer *tracer;
    trail leg, waypoints;
    size_t track_capacity;
} way_zoomer;

static int64_t size_zoomed(int64_t size, int doublings)
{
    const int64_t limited = clamp_int64(size, 0, INT64_C(1) << 48);
    return doublings >= 0 ? limited << doublings : limited > 0 ? ((limited - 1) >> -doublings) + 1 : 0;
}

feature place_zoomed(const zoom_view *view, feature_kind kind, const feature *given, const cell_id *cell)
{
    feature place = *given;
    int64_t *attributes = place.attributes;
    place.cells = cell;
    const int reach = reach_attribute(kind);
    if (reach >= 0 && attributes[reach] > 0) {
        attributes[reach] = max_int((int)clamp_int64(attributes[reach], 0, UINT8_MAX) + view->doublings, 1);
    }
    if (kind == FEATURE_realm) {
        const grid *g = &view->given->grid;
        const hw_offset label = {(int32_t)clamp_int64(attributes[REALM_ROW], 0, g->rows - 1),
                                 (int32_t)clamp_int64(attributes[REALM_COL], 0, g->cols - 1)};
        const hw_offset at = cell_zoomed(label, view->doublings, view->world);
        attributes[REALM_ROW] = at.row;
        attributes[REALM_COL] = at.col;
        attributes[REALM_WIDTH] = size_zoomed(attributes[REALM_WIDTH], view->doublings);
    } else if (kind == FEATURE_landmark) {
        attributes[LANDMARK_WIDTH] = size_zoomed(attributes[LANDMARK_WIDTH], view->doublings);
    } else if (kind == FEATURE_start) {
        attributes[START_TERRITORY] = size_zoomed(attributes[START_TERRITORY], 2 * view->doublings);
        attributes[START_WANTED_GAP] = size_zoomed(attributes[START_WANTED_GAP], view->doublings);
    }
    return place;
}

static hw_status copy_places(const zoom_view *view, hw_error *error)
{
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        const feature_set *set = &view->given->features[kind];
        for (size_t index = 0; hw_feature_kind_at(kind)->shape != HW_FEATURE_LINE &&
                               !feature_serves_districts(kind) && kind != FEATURE_fog && index < set->count;
             index++) {
            const feature *given = &set->list[index];
            const cell_id cell = given->cell_count > 0 ? view_cell(view, given->cells[0]) : 0;
            const feature place = place_zoomed(view, kind, given, &cell);
            TRY(world_add_feature(view->world, kind, &place, error));
        }
    }
    return HW_OK;
}

/* Where a step from a cell of the given world ends: on its neighbour, or if it leaves a crop, as near the
 * border as its ground goes. */
static hw_status end_of_step(const zoom_view *view, cell_id given, int direction, cell_id *out,
                             hw_error *error)
{
    const grid *g = &view->world->grid;
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours(&view->given->grid, given, around);
    const cell_id first = grid_index(&view->given->grid, world_own_region(view->given).row, 0);
    const bool leaves = around[direction] == NO_CELL || around[direction] < first;
    *out = view_cell(view, leaves ? given : around[direction]);

    cell_values start;
    TRY(leaves ? world_read_cell(view->cells, grid_offset(g, *out), &start, error) : HW_OK);
    cell_id cell = *out;
    for (int steps = 1; leaves && steps < 1 << view->doublings; steps++) {
        grid_neighbours(g, cell, around);
        if ((cell = around[direction]) == NO_CELL) {
            break;
        }
        cell_values here;
        TRY(world_read_cell(view->cells, grid_offset(g, cell), &here, error));
        const hw_tile tile = (hw_tile)here.of[PLANE_tile];
        *out = tile != HW_TILE_NONE && hw_tile_is_land(tile) == hw_tile_is_land(start.of[PLANE_tile]) ? cell
                                                                                                      : *out;
    }
    return HW_OK;
}

/* A crop's way ends on its last cell, and only the road plane says that it goes on. */
static hw_status add_way_out(way_zoomer *z, cell_id given, hw_error *error)
{
    const hw_world *crop = z->view->given;
    const hw_offset at = grid_offset(&crop->grid, given);
    const hw_region own = world_own_region(crop);
    if (!crop->is_crop || region_has(region_grown(own, -1), at)) {
        return HW_OK;
    }
    cell_values here;
    cell_id around[HW_DIRECTION_COUNT];
    TRY(world_read_cell(crop, at, &here, error));
    grid_neighbours(&crop->grid, given, around);
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const bool leaves =
            around[direction] == NO_CELL || around[direction] < grid_index(&crop->grid, own.row, 0);
        if (leaves && (here.of[PLANE_road] >> direction & 1)) {
            cell_id end = NO_CELL;
            TRY(end_of_step(z->view, given, direction, &end, error));
            return trail_go_to(&z->waypoints, end) ? HW_OK : FAIL_MEMORY(error, "the roads");
        }
    }
    return HW_OK;
}

static hw_status zoom_way(way_zoomer *z, hw_way_type type, const feature *given, hw_error *error)
{
    z->waypoints.count = 0;
    TRY(add_way_out(z, given->cells[0], error));
    for (const cell_id *ends = given->cells; ends + 1 < given->cells + given->cell_count; ends++) {
        const bool is_traced = z->is_all_read && leg_may_touch(&z->near, ends);
        TRY(is_traced ? trace_leg_in(z->tracer, z->view->given, type, ends, z->near.region, &z->leg, error)
                      : HW_OK);
        for (size_t index = 0; index < (is_traced ? z->leg.count : 2); index++) {
            if (!trail_go_to(&z->waypoints,
                             view_cell(z->view, is_traced ? z->leg.items[index] : ends[index]))) {
                return FAIL_MEMORY(error, "the roads");
            }
        }
    }
    TRY(add_way_out(z, given->cells[given->cell_count - 1], error));

    feature way = place_zoomed(z->view, feature_of_way(type), given, z->waypoints.items);
    way.cell_count = z->waypoints.count;
    return way.cell_count >= 2 ? world_add_feature(z->view->world, feature_of_way(type), &way, error) : HW_OK;
}

static hw_status add_track_step(way_zoomer *z, track_cell given, int direction, hw_error *error)
{
    hw_world *world = z->view->world;
    cell_id ends[2] = {view_cell(z->view, given.cell)};
    cell_values here;
    TRY(world_read_cell(z->view->given, grid_offset(&z->view->given->grid, given.cell), &here, error));
    if (!((here.of[PLANE_road] & given.bits) >> direction & 1)) {
        return HW_OK;
    }
    TRY(end_of_step(z->view, given.cell, direction, &ends[1], error));
    TRY(legs_search(z->tracer, z->view, hw_tile_is_land(here.of[PLANE_tile]) ? HW_WAY_ROAD : HW_WAY_SEA_ROUTE,
                    ends, &z->leg, error));

    track_list *tracks = &world->tracks;
    if (!array_reserve(&tracks->cells, &z->track_capacity, tracks->count + 2 * z->leg.count + 1,
                       sizeof *tracks->cells)) {
        return FAIL_MEMORY(error, "the tracks");
    }
    for (size_t index = 1; index < z->leg.count; index++) {
        const cell_id *step = &z->leg.items[index - 1];
        const int ahead = grid_direction(&world->grid, step[0], step[1]);
        tracks->cells[tracks->count++] = (track_cell){step[0], (uint8_t)(1U << ahead), given.type};
        tracks->cells[tracks->count++] =
            (track_cell){step[1], (uint8_t)(1U << opposite_of(ahead)), given.type};
    }
    return HW_OK;
}

/* A crop knows of tracks to places that it lacks. */
static hw_status zoom_tracks(way_zoomer *z, hw_error *error)
{
    const track_list *tracks = &z->view->given->tracks;
    for (const track_cell *track = tracks->cells; track < END_OF(tracks->cells, tracks->count); track++) {
        const bool is_near = cell_is_near(z->near.grid, track->cell, z->near.region, 0);
        for (int direction = 0; is_near && direction < HW_DIRECTION_COUNT; direction++) {
            TRY(add_track_step(z, *track, direction, error));
        }
    }
    return HW_OK;
}

static hw_status zoom_ways(way_zoomer *z, hw_region wanted, hw_error *error)
{
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        const feature_set *ways = &z->view->given->features[feature_of_way(type)];
        for (size_t index = 0; !ways_are_inherited(z->view) && index < ways->count; index++) {
            TRY(zoom_way(z, type, &ways->list[index], error));
        }
    }
    TRY(z->view->doublings > 0
            ? ports_open(z->view, region_grown(wanted, DISTRICT_SIDE + DISTRICT_MARGIN), error)
            : HW_OK);
    return zoom_tracks(z, error);
}

hw_status places_zoom_in(zoom_view *view, hw_region wanted, bool is_all_read, hw_error *error)
{
    enum {
        MARGIN = 3 /* Of the given world's cells: a step's leg strays by one. */
    };
    const hw_world *given = view->given;
    const int factor = 1 << view->doublings;
    const hw_offset first = cell_zoomed((hw_offset){wanted.row, wanted.col}, -view->doublings, given);
    const hw_region near = {first.row, first.col, wanted.rows / factor + 1, wanted.cols / factor + 1};
    const bool has_long_legs = !is_all_read && ways_have_waypoints(given) && !ways_are_inherited(view);
    view->leg_reach = (has_long_legs ? leg_reach(given) + 2 : 1) * factor + 1;
    view->is_reread =
        hw_world_way_count(given, HW_WAY_ROAD) + hw_world_way_count(given, HW_WAY_SEA_ROUTE) > 0;
    TRY(copy_places(view, error));

    way_zoomer z = {.view = view,
                    .near = way_filter_for(given, region_grown(near, MARGIN)),
                    .is_all_read = is_all_read,
                    .tracer = tracer_new()};
    const hw_status status =
        z.tracer != NULL ? zoom_ways(&z, wanted, error) : FAIL_MEMORY(error, "the roads");
    tracer_free(z.tracer);
    free(z.leg.items);
    free(z.waypoints.items);
    return status;
}
