/* Traces the ways that a world has, and finds courses for new ones. */
#include "places/trace.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/leg_memo.h"
#include "places/lesser/indexes.h"
#include "places/lesser/plan.h"
#include "places/places.h"
#include "places/settlement.h"
#include "world/recipes.h"

tracer *tracer_new(void)
{
    return array_new(1, sizeof(tracer));
}

void tracer_free(tracer *t)
{
    if (t != NULL) {
        held_districts_release(&t->districts);
        lattice_free(&t->window);
        frontier_free(&t->frontier);
        free(t->tolls);
        free(t->nodes.items);
        free(t->leg.items);
        free(t);
    }
}

tracer **tracers_new(const runtime *rt)
{
    const size_t count = (size_t)runtime_threads(rt);
    tracer **tracers = array_new(count + 1, sizeof(tracer *));
    for (size_t worker = 0; tracers != NULL && worker < count; worker++) {
        tracers[worker] = tracer_new();
        if (tracers[worker] == NULL) {
            tracers_free(tracers);
            return NULL;
        }
    }
    return tracers;
}

void tracers_free(tracer **tracers)
{
    for (size_t worker = 0; tracers != NULL && tracers[worker] != NULL; worker++) {
        tracer_free(tracers[worker]);
    }
    free(tracers);
}

static bool has_trunks(const hw_world *world)
{
    return district_plan_of(world).step > 1;
}

/* A plan on cells has none, whatever the world was before it was settled. */
static bool follows_recipes(const hw_world *world)
{
    return world->recipes != NULL && world->unlisted == NULL && district_plan_of(world).step == 0 &&
           world->recipes->waypoint_step(world) > 1;
}

bool ways_have_waypoints(const hw_world *world)
{
    return has_trunks(world) || follows_recipes(world);
}

int leg_reach(const hw_world *world)
{
    return has_trunks(world)        ? DISTRICT_SIDE << district_plan_of(world).top_level
           : follows_recipes(world) ? world->recipes->leg_reach(world)
                                    : 0;
}

hw_region leg_catchment(const hw_world *world, hw_region region)
{
    const int reach = max_int(leg_reach(world), 1);
    if (!has_trunks(world) || region.col < 0 || region.col + region.cols > world->grid.cols) {
        return region_grown(region, reach);
    }
    /* A trunk's leg keeps to the top districts of its ends, whose side is its reach. */
    const hw_offset first = {floor_div(region.row, reach) * reach, region.col / reach * reach};
    return (hw_region){first.row, first.col, ceil_div(region.row + region.rows - first.row, reach) * reach,
                       ceil_div(region.col + region.cols - first.col, reach) * reach};
}

bool leg_reaches(const hw_world *world, const hw_offset ends[2], int reach, hw_region region)
{
    const grid *g = &world->grid;
    const int stray = grid_steps(g, ends[0], ends[1]) > 1 ? reach : 0;
    return has_trunks(world) ? trunk_leg_reaches(world, ends, region)
                             : regions_meet(g, region_spanning(g, ends[0], ends[1], stray), region);
}

hw_status tracer_open(tracer *t, const hw_world *world, hw_way_type type, hw_region region,
                      window_cells cells, hw_error *error)
{
    TRY(lattice_window(world, region, cells, &t->window, error));
    if (!array_reserve(&t->tolls, &t->toll_capacity, t->window.count, sizeof *t->tolls)) {
        return FAIL_MEMORY(error, "a road");
    }
    way_tolls(&t->window, type, places_salt(world), t->tolls);
    return HW_OK;
}

/* Appends a course's cells, but not its first if that is the last there already; nothing if there is none. */
static hw_status cross_window(tracer *t, hw_way_type type, uint32_t from, uint32_t to, int rate, trail *cells,
                              hw_error *error)
{
    const lattice *window = &t->window;
    const frontier_rules rules = {t->tolls, .minds_slopes = type == HW_WAY_ROAD,
                                  .crosses_shores = type == HW_WAY_SEA_ROUTE};
    bool ok = frontier_find_way(&t->frontier, window, rules, from, to, rate, &t->nodes);
    for (size_t index = 0; ok && index < t->nodes.count; index++) {
        const hw_offset at = lattice_cell(window, (uint32_t)t->nodes.items[index]);
        ok = trail_go_to(cells, grid_index(&window->cells, at.row, at.col));
    }
    return ok ? HW_OK : FAIL_MEMORY(error, "a road");
}

