/* Adds, removes and repairs ways. */
#include "places/edit/ways.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/edit/adoption.h"
#include "places/edit/checks.h"
#include "places/edit/courses.h"
#include "places/edit/heirs.h"
#include "places/lesser/indexes.h"
#include "places/paint.h"
#include "places/places.h"
#include "places/trace.h"
#include "world/cells.h"

enum {
    TRACED_RINGS = 32, /* Of a way that is waypoints, around the end that is to change. */
    /* How far a repaired way may go round. */
    DETOUR_MARGIN = 16,
    /* How far a road is sought for a place that had none, and for one that had. */
    NEAR_ROAD_STEPS = 12,
    FAR_ROAD_STEPS = 192,
    /* A new way is sought in ever wider windows, up to this many cells. */
    MOST_WINDOW_CELLS = 1 << 24
};

static const feature_set *ways_of(const edit_step *step, hw_way_type type)
{
    return &step->world->features[feature_of_way(type)];
}

size_t place_on(const hw_world *world, hw_place_type type, cell_id cell)
{
    const feature_set *places = &world->features[feature_of_place(type)];
    size_t index = 0;
    while (index < places->count && (type == HW_PLACE_REALM || places->list[index].cells[0] != cell)) {
        index++;
    }
    return index;
}

static bool is_destination(edit_step *step, cell_id cell)
{
    return has_place_on(step, HW_PLACE_TOWN, cell) || has_place_on(step, HW_PLACE_SITE, cell);
}

static int road_edge_count(edit_step *step, cell_id cell)
{
    const hw_world *world = step->world;
    return edit_reach(step, cell) && world_has_plane(world, PLANE_road) &&
                   hw_tile_is_land(cell_tile(world, cell))
               ? __builtin_popcount(cell_road(world, cell) & HW_ROAD_EDGES)
               : 0;
}

static feature with_cells(const edit_step *step, hw_way_type type, size_t index, const cell_id *cells,
                          size_t count)
{
    feature changed = ways_of(step, type)->list[index];
    changed.cells = cells;
    changed.cell_count = count;
    return changed;
}

static bool ends_at(const feature *course, cell_id cell)
{
    return course->cells[0] == cell || course->cells[course->cell_count - 1] == cell;
}

static size_t way_ending_at(edit_step *step, hw_way_type type, cell_id cell)
{
    adopt_ways_through(step, type, cell);
    const feature_set *ways = ways_of(step, type);
    size_t index = 0;
    while (index < ways->count && !ends_at(&ways->list[index], cell)) {
        index++;
    }
    return index;
}

/* The course of a way that ends at `cell`, traced near there and turned so as to start there. */
static bool course_from(edit_step *step, hw_way_type type, size_t index, cell_id cell, trail *course)
{
    const hw_region near = region_around(grid_offset(&step->world->grid, cell), TRACED_RINGS);
    if (!course_in(step, type, index, &near, 1, course)) {
        return false;
    }
    if (ways_of(step, type)->list[index].cells[0] != cell) {
        trail_reverse(course);
    }
    return true;
}

/* replace_course for a way that course_from may have turned, whose legs lead only one way. */
static void replace_from(edit_step *step, hw_way_type type, size_t index, cell_id cell, const trail *old,
                         trail changed)
{
    trail copy = {0};
    for (size_t place = 0;
         place < changed.count && edit_check_memory(step, trail_add(&copy, changed.items[place]));) {
        place++;
    }
    if (ways_of(step, type)->list[index].cells[0] != cell) {
        trail_reverse(&copy);
    }
    replace_course(step, type, index, old, with_cells(step, type, index, copy.items, copy.count));
    free(copy.items);
}

/* Takes up generated road from a dead end back to the next junction or place. */
static void prune(edit_step *step, cell_id cell)
{
    trail course = {0};
    while (road_edge_count(step, cell) == 1 && !is_destination(step, cell)) {
        const size_t index = way_ending_at(step, HW_WAY_ROAD, cell);
        if (index == ways_of(step, HW_WAY_ROAD)->count ||
            ways_of(step, HW_WAY_ROAD)->list[index].made_by_user ||
            !course_from(step, HW_WAY_ROAD, index, cell, &course)) {
            break;
        }
        size_t kept = 1;
        while (kept + 1 < course.count && road_edge_count(step, course.items[kept]) <= 2 &&
               !is_destination(step, course.items[kept]) &&
               grid_direction(&step->world->grid, course.items[kept], course.items[kept + 1]) >= 0) {
            kept++;
        }
        replace_from(step, HW_WAY_ROAD, index, cell, &course,
                     (trail){course.items + kept, course.count - kept, 0});
        cell = course.items[kept];
    }
    free(course.items);
}

