/* Zoomed in, each step of a way becomes a leg. That keeps to the rhombus about its step, so two seldom share
 * a cell. */
#include "generate/zoom/legs.h"

#include "base/error.h"
#include "base/memory.h"
#include "generate/zoom/lesser.h"
#include "places/leg_memo.h"
#include "places/lesser/plan.h"
#include "places/paint.h"
#include "places/settlement.h"

enum {
    TOLL_ASTRAY = 60,  /* Outside the rhombus. */
    TOLL_PER_ROW = 14, /* Away from the bends. */
    TOLL_FORD = 250,
    STAGES = 4,
    BEND_ONE = 256,
    LEAST_REACH = 4,
    WIDEST_MARGIN = 258,
    LONGEST_LEG = 4 /* In reaches. */
};

/* In half cells east and rows south, the shorter way round. */
typedef struct shift {
    int64_t east, south;
} shift;

static shift shift_between(const grid *g, hw_offset from, hw_offset to)
{
    const int halves = 2 * (to.col - from.col) + (to.row & 1) - (from.row & 1);
    return (shift){g->wrap ? floor_mod(halves + g->cols, 2 * g->cols) - g->cols : halves, to.row - from.row};
}

/* A step's bends: how far aside it would like to be at even stages, in parts of the rhombus's width there. */
typedef struct bends {
    shift step;
    int64_t length; /* Four times the square of that. */
    int aside[STAGES + 1];
} bends;

static bends bends_of(const hw_world *world, const hw_offset ends[2], int factor)
{
    bends made = {.step = shift_between(&world->grid, ends[0], ends[1])};
    made.length = made.step.east * made.step.east + 3 * made.step.south * made.step.south;
    const uint64_t place = hash_mix(world_whole_index(world, ends[0].row, ends[0].col)) +
                           hash_mix((uint64_t)(made.step.east + 2 * made.step.south));
    for (int stage = 0; stage <= STAGES; stage++) {
        const uint32_t hash = place_hash(places_salt(world), PURPOSE_TOLLS, place + (uint64_t)stage);
        /* A short step has no room for less than the widest bend. */
        const int size = factor <= STAGES ? BEND_ONE : BEND_ONE / 3 + (int)hash_below(hash, BEND_ONE * 2 / 3);
        made.aside[stage] = hash & 1 ? size : -size;
    }
    return made;
}

/* A straight line is the shortest, so on even land only this bends a way. The rhombus has the cells that are
 * at most 30 degrees off the step from both of its ends. */
static int toll_for_straying(const bends *wanted, shift cell, int factor)
{
    const int64_t along = wanted->step.east * cell.east + 3 * wanted->step.south * cell.south;
    const int64_t aside = 3 * (wanted->step.east * cell.south - wanted->step.south * cell.east);
    const int64_t width = along < wanted->length - along ? along : wanted->length - along;
    if (llabs(aside) > width || width == 0) {
        return TOLL_ASTRAY;
    }
    const int64_t stage = along * STAGES / wanted->length;
    const int64_t past = along * STAGES % wanted->length;
    const int64_t bend =
        (wanted->aside[stage] * (wanted->length - past) + wanted->aside[stage + 1] * past) / wanted->length;
    const int64_t one_row = 6 * (int64_t)factor;
    return (int)clamp_int64(llabs(aside - width * bend / BEND_ONE) * TOLL_PER_ROW / one_row, 0,
                            TOLL_ASTRAY / 2);
}

static void add_step_tolls(tracer *t, const zoom_view *view, hw_way_type type, const hw_offset ends[2])
{
    const bends wanted = bends_of(view->world, ends, 1 << view->doublings);
    for (uint32_t node = 0; node < t->window.count; node++) {
        const shift cell = shift_between(&view->world->grid, ends[0], lattice_cell(&t->window, node));
        const bool is_suited = hw_tile_is_land(t->window.nodes[node].tile) == (type == HW_WAY_ROAD);
        t->tolls[node] =
            (uint8_t)(is_suited ? t->tolls[node] + toll_for_straying(&wanted, cell, 1 << view->doublings)
                                : TOLL_FORD);
    }
}

static bool is_step(const zoom_view *view, const hw_offset ends[2])
{
    return view->doublings > 0 && grid_steps(&view->world->grid, ends[0], ends[1]) <= 1 << view->doublings;
}

/* A narrow window nearly always does. A road that was whole stays so, if need be by a ford. */
static hw_status search_forward(tracer *t, const zoom_view *view, hw_way_type type, const hw_offset ends[2],
                                hw_error *error)
{
    const grid *g = &view->world->grid;
    const bool is_one_step = is_step(view, ends);
    const int steps = grid_steps(g, ends[0], ends[1]);
    const int widest = min_int(view->leg_reach, WIDEST_MARGIN) - 1;
    const int reach = is_one_step ? 1 << view->doublings : min_int(steps + LEAST_REACH, widest);
    const int margins[] = {reach / 3 + 1, reach, reach};
    t->nodes.count = 0;
    if (steps > LONGEST_LEG * widest) {
        return HW_OK;
    }
    for (size_t attempt = 0; attempt < (is_one_step ? 3 : 2) && t->nodes.count == 0; attempt++) {
        TRY(tracer_open(t, view->world, type, region_spanning(g, ends[0], ends[1], margins[attempt]),
                        AS_GENERATED, error));
        if (is_one_step) {
            add_step_tolls(t, view, type, ends);
        }
        const frontier_rules rules = {t->tolls, .minds_slopes = type == HW_WAY_ROAD,
                                      .crosses_shores = type == HW_WAY_SEA_ROUTE || attempt == 2};
        if (!frontier_find_way(&t->frontier, &t->window, rules, lattice_node_at(&t->window, ends[0]),
                               lattice_node_at(&t->window, ends[1]), PLAIN_RATE, &t->nodes)) {
            return FAIL_MEMORY(error, "a road");
        }
    }
    return HW_OK;
}