static hw_status follow_recipe(tracer *t, const hw_world *world, hw_way_type type, const hw_offset ends[2],
                               hw_error *error)
{
    hw_offset *cells = NULL;
    size_t count = 0;
    hw_status status = world->recipes->trace_leg(world, type, ends, &cells, &count, error);
    for (size_t index = 0; status == HW_OK && index < count; index++) {
        status = trail_add(&t->leg, grid_index(&world->grid, cells[index].row, cells[index].col))
                     ? HW_OK
                     : FAIL_MEMORY(error, "a road");
    }
    free(cells);
    return status;
}

/* A leg that has no course, as when it finds no land, is left as a gap. */
static hw_status trace_by_recipe(tracer *t, const hw_world *world, trunk_query wanted,
                                 const hw_offset ends[2], trail *cells, hw_error *error)
{
    const grid *g = &world->grid;
    const leg_key key = {{grid_index(g, ends[0].row, ends[0].col), grid_index(g, ends[1].row, ends[1].col)},
                         wanted.type};
    t->leg.count = 0;
    if (grid_steps(g, ends[0], ends[1]) > 1 && follows_recipes(world) &&
        leg_reaches(world, ends, leg_reach(world), wanted.region) &&
        !leg_memo_recall(world->legs, g, key, &t->leg)) {
        t->leg.count = 0;
        TRY(follow_recipe(t, world, wanted.type, ends, error));
        leg_memo_keep(world->legs, g, key, &t->leg);
    }
    const cell_id *course = t->leg.count > 0 ? t->leg.items : key.ends;
    for (size_t index = 0; index < (t->leg.count > 0 ? t->leg.count : 2); index++) {
        TRY(trail_go_to(cells, course[index]) ? HW_OK : FAIL_MEMORY(error, "a road"));
    }
    return HW_OK;
}

static hw_status trace_legs(tracer *t, const hw_world *world, trunk_query wanted, const cell_id *waypoints,
                            size_t count, trail *cells, hw_error *error)
{
    if (t->districts_of != world->districts) {
        held_districts_release(&t->districts);
        t->districts_of = world->districts;
    }
    const bool is_planned = has_trunks(world);
    cells->count = 0;
    for (size_t index = 1; index < count; index++) {
        const hw_offset ends[2] = {grid_offset(&world->grid, waypoints[index - 1]),
                                   grid_offset(&world->grid, waypoints[index])};
        TRY(is_planned ? trunk_leg_trace(&t->districts, world, wanted, ends, cells, error)
                       : trace_by_recipe(t, world, wanted, ends, cells, error));
    }
    /* A way has two cells, even if they have come to be the same. */
    return cells->count != 1 || trail_add(cells, cells->items[0]) ? HW_OK : FAIL_MEMORY(error, "a road");
}

hw_status trace_waypoints(tracer *t, const hw_world *world, hw_way_type type, const cell_id *waypoints,
                          size_t count, trail *cells, hw_error *error)
{
    return trace_legs(t, world, (trunk_query){type, grid_region(&world->grid), 0}, waypoints, count, cells,
                      error);
}

hw_status trace_way_in(tracer *t, const hw_world *world, hw_way_type type, const feature *way,
                       hw_region region, trail *cells, hw_error *error)
{
    return trace_legs(t, world, (trunk_query){type, region, 0}, way->cells, way->cell_count, cells, error);
}

hw_status trace_leg_in(tracer *t, const hw_world *world, hw_way_type type, const cell_id ends[2],
                       hw_region region, trail *cells, hw_error *error)
{
    return trace_legs(t, world, (trunk_query){type, region, 0}, ends, 2, cells, error);
}