/* Appends a course from the last of `cells` to `to`. False if there is none, which is no failure unless
 * `is_needed`. */
static bool lead_on(edit_step *step, hw_way_type type, trail *cells, cell_id to, bool is_needed)
{
    const grid *g = &step->world->grid;
    const hw_offset start = grid_offset(g, cells->items[cells->count - 1]);
    const hw_offset end = grid_offset(g, to);
    tracer *t = tracer_new();
    hw_status status = cells->items[cells->count - 1] == to ? HW_OK : HW_ERROR_NOT_FOUND;
    for (int margin = DETOUR_MARGIN; edit_check_memory(step, t != NULL) && status == HW_ERROR_NOT_FOUND;
         margin *= 4) {
        const hw_region region = region_spanning(g, start, end, margin);
        if ((int64_t)min_int(region.rows, g->rows) * min_int(region.cols, g->cols) > MOST_WINDOW_CELLS) {
            error_format(step->error, status,
                         "no way from %d,%d to %d,%d is near enough to find; give cells between them",
                         start.row, start.col, end.row, end.col);
            break;
        }
        status = trace_new_way(t, step->world, type, start, end, margin, cells, step->error);
        if (!is_needed || margin >= max_int(g->rows, g->cols)) {
            break;
        }
    }
    tracer_free(t);
    return edit_check(step, status == HW_ERROR_NOT_FOUND && !is_needed ? HW_OK : status) && status == HW_OK;
}

/* A port that moves keeps each route that can still be sailed. A user's others stay as they are. */
static void follow_by_sea(edit_step *step, departure left)
{
    trail old = {0};
    trail course = {0};
    adopt_ways_through(step, HW_WAY_SEA_ROUTE, left.from);
    const feature_set *routes = ways_of(step, HW_WAY_SEA_ROUTE);
    for (size_t index = routes->count; index-- > 0;) {
        if (!ends_at(&routes->list[index], left.from) ||
            !course_from(step, HW_WAY_SEA_ROUTE, index, left.from, &old)) {
            continue;
        }
        course.count = 0;
        bool is_led = left.to != NO_CELL && old.items[old.count - 1] != left.from &&
                      old.items[old.count - 1] != left.to &&
                      edit_check_memory(step, trail_add(&course, left.to)) &&
                      lead_on(step, HW_WAY_SEA_ROUTE, &course, old.items[1], false);
        for (size_t place = 2; is_led && place < old.count; place++) {
            is_led = edit_check_memory(step, trail_add(&course, old.items[place]));
        }
        if (is_led || !routes->list[index].made_by_user) {
            replace_from(step, HW_WAY_SEA_ROUTE, index, left.from, &old, is_led ? course : (trail){0});
        }
    }
    free(old.items);
    free(course.items);
}

/* Of the road cells that a tracer's frontier has reached, the easiest to reach; or NO_CELL. */
static cell_id cheapest_road(const hw_world *world, const tracer *t)
{
    cell_id best = NO_CELL;
    uint32_t least = UNREACHED;
    for (uint32_t node = 0; node < t->window.count; node++) {
        const hw_offset at = lattice_cell(&t->window, node);
        const cell_id cell = grid_index(&world->grid, at.row, at.col);
        if (t->frontier.marks[node].cost < least && (cell_road(world, cell) & HW_ROAD_EDGES) != 0) {
            best = cell;
            least = t->frontier.marks[node].cost;
        }
    }
    return best;
}

