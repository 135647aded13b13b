/* Takes up ways from each hidden place back to the next junction, and on while that leaves a dead end. It
 * works on the ways' stored cells, so of a large world it traces only the legs at and beside the tracks. */
#include "places/tracks.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "hex/block_table.h"
#include "places/paint.h"
#include "places/places.h"
#include "places/trace.h"
#include "world/cells.h"

#define NO_VISIT UINT32_MAX

/* One cell of one way. Those of a way follow each other, and a leg joins each to the next. */
typedef struct visit {
    const feature *way;
    hw_way_type type;
    cell_id cell;
    uint32_t earlier; /* The visit to the same cell before this one, or NO_VISIT. */
    bool is_first, is_last;
    bool is_cut; /* Its leg is part of a track. */
} visit;

typedef struct station {
    uint32_t last_visit;
    bool has_hidden_site;
    bool has_end;        /* Of a way. */
    bool is_destination; /* A town, or a site that shows. */
} station;

typedef struct road_graph {
    world_memo memo;
    const hw_world *world;
    uint32_t types;
    way_filter filter;
    visit *visits;
    size_t visit_count, visit_capacity;
    block_table stations; /* By cell. */
    trail loose;          /* Cells that may have become dead ends. */

    /* The ends of each leg at a hidden site, and then whether it was traced. The rest is the same for any
     * region. */
    trail site_legs;

    trail cut_legs, course;
    block_table stubs, marks; /* A step_marks by cell: of tracks too short for a way, and of all. */
    tracer *tracer;
} road_graph;

/* Bits of the road plane. */
typedef struct step_marks {
    uint8_t cut, kept;
} step_marks;

static station *station_at(const road_graph *roads, cell_id cell)
{
    const uint32_t number = block_find(&roads->stations, cell);
    return number != NO_BLOCK ? block_at(&roads->stations, number) : NULL;
}

/* NULL if there is no memory. */
static station *obtain_station(road_graph *roads, cell_id cell)
{
    const size_t count_before = roads->stations.count;
    const uint32_t number = block_obtain(&roads->stations, cell);
    station *here = number != NO_BLOCK ? block_at(&roads->stations, number) : NULL;
    if (here != NULL && number == count_before) {
        here->last_visit = NO_VISIT;
    }
    return here;
}

static hw_status add_visit(road_graph *roads, visit added, hw_error *error)
{
    station *here = obtain_station(roads, added.cell);
    if (here == NULL || roads->visit_count == NO_VISIT ||
        !array_reserve(&roads->visits, &roads->visit_capacity, roads->visit_count + 1, sizeof added)) {
        return FAIL_MEMORY(error, "the tracks");
    }
    added.earlier = here->last_visit;
    here->has_end |= added.is_first || added.is_last;
    here->last_visit = (uint32_t)roads->visit_count;
    roads->visits[roads->visit_count++] = added;
    return HW_OK;
}

/* A road through a hidden site may come and go by the same cells, which only its traced legs show. */
static hw_status add_between(road_graph *roads, visit like, const cell_id ends[2], hw_error *error)
{
    const station *next = station_at(roads, ends[1]);
    const bool is_at_site =
        station_at(roads, ends[0])->has_hidden_site || (next != NULL && next->has_hidden_site);
    if (!is_at_site) {
        return HW_OK;
    }
    const bool is_near = leg_may_touch(&roads->filter, ends);
    trail *legs = &roads->site_legs;
    if (!(trail_add(legs, ends[0]) && trail_add(legs, ends[1]) && trail_add(legs, is_near))) {
        return FAIL_MEMORY(error, "the tracks");
    }
    if (!is_near) {
        return HW_OK;
    }
    const trail *course = &roads->course;
    TRY(trace_waypoints(roads->tracer, roads->world, like.type, ends, 2, &roads->course, error));
    const bool joins_ends = course->items[0] == ends[0] && course->items[course->count - 1] == ends[1];
    for (size_t index = 1; joins_ends && index + 1 < course->count; index++) {
        like.cell = course->items[index];
        TRY(add_visit(roads, like, error));
    }
    return HW_OK;
}