/* Ways that share a step share its leg, whichever way each runs. */
hw_status legs_search(tracer *t, const zoom_view *view, hw_way_type type, const cell_id ends[2], trail *cells,
                      hw_error *error)
{
    const grid *g = &view->world->grid;
    const bool is_backward = ends[0] > ends[1];
    const hw_offset forward[2] = {grid_offset(g, ends[is_backward]), grid_offset(g, ends[!is_backward])};
    cells->count = 0;
    TRY(search_forward(t, view, type, forward, error));
    for (size_t index = 0; index < t->nodes.count; index++) {
        const uint64_t node = t->nodes.items[is_backward ? t->nodes.count - 1 - index : index];
        const hw_offset at = lattice_cell(&t->window, (uint32_t)node);
        if (!trail_add(cells, grid_index(g, at.row, at.col))) {
            return FAIL_MEMORY(error, "a road");
        }
    }
    return HW_OK;
}

typedef struct leg_work {
    tracer *tracer;
    trail given, step, course;
} leg_work;

/* Follows a leg of the given world, step by step. Leaves no course if these are not the ends of one. */
static hw_status follow_given(leg_work *work, const zoom_view *view, hw_way_type type, const cell_id ends[2],
                              hw_error *error)
{
    const hw_world *given = view->given;
    cell_id given_ends[2];
    for (int end = 0; end < 2; end++) {
        const hw_offset at = cell_zoomed(grid_offset(&view->world->grid, ends[end]), -view->doublings, given);
        given_ends[end] = grid_index(&given->grid, at.row, at.col);
        if (view_cell(view, given_ends[end]) != ends[end]) {
            return HW_OK;
        }
    }
    TRY(trace_waypoints(work->tracer, given, type, given_ends, 2, &work->given, error));
    const cell_id *cells = work->given.items;
    for (size_t index = 1; index < work->given.count; index++) {
        if (grid_direction(&given->grid, cells[index - 1], cells[index]) < 0) {
            work->course.count = 0;
            return HW_OK;
        }
        const cell_id step[2] = {view_cell(view, cells[index - 1]), view_cell(view, cells[index])};
        TRY(trace_waypoints(work->tracer, view->world, type, step, 2, &work->step, error));
        for (size_t place = 0; place < work->step.count; place++) {
            if (!trail_go_to(&work->course, work->step.items[place])) {
                return FAIL_MEMORY(error, "a road");
            }
        }
    }
    return HW_OK;
}

static hw_status find_course(leg_work *work, const zoom_view *view, hw_way_type type, const hw_offset ends[2],
                             hw_error *error)
{
    const grid *g = &view->world->grid;
    const cell_id cells[2] = {grid_index(g, ends[0].row, ends[0].col),
                              grid_index(g, ends[1].row, ends[1].col)};
    if (view->doublings >= 0 && !is_step(view, ends)) {
        return follow_given(work, view, type, cells, error);
    }
    return legs_search(work->tracer, view, type, cells, &work->course, error);
}

static hw_status trace_leg(const hw_world *world, hw_way_type type, const hw_offset ends[2],
                           hw_offset **cells, size_t *count, hw_error *error)
{
    leg_work work = {.tracer = tracer_new()};
    hw_status status = work.tracer != NULL ? find_course(&work, view_of(world), type, ends, error)
                                           : FAIL_MEMORY(error, "a road");
    *count = 0;
    *cells = status == HW_OK ? array_new(work.course.count + 1, sizeof **cells) : NULL;
    status = status == HW_OK && *cells == NULL ? FAIL_MEMORY(error, "a road") : status;
    for (; *cells != NULL && *count < work.course.count; ++*count) {
        (*cells)[*count] = grid_offset(&world->grid, work.course.items[*count]);
    }
    tracer_free(work.tracer);
    free(work.given.items);
    free(work.step.items);
    free(work.course.items);
    return status;
}

static int reach_of(const hw_world *world)
{
    return view_of(world)->leg_reach;
}

const world_recipes recipes_zoomed = {reach_of, reach_of, trace_leg, .inherit = lesser_inherit,
                                      .need_their_world = true};

hw_status legs_paint(zoom_view *view, hw_error *error)
{
    hw_world *world = view->world;
    if (!world_has_plane(view->given, PLANE_road) && !(district_plan_of(world).types >> HW_PLACE_TOWN & 1)) {
        return HW_OK;
    }
    world->legs = leg_memo_new();
    if (world->legs == NULL) {
        return FAIL_MEMORY(error, "the roads");
    }
    return world_has_plane(world, PLANE_road) ? HW_OK
                                              : world_apply_rule(world, (cell_makers){0}, &road_rule, error);
}