/* Over land, within `steps` rows and columns; or NO_CELL. */
static cell_id nearest_road(edit_step *step, cell_id cell, int steps)
{
    const hw_world *world = step->world;
    const hw_offset at = grid_offset(&world->grid, cell);
    const hw_region region = region_around(at, steps);
    const hw_region held = region_grown(region, 1);
    if (step->status != HW_OK || !world_has_plane(world, PLANE_road) ||
        !edit_check(step, world_hold(world, NULL, held, step->error))) {
        return NO_CELL;
    }
    cell_id found = NO_CELL;
    tracer *t = tracer_new();
    if (edit_check_memory(step, t != NULL) && t != NULL &&
        edit_check(step, tracer_open(t, world, HW_WAY_ROAD, region, AS_EDITED, step->error)) &&
        edit_check_memory(step, frontier_begin(&t->frontier, &t->window))) {
        frontier_add_source(&t->frontier, lattice_node_at(&t->window, at), 0);
        const frontier_rules rules = {.tolls = t->tolls, .minds_slopes = true};
        found =
            edit_check_memory(step, frontier_spread(&t->frontier, rules)) ? cheapest_road(world, t) : NO_CELL;
    }
    tracer_free(t);
    world_release(world, held);
    return found;
}

/* Builds from `cell` toward `goal`, as far as the first road. */
static void build_track(edit_step *step, cell_id cell, cell_id goal)
{
    trail track = {0};
    if (goal != NO_CELL && edit_check_memory(step, trail_add(&track, cell)) &&
        lead_on(step, HW_WAY_ROAD, &track, goal, false)) {
        size_t length = 1;
        while (length < track.count && road_edge_count(step, track.items[length - 1]) == 0) {
            length++;
        }
        add_course(step, HW_WAY_ROAD, (feature){0}, track.items, length);
    }
    free(track.items);
}

void join_road_if_near(edit_step *step, cell_id cell)
{
    build_track(step, cell, nearest_road(step, cell, NEAR_ROAD_STEPS));
}

/* Where no road is even that near, the one that it left is the nearest known. */
static void join_road_again(edit_step *step, departure left)
{
    cell_id goal = NO_CELL;
    for (int steps = NEAR_ROAD_STEPS; goal == NO_CELL && steps <= FAR_ROAD_STEPS; steps *= 4) {
        goal = nearest_road(step, left.to, steps);
    }
    build_track(step, left.to, goal != NO_CELL ? goal : left.from);
}

/* The old road is taken up last, since the new one may join it. A site that had none is meant to be remote.
 */
void ways_follow(edit_step *step, departure left)
{
    const hw_world *world = step->world;
    if (left.to != NO_CELL && road_edge_count(step, left.from) > 0) {
        join_road_again(step, left);
    } else if (left.to != NO_CELL &&
               place_on(world, HW_PLACE_TOWN, left.to) < hw_world_place_count(world, HW_PLACE_TOWN)) {
        join_road_if_near(step, left.to);
    }
    prune(step, left.from);
    if (!is_destination(step, left.from)) {
        follow_by_sea(step, left);
    }
}

typedef struct repairing {
    edit_step *step;
    const departure *drowned;
    size_t drowned_count;
    block_table touched; /* By block, the hw_region that has changed under ways. */
    trail old, course;
    trail breaks; /* Where in `course` each further piece starts. */
    trail cut_ends;
} repairing;

/* The cell that a way now passes in place of one of its old course, or NO_CELL if it cannot. */
static cell_id repaired_cell(const repairing *m, hw_way_type type, size_t place)
{
    const cell_id cell = m->old.items[place];
    const bool is_end = place == 0 || place + 1 == m->old.count;
    if (block_find(&m->step->changed, cell) == NO_BLOCK) {
        return cell;
    }
    for (size_t left_index = 0; left_index < m->drowned_count; left_index++) {
        const departure *left = &m->drowned[left_index];
        if (left->from == cell && (is_end || type == HW_WAY_ROAD)) {
            return left->to;
        }
    }
    const bool is_land = hw_tile_is_land(cell_tile(m->step->world, cell));
    return (type == HW_WAY_ROAD ? is_land : !is_land || is_end) ? cell : NO_CELL;
}