static hw_status add_way(road_graph *roads, hw_way_type type, const feature *way, hw_error *error)
{
    for (size_t index = 0; index < way->cell_count; index++) {
        visit added = {.way = way, .type = type, .cell = way->cells[index]};
        TRY(index > 0 ? add_between(roads, added, &way->cells[index - 1], error) : HW_OK);
        added.is_first = index == 0;
        added.is_last = index + 1 == way->cell_count;
        TRY(add_visit(roads, added, error));
    }
    return HW_OK;
}

static hw_status build_graph(road_graph *roads, uint32_t types, hw_error *error)
{
    const feature_set *features = roads->world->features;
    for (hw_place_type type = HW_PLACE_TOWN; type <= HW_PLACE_SITE; type++) {
        const feature_set *places = &features[feature_of_place(type)];
        for (size_t index = 0; index < places->count; index++) {
            station *here = obtain_station(roads, places->list[index].cells[0]);
            if (here == NULL) {
                return FAIL_MEMORY(error, "the tracks");
            }
            *((types >> type & 1) != 0 ? &here->has_hidden_site : &here->is_destination) = true;
        }
    }
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        for (size_t index = 0; index < features[feature_of_way(type)].count; index++) {
            TRY(add_way(roads, type, &features[feature_of_way(type)].list[index], error));
        }
    }
    return HW_OK;
}

/* The leg from a visit in a `heading` of 1 or -1, unless there is none or it is cut. */
static visit *leg_from(visit *from, int heading)
{
    visit *leg = heading > 0 ? (from->is_last ? NULL : from) : (from->is_first ? NULL : from - 1);
    return leg != NULL && !leg->is_cut ? leg : NULL;
}

/* The edges by which ways leave a crop from a cell. Its ways no longer show those. */
static int edges_out_of_crop(const hw_world *world, cell_id cell)
{
    if (!world->is_crop) {
        return 0;
    }
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours(&world->grid, cell, around);
    int edges = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const cell_id next = around[direction];
        edges |= next == NO_CELL || cell_tile(world, next) == HW_TILE_NONE ? 1 << direction : 0;
    }
    return edges & cell_road(world, cell);
}

/* The cells, up to 2, that uncut legs lead to from a station. Those of `ignored`, which may be NULL, do not
 * count. */
static int count_neighbours(const road_graph *roads, const station *here, const feature *ignored)
{
    cell_id neighbour = NO_CELL;
    for (uint32_t index = here->last_visit; index != NO_VISIT; index = roads->visits[index].earlier) {
        visit *from = &roads->visits[index];
        for (int heading = -1; from->way != ignored && heading <= 1; heading += 2) {
            if (leg_from(from, heading) == NULL) {
                continue;
            }
            if (neighbour != NO_CELL && neighbour != from[heading].cell) {
                return 2;
            }
            neighbour = from[heading].cell;
        }
    }
    return neighbour != NO_CELL;
}

typedef bool stop_test(const road_graph *roads, const visit *at);

static bool is_anywhere(const road_graph *roads, const visit *at)
{
    (void)roads;
    (void)at;
    return true;
}

/* Where a way meets the end of another. One that merely crosses does not count. */
static bool is_junction(const road_graph *roads, const visit *at)
{
    const station *here = station_at(roads, at->cell);
    return here->has_end || here->is_destination;
}

/* Where a way reaches a destination, or another way would be left hanging without it. */
static bool is_needed(const road_graph *roads, const visit *at)
{
    const station *here = station_at(roads, at->cell);
    return here->is_destination || count_neighbours(roads, here, at->way) == 1;
}

static bool cut_leg(road_graph *roads, visit *leg)
{
    leg->is_cut = true;
    return trail_add(&roads->cut_legs, (uint32_t)(leg - roads->visits));
}