typedef struct tracing {
    const hw_world *world;
    trunk_query wanted;
    feature *ways;
    tracer **tracers;
} tracing;

static hw_status trace_in_place(void *context, task work)
{
    const tracing *job = context;
    feature *way = &job->ways[work.index];
    feature whole = *way;
    trail course = {0};
    hw_status status = trace_legs(job->tracers[work.worker], job->world, job->wanted, way->cells,
                                  way->cell_count, &course, work.error);
    whole.cells = course.items;
    whole.cell_count = course.count;
    void *old = (void *)way->cells;
    status = status == HW_OK
                 ? feature_copy(&job->world->grid, feature_of_way(job->wanted.type), &whole, way, work.error)
                 : status;
    free(status == HW_OK ? old : NULL);
    free(course.items);
    return status;
}

hw_status ways_trace_all(runtime *rt, const hw_world *world, hw_region region, int level,
                         feature_set *features, hw_error *error)
{
    tracing job = {world, {HW_WAY_ROAD, region, level}, .tracers = tracers_new(rt)};
    hw_status status = job.tracers != NULL ? HW_OK : FAIL_MEMORY(error, "the roads");
    for (; status == HW_OK && job.wanted.type <= HW_WAY_SEA_ROUTE; job.wanted.type++) {
        job.ways = features[feature_of_way(job.wanted.type)].list;
        status =
            runtime_parallel(rt, hw_world_way_count(world, job.wanted.type), trace_in_place, &job, error);
    }
    tracers_free(job.tracers);
    return status;
}

hw_status way_course(const hw_world *world, hw_way_type type, size_t index, trail *cells, hw_error *error)
{
    feature stored;
    if ((unsigned)type > HW_WAY_SEA_ROUTE || !feature_at(world, feature_of_way(type), index, &stored)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "there is no %s %zu",
                    type == HW_WAY_ROAD ? "road" : "sea route", index);
    }
    tracer *t = tracer_new();
    const hw_status status =
        t != NULL ? trace_waypoints(t, world, type, stored.cells, stored.cell_count, cells, error)
                  : FAIL_MEMORY(error, "a road");
    tracer_free(t);
    return status;
}

/* A ship leaves land only at its ends, and a road follows those that are there. */
static void adjust_tolls(tracer *t, const hw_world *world, hw_way_type type, hw_offset from, hw_offset to)
{
    for (uint32_t node = 0; node < t->window.count; node++) {
        const hw_offset at = lattice_cell(&t->window, node);
        if (type == HW_WAY_SEA_ROUTE && hw_tile_is_land(t->window.nodes[node].tile)) {
            const bool is_end =
                (at.row == from.row && at.col == from.col) || (at.row == to.row && at.col == to.col);
            t->tolls[node] = is_end ? 1 : TOLL_CLOSED;
        } else if (cell_road(world, grid_index(&world->grid, at.row, at.col)) != 0) {
            t->tolls[node] = TOLL_BUILT;
        }
    }
}

hw_status trace_new_way(tracer *t, const hw_world *world, hw_way_type type, hw_offset from, hw_offset to,
                        int margin, trail *cells, hw_error *error)
{
    const hw_region region = region_spanning(&world->grid, from, to, margin);
    const hw_region held = region_grown(region, 1);
    const size_t count = cells->count;
    TRY(world_hold(world, NULL, held, error));
    hw_status status = tracer_open(t, world, type, region, AS_EDITED, error);
    if (status == HW_OK) {
        adjust_tolls(t, world, type, from, to);
        status = cross_window(t, type, lattice_node_at(&t->window, from), lattice_node_at(&t->window, to),
                              PLAIN_RATE, cells, error);
    }
    world_release(world, held);
    if (status == HW_OK && cells->count == count) {
        return FAIL(error, HW_ERROR_NOT_FOUND, "there is no way %s from %d,%d to %d,%d",
                    type == HW_WAY_ROAD ? "over land" : "by water", from.row, from.col, to.row, to.col);
    }
    return status;
}