/* Sets `course` and `breaks` from `old`. False if nothing changes. */
static bool lay_again(repairing *m, hw_way_type type)
{
    edit_step *step = m->step;
    bool differs = false;
    bool is_interrupted = false;
    m->course.count = m->breaks.count = 0;
    for (size_t place = 0; step->status == HW_OK && place < m->old.count; place++) {
        const cell_id cell = repaired_cell(m, type, place);
        const bool is_moved = cell != m->old.items[place];
        differs |= is_moved;
        is_interrupted |= is_moved;
        if (cell == NO_CELL) {
            continue;
        }
        const bool is_led =
            is_interrupted && m->course.count > 0 && lead_on(step, type, &m->course, cell, false);
        if (is_interrupted && !is_led && m->course.count > 0) {
            (void)edit_check_memory(step, trail_add(&m->breaks, m->course.count));
        }
        (void)edit_check_memory(step, is_led || trail_add(&m->course, cell));
        is_interrupted = is_moved;
    }
    return differs && edit_check_memory(step, trail_add(&m->breaks, m->course.count));
}

/* An end that the way had before is as it was, and may be far away. */
static void note_cut_ends(repairing *m, const cell_id *first, const cell_id *end)
{
    const bool is_way = end - first >= 2;
    const bool keeps_first = is_way && *first == m->old.items[0];
    const bool keeps_last = is_way && end[-1] == m->old.items[m->old.count - 1];
    (void)edit_check_memory(m->step, (keeps_first || trail_add(&m->cut_ends, *first)) &&
                                         (keeps_last || trail_add(&m->cut_ends, end[-1])));
}

/* A generated sea route is of no use in pieces. Where no piece of a way is left, a landmark keeps its texts.
 */
static void repair_way(repairing *m, hw_way_type type, size_t index)
{
    edit_step *step = m->step;
    if (!course_in(step, type, index, block_at(&m->touched, 0), m->touched.count, &m->old) ||
        !lay_again(m, type)) {
        return;
    }
    const feature way = ways_of(step, type)->list[index];
    bool has_piece = false;
    const bool is_lost = type == HW_WAY_SEA_ROUTE && !way.made_by_user &&
                         (m->breaks.count > 1 || repaired_cell(m, type, 0) == NO_CELL ||
                          repaired_cell(m, type, m->old.count - 1) == NO_CELL);
    for (size_t piece = 0; !is_lost && piece < m->breaks.count && m->course.count > 0; piece++) {
        const cell_id *first = m->course.items + (piece > 0 ? m->breaks.items[piece - 1] : 0);
        const cell_id *end = m->course.items + m->breaks.items[piece];
        has_piece |= end - first >= 2;
        if (piece > 0) {
            add_course(step, type, way, first, (size_t)(end - first));
        }
        note_cut_ends(m, first, end);
    }
    if (!has_piece && (way.name[0] != '\0' || way.note[0] != '\0')) {
        (void)leave_landmark(
            step, (hw_place){.cell = grid_offset(&step->world->grid, m->old.items[m->old.count / 2]),
                             .kind = hw_feature_kind_at(feature_of_way(type))->name,
                             .name = way.name,
                             .note = way.note});
    }
    replace_course(step, type, index, &m->old,
                   with_cells(step, type, index, m->course.items, is_lost ? 0 : (size_t)m->breaks.items[0]));
}

/* A sea route may end on land or on water, and marks only water. */
static void repaint_ports(edit_step *step)
{
    const feature_set *routes = ways_of(step, HW_WAY_SEA_ROUTE);
    for (size_t index = 0; index < 2 * routes->count; index++) {
        const feature *route = &routes->list[index / 2];
        const cell_id *end = &route->cells[index % 2 * (route->cell_count - 1)];
        if (block_find(&step->changed, *end) != NO_BLOCK) {
            repaint_roads(step, end, 1);
        }
    }
}

static bool may_be_touched(const repairing *m, const feature *way)
{
    bool touches = false;
    for (size_t index = 0; !touches && index < m->touched.count; index++) {
        const way_filter near =
            way_filter_for(m->step->world, *(const hw_region *)block_at(&m->touched, index));
        touches = way_may_touch(&near, way);
    }
    return touches;
}