/* Cuts a way on both sides of a visit. */
static bool cut_until(road_graph *roads, visit *start, stop_test *stops)
{
    bool ok = true;
    for (int heading = -1; heading <= 1; heading += 2) {
        visit *at = start;
        while (ok && leg_from(at, heading) != NULL && (at == start || !stops(roads, at))) {
            ok = cut_leg(roads, leg_from(at, heading));
            at += heading;
        }
        ok = ok && (at == start || trail_add(&roads->loose, at->cell));
    }
    return ok;
}

/* Cuts the stretch on which a way comes to a visit and goes back by the same cells, if there is one. */
static bool cut_detour(road_graph *roads, visit *turn)
{
    bool ok = true;
    visit *back = turn;
    visit *on = turn;
    while (ok && leg_from(back, -1) != NULL && leg_from(on, 1) != NULL && back[-1].cell == on[1].cell &&
           (on == turn || !is_needed(roads, on))) {
        ok = cut_leg(roads, --back) && cut_leg(roads, on++);
    }
    return ok && (on == turn || trail_add(&roads->loose, on->cell));
}

/* A user's way that ends or turns back at a hidden place was built to reach it, whatever else passes there.
 */
static bool cut_users_ways(road_graph *roads, cell_id cell)
{
    const station *here = station_at(roads, cell);
    if (here == NULL || here->is_destination) {
        return true;
    }
    bool ok = trail_add(&roads->loose, cell);
    for (uint32_t index = here->last_visit; ok && index != NO_VISIT; index = roads->visits[index].earlier) {
        visit *from = &roads->visits[index];
        if (from->way->made_by_user) {
            ok =
                from->is_first || from->is_last ? cut_until(roads, from, is_needed) : cut_detour(roads, from);
        }
    }
    return ok;
}

/* Whether one way ends at a station and no other is there. A traced way may double back through its own end.
 */
static bool is_lone_end(const road_graph *roads, const station *here)
{
    const feature *ending = NULL;
    int ends = 0;
    for (uint32_t index = here->last_visit; index != NO_VISIT; index = roads->visits[index].earlier) {
        visit *at = &roads->visits[index];
        if ((leg_from(at, 1) == NULL) != (leg_from(at, -1) == NULL)) {
            ending = at->way;
            ends++;
        }
    }
    return ends == 1 && count_neighbours(roads, here, ending) == 0;
}

/* Where ways run side by side to a dead end, they may be one that passes by, so they go a step at a time. */
static bool cut_if_dead_end(road_graph *roads, cell_id cell)
{
    const station *here = station_at(roads, cell);
    const bool is_lone = is_lone_end(roads, here);
    const bool is_dead_end = is_lone || count_neighbours(roads, here, NULL) == 1;
    if (!is_dead_end || here->is_destination || edges_out_of_crop(roads->world, cell) != 0) {
        return true;
    }
    bool ok = true;
    for (uint32_t index = here->last_visit; ok && index != NO_VISIT; index = roads->visits[index].earlier) {
        ok = cut_until(roads, &roads->visits[index], is_lone ? is_junction : is_anywhere);
    }
    return ok;
}

static bool mark(block_table *table, cell_id cell, int bits, bool is_cut)
{
    const uint32_t number = is_cut ? block_obtain(table, cell) : block_find(table, cell);
    if (number != NO_BLOCK) {
        step_marks *marks = block_at(table, number);
        *(is_cut ? &marks->cut : &marks->kept) |= (uint8_t)bits;
    }
    return number != NO_BLOCK || !is_cut;
}

static bool cut_tracks(road_graph *roads, uint32_t types)
{
    const hw_world *world = roads->world;
    bool ok = true;
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        const feature_set *places = &world->features[feature_of_place(type)];
        for (size_t index = 0; ok && (types >> type & 1) != 0 && index < places->count; index++) {
            const cell_id cell = places->list[index].cells[0];
            /* A track that leaves a crop at once is too short to be among its ways. */
            const int leaving = type == HW_PLACE_SITE ? edges_out_of_crop(world, cell) : 0;
            const bool is_stub =
                __builtin_popcount((unsigned)leaving) == 1 && leaving == cell_road(world, cell);
            ok = cut_users_ways(roads, cell) && (!is_stub || mark(&roads->stubs, cell, leaving, true));
        }
    }
    while (ok && roads->loose.count > 0) {
        ok = cut_if_dead_end(roads, roads->loose.items[--roads->loose.count]);
    }
    return ok;
}