static void repair_crossings(edit_step *step, const departure *drowned, size_t count)
{
    const hw_world *world = step->world;
    repairing m = {
        .step = step, .drowned = drowned, .drowned_count = count, .touched.block_bytes = sizeof(hw_region)};
    for (size_t index = 0; world_has_plane(world, PLANE_road) && index < step->changed.count + count;
         index++) {
        const cell_id cell = index < count ? drowned[index].from : step->changed.keys[index - count];
        if (index < count || cell_road(world, cell) != 0) {
            note_in_blocks(step, &m.touched, cell);
        }
    }
    for (size_t index = 0; index < m.touched.count; index++) {
        hw_region *region = block_at(&m.touched, index);
        *region = region_grown(*region, 2);
    }

    for (hw_way_type type = HW_WAY_ROAD; m.touched.count > 0 && type <= HW_WAY_SEA_ROUTE; type++) {
        for (size_t index = ways_of(step, type)->count; step->status == HW_OK && index-- > 0;) {
            if (may_be_touched(&m, &ways_of(step, type)->list[index])) {
                repair_way(&m, type, index);
            }
        }
    }
    for (size_t index = 0; index < m.cut_ends.count; index++) {
        prune(step, m.cut_ends.items[index]);
    }
    block_table_free(&m.touched);
    free(m.old.items);
    free(m.course.items);
    free(m.breaks.items);
    free(m.cut_ends.items);
}

void ways_repair(edit_step *step, const departure *drowned, size_t count)
{
    repair_crossings(step, drowned, count);
    repaint_ports(step);
}

/* Sets `course` to the easiest through a user's cells. */
static void plot(edit_step *step, hw_way_type type, const hw_offset *cells, size_t count, trail *course)
{
    for (size_t index = 0; index < count; index++) {
        const bool is_end = index == 0 || index + 1 == count;
        const uint32_t tiles = type == HW_WAY_ROAD ? TILES_LAND
                               : is_end            ? TILES_LAND | TILES_WATER
                                                   : TILES_WATER;
        const cell_id cell =
            check_cell(step, cells[index], tiles, type == HW_WAY_ROAD ? "a road" : "a sea route");
        if (cell == NO_CELL) {
            return;
        }
        (void)(index == 0 ? edit_check_memory(step, trail_add(course, cell))
                          : lead_on(step, type, course, cell, true));
    }
    if (step->status == HW_OK && course->count < 2) {
        (void)edit_check(step, FAIL(step->error, HW_ERROR_ARGUMENT, "a way needs two cells that differ"));
    }
}

hw_status hw_world_add_way(hw_world *world, hw_way_type type, const hw_offset *cells, size_t count,
                           hw_error *error)
{
    if ((unsigned)type > HW_WAY_SEA_ROUTE) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a way is a road or a sea route");
    }
    edit_step step = edit_begin(world, error);
    trail course = {0};
    plot(&step, type, cells, count, &course);
    add_course(&step, type, (feature){.made_by_user = true}, course.items, course.count);
    free(course.items);
    return edit_end(&step);
}

/* Sets `*index` to that of a way in the world's list, and `course` to all its cells. */
static bool require_way(edit_step *step, hw_way_type type, size_t *index, trail *course)
{
    feature given;
    if (step->status == HW_OK &&
        edit_check(step, way_course(step->world, type, *index, course, step->error)) &&
        feature_at(step->world, feature_of_way(type), *index, &given)) {
        *index = adopt_for_user(step, feature_of_way(type), *index, &given);
    }
    return step->status == HW_OK;
}

hw_status hw_world_change_way(hw_world *world, hw_way_type type, size_t index, const hw_way_info *texts,
                              const hw_offset *cells, size_t count, hw_error *error)
{
    edit_step step = edit_begin(world, error);
    trail old = {0};
    trail course = {0};
    if (require_way(&step, type, &index, &old)) {
        const trail *wanted = count > 0 ? &course : &old;
        if (count > 0) {
            plot(&step, type, cells, count, &course);
        }
        feature changed = with_cells(&step, type, index, wanted->items, wanted->count);
        changed.name = texts != NULL && texts->name != NULL ? texts->name : changed.name;
        changed.note = texts != NULL && texts->note != NULL ? texts->note : changed.note;
        changed.made_by_user = true;
        check_texts(&step, &changed);
        if (count > 0) {
            replace_course(&step, type, index, &old, changed);
        } else {
            edit_replace_feature(&step, feature_of_way(type), index, &changed);
        }
    }
    free(old.items);
    free(course.items);
    return edit_end(&step);
}

/* Other roads may have ended anywhere along one that is gone. */
static void prune_along(edit_step *step, const trail *gone)
{
    for (size_t place = 0; place < gone->count; place++) {
        prune(step, gone->items[place]);
    }
}

hw_status hw_world_remove_way(hw_world *world, hw_way_type type, size_t index, hw_error *error)
{
    edit_step step = edit_begin(world, error);
    trail old = {0};
    if (require_way(&step, type, &index, &old)) {
        const feature removed = {.cells = old.items,
                                 .cell_count = old.count,
                                 .attributes[REMOVED_TYPE] = type,
                                 .made_by_user = true};
        edit_add_feature(&step, FEATURE_removed_way, &removed);
        replace_course(&step, type, index, &old, (feature){0});
        prune_along(&step, &old);
    }
    free(old.items);
    return edit_end(&step);
}

/* A way is one that was removed if it has the same ends. A road also is if half of either runs along the
 * other, which sea routes to other ports and a large world's long roads do as a rule. `cells` has those of
 * `removed` for its keys. */
static bool is_same_way(bool minds_course, const trail *course, const feature *removed,
                        const block_table *cells)
{
    size_t shared = 0;
    for (size_t place = 1; minds_course && place < course->count; place++) {
        shared += block_find(cells, course->items[place - 1]) != NO_BLOCK &&
                  block_find(cells, course->items[place]) != NO_BLOCK;
    }
    return 2 * shared >= min_size(course->count, removed->cell_count) ||
           (ends_at(removed, course->items[0]) && ends_at(removed, course->items[course->count - 1]));
}

/* Appends the cells of the ways that it takes up to `gone`. */
static void remove_again(edit_step *step, hw_way_type type, const feature *removed, trail *gone)
{
    const hw_world *world = step->world;
    block_table cells = {.block_bytes = 1};
    for (size_t place = 0; place < removed->cell_count; place++) {
        (void)edit_check_memory(step, block_obtain(&cells, removed->cells[place]) != NO_BLOCK);
    }
    const hw_region spanned =
        region_spanning(&world->grid, grid_offset(&world->grid, removed->cells[0]),
                        grid_offset(&world->grid, removed->cells[removed->cell_count - 1]), DETOUR_MARGIN);
    const way_filter near = way_filter_for(world, spanned);
    adopt_ways_through(step, type, removed->cells[removed->cell_count / 2]);
    trail course = {0};
    for (size_t index = ways_of(step, type)->count; step->status == HW_OK && index-- > 0;) {
        const feature *way = &ways_of(step, type)->list[index];
        if (!way->made_by_user && way_may_touch(&near, way) &&
            course_in(step, type, index, &spanned, 1, &course) &&
            is_same_way(type == HW_WAY_ROAD && !has_legs(&world->grid, way->cells, way->cell_count), &course,
                        removed, &cells)) {
            replace_course(step, type, index, &course, (feature){0});
            for (size_t place = 0; place < course.count; place++) {
                (void)edit_check_memory(step, trail_add(gone, course.items[place]));
            }
        }
    }
    free(course.items);
    block_table_free(&cells);
}

/* Lesser roads are made with no regard to what a user has added, moved or removed. */
static void follow_users_places(edit_step *step)
{
    const feature_set *towns = &step->world->features[FEATURE_town];
    for (size_t index = 0; index < towns->count; index++) {
        const cell_id cell = towns->list[index].cells[0];
        if (towns->list[index].made_by_user && road_edge_count(step, cell) == 0) {
            join_road_if_near(step, cell);
        }
    }
    const feature_set *removed = &step->world->features[FEATURE_removed_place];
    for (size_t index = 0; index < removed->count; index++) {
        if (removed->list[index].attributes[REMOVED_TYPE] <= HW_PLACE_SITE) {
            prune(step, removed->list[index].cells[0]);
        }
    }
}

void ways_remove_again(edit_step *step)
{
    const feature_set *removed = &step->world->features[FEATURE_removed_way];
    trail gone = {0};
    for (size_t index = 0; index < removed->count && step->status == HW_OK; index++) {
        const feature *each = &removed->list[index];
        remove_again(step, each->attributes[REMOVED_TYPE] == HW_WAY_ROAD ? HW_WAY_ROAD : HW_WAY_SEA_ROUTE,
                     each, &gone);
    }
    prune_along(step, &gone);
    free(gone.items);
    if (grid_cell_count(&step->world->grid) > MOST_EXACT_CELLS) {
        follow_users_places(step);
    }
}