static bool visit_may_touch(const way_filter *filter, const visit *leg)
{
    return leg_may_touch(filter, (const cell_id[2]){leg[0].cell, leg[1].cell});
}

static hw_status mark_leg(road_graph *roads, const visit *leg, hw_error *error)
{
    const cell_id ends[2] = {leg[0].cell, leg[1].cell};
    TRY(trace_leg_in(roads->tracer, roads->world, leg->type, ends, roads->filter.region, &roads->course,
                     error));

    const int main_bit = leg->way->attributes[WAY_WIDTH] > 0 ? HW_MAIN_ROAD : 0;
    for (size_t index = 1; index < roads->course.count; index++) {
        const cell_id *step = &roads->course.items[index - 1];
        const int direction = grid_direction(&roads->world->grid, step[0], step[1]);
        if (direction >= 0 &&
            !(mark(&roads->marks, step[0], 1 << direction | main_bit, leg->is_cut) &&
              mark(&roads->marks, step[1], 1 << opposite_of(direction) | main_bit, leg->is_cut))) {
            return FAIL_MEMORY(error, "the tracks");
        }
    }
    return HW_OK;
}

/* Whether a kept leg may share cells with a track. A single step is as quickly marked as tested. */
static bool may_meet_track(const road_graph *roads, const visit *leg)
{
    const grid *g = &roads->world->grid;
    const hw_offset from = grid_offset(g, leg[0].cell);
    const hw_offset to = grid_offset(g, leg[1].cell);
    bool meets = grid_steps(g, from, to) <= 1;
    const way_filter near = way_filter_for(roads->world, region_spanning(g, from, to, roads->filter.reach));
    for (size_t index = 0; !meets && index < roads->cut_legs.count; index++) {
        meets = visit_may_touch(&near, &roads->visits[roads->cut_legs.items[index]]);
    }
    return meets;
}

static hw_status mark_legs(road_graph *roads, hw_error *error)
{
    block_table_clear(&roads->marks);
    for (size_t index = 0; index < roads->stubs.count; index++) {
        const step_marks *stub = block_at(&roads->stubs, index);
        if (!mark(&roads->marks, roads->stubs.keys[index], stub->cut, true)) {
            return FAIL_MEMORY(error, "the tracks");
        }
    }
    for (size_t index = 0; index < roads->cut_legs.count; index++) {
        const visit *leg = &roads->visits[roads->cut_legs.items[index]];
        TRY(visit_may_touch(&roads->filter, leg) ? mark_leg(roads, leg, error) : HW_OK);
    }
    for (size_t index = 0; roads->marks.count > 0 && index < roads->visit_count; index++) {
        const visit *leg = &roads->visits[index];
        if (!leg->is_last && !leg->is_cut && visit_may_touch(&roads->filter, leg) &&
            may_meet_track(roads, leg)) {
            TRY(mark_leg(roads, leg, error));
        }
    }
    return HW_OK;
}

static int by_cell(const void *left, const void *right)
{
    const track_cell *a = left;
    const track_cell *b = right;
    return a->cell != b->cell   ? (a->cell > b->cell) - (a->cell < b->cell)
           : a->type != b->type ? a->type - b->type
                                : a->bits - b->bits;
}

/* A crop's ways do not say where they lead beyond it, so it has its tracks from the whole. */
static bool list_cells(road_graph *roads, uint32_t types, track_list *out)
{
    const track_list *inherited = &roads->world->tracks;
    out->cells = array_new(roads->marks.count + inherited->count + 1, sizeof *out->cells);
    if (out->cells == NULL) {
        return false;
    }
    size_t count = 0;
    for (; count < roads->marks.count; count++) {
        const step_marks *marks = block_at(&roads->marks, count);
        out->cells[count] = (track_cell){.cell = roads->marks.keys[count],
                                         .bits = marks->kept != 0 ? marks->cut & ~marks->kept : UINT8_MAX};
    }
    for (size_t index = 0; index < inherited->count; index++) {
        if ((types >> inherited->cells[index].type & 1) != 0) {
            out->cells[count++] = inherited->cells[index];
        }
    }

    qsort(out->cells, count, sizeof *out->cells, by_cell);
    for (size_t index = 0; index < count; index++) {
        if (out->count > 0 && out->cells[out->count - 1].cell == out->cells[index].cell) {
            out->cells[out->count - 1].bits |= out->cells[index].bits;
        } else {
            out->cells[out->count++] = out->cells[index];
        }
    }
    return true;
}

static void free_graph(world_memo *memo)
{
    road_graph *roads = (road_graph *)memo;
    if (roads == NULL) {
        return;
    }
    tracer_free(roads->tracer);
    block_table_free(&roads->stations);
    block_table_free(&roads->stubs);
    block_table_free(&roads->marks);
    free(roads->visits);
    free(roads->loose.items);
    free(roads->site_legs.items);
    free(roads->cut_legs.items);
    free(roads->course.items);
    free(roads);
}

static _Atomic(world_memo *) *memo_for(const hw_world *world, uint32_t types)
{
    return &((hw_world *)world)->memos[__builtin_ctz(types) % WORLD_MEMOS];
}

static bool serves(const road_graph *roads, uint32_t types, const way_filter *filter)
{
    bool is_same = roads != NULL && roads->types == types;
    for (size_t index = 0; is_same && index < roads->site_legs.count; index += 3) {
        const cell_id *leg = &roads->site_legs.items[index];
        is_same = leg_may_touch(filter, leg) == (leg[2] != 0);
    }
    return is_same;
}

/* Takes the world's last graph, if that serves. `*out` always needs freeing or putting back. */
static hw_status obtain_graph(const hw_world *world, uint32_t types, hw_region region, road_graph **out,
                              hw_error *error)
{
    const way_filter filter = way_filter_for(world, region);
    road_graph *roads = *out = (road_graph *)atomic_exchange(memo_for(world, types), NULL);
    if (serves(roads, types, &filter)) {
        roads->filter = filter;
        return HW_OK;
    }

    free_graph((world_memo *)roads);
    roads = *out = array_new(1, sizeof *roads);
    if (roads == NULL) {
        return FAIL_MEMORY(error, "the tracks");
    }
    *roads = (road_graph){.memo.destroy = free_graph,
                          .world = world,
                          .types = types,
                          .filter = filter,
                          .stations.block_bytes = sizeof(station),
                          .stubs.block_bytes = sizeof(step_marks),
                          .marks.block_bytes = sizeof(step_marks),
                          .tracer = tracer_new()};
    TRY(roads->tracer != NULL ? build_graph(roads, types, error) : FAIL_MEMORY(error, "the tracks"));
    return cut_tracks(roads, types) ? HW_OK : FAIL_MEMORY(error, "the tracks");
}

hw_status tracks_find(const hw_world *world, uint32_t types, hw_region region, track_list *out,
                      hw_error *error)
{
    *out = (track_list){0};
    types &= TRACKED_TYPES;
    if (types == 0 || !world_has_plane(world, PLANE_road)) {
        return HW_OK;
    }

    road_graph *roads = NULL;
    hw_status status = obtain_graph(world, types, region, &roads, error);
    status = status == HW_OK ? mark_legs(roads, error) : status;
    if (status == HW_OK && !list_cells(roads, types, out)) {
        status = FAIL_MEMORY(error, "the tracks");
    }
    free_graph(status == HW_OK ? atomic_exchange(memo_for(world, types), &roads->memo) : (world_memo *)roads);
    return status;
}
