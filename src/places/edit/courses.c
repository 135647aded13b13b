/* Only the cells that a course lists side by side are made and logged. Its legs are left to the rule. */
#include "places/edit/courses.h"

#include "places/paint.h"
#include "places/places.h"
#include "places/trace.h"
#include "world/edit/wholesale.h"

enum {
    REPAINTED_SIDE = 128
};

static size_t count_legs(const grid *g, const cell_id *cells, size_t count)
{
    size_t legs = 0;
    for (size_t index = 1; index < count; index++) {
        legs += grid_steps(g, grid_offset(g, cells[index - 1]), grid_offset(g, cells[index])) > 1;
    }
    return legs;
}

bool has_legs(const grid *g, const cell_id *cells, size_t count)
{
    return count_legs(g, cells, count) > 0;
}

bool course_in(edit_step *step, hw_way_type type, size_t index, const hw_region *regions, size_t count,
               trail *course)
{
    const hw_world *world = step->world;
    feature way = world->features[feature_of_way(type)].list[index];
    tracer *t = tracer_new();
    trail before = {0};
    const hw_region all = grid_region(&world->grid);
    if (!world_keeps_rule(world, PLANE_road)) { /* Then only a change to a cell changes the plane. */
        regions = &all;
        count = 1;
    }
    for (size_t turn = 0; turn < count && edit_check_memory(step, t != NULL); turn++) {
        const trail spare = before;
        before = *course;
        *course = spare;
        way.cells = turn > 0 ? before.items : way.cells;
        way.cell_count = turn > 0 ? before.count : way.cell_count;
        (void)edit_check(step, trace_way_in(t, world, type, &way, regions[turn], course, step->error));
    }
    tracer_free(t);
    free(before.items);
    return step->status == HW_OK;
}

/* Repaints the run of `cells` that stays in one square, and returns its length. */
static size_t repaint_square(edit_step *step, const cell_id *cells, size_t count)
{
    const hw_world *world = step->world;
    const hw_offset first = grid_offset(&world->grid, cells[0]);
    const hw_region square = {first.row - first.row % REPAINTED_SIDE, first.col - first.col % REPAINTED_SIDE,
                              REPAINTED_SIDE, REPAINTED_SIDE};
    uint8_t tiles[REPAINTED_SIDE][REPAINTED_SIDE] = {{0}};
    uint8_t roads[REPAINTED_SIDE][REPAINTED_SIDE] = {{0}};
    size_t length = 0;
    for (; length < count && region_has(square, grid_offset(&world->grid, cells[length])); length++) {
        const hw_offset at = grid_offset(&world->grid, cells[length]);
        tiles[at.row - square.row][at.col - square.col] = cell_tile(world, cells[length]);
    }

    const cell_window window = {square, REPAINTED_SIDE, .tile = tiles[0], .road = roads[0]};
    const bool is_painted = edit_check(step, road_rule.fill(world, NULL, &window, step->error));
    for (size_t index = 0; is_painted && index < length; index++) {
        const hw_offset at = grid_offset(&world->grid, cells[index]);
        edit_set(step, PLANE_road, cells[index], roads[at.row - square.row][at.col - square.col]);
    }
    return length;
}

void repaint_roads(edit_step *step, const cell_id *cells, size_t count)
{
    for (size_t done = 0; step->status == HW_OK && done < count;) {
        done += repaint_square(step, cells + done, count - done);
    }
}

/* How many cells at the start and at the end of a course a change leaves painted as they are. */
typedef struct kept_ends {
    size_t head, tail;
} kept_ends;

static kept_ends find_kept_ends(const trail *old, const feature *changed)
{
    const size_t most = min_size(old->count, changed->cell_count);
    kept_ends same = {0};
    while (same.head < most && old->items[same.head] == changed->cells[same.head]) {
        same.head++;
    }
    while (same.head + same.tail < most &&
           old->items[old->count - 1 - same.tail] == changed->cells[changed->cell_count - 1 - same.tail]) {
        same.tail++;
    }
    /* The last that is the same leads on to another cell. */
    return (kept_ends){same.head - (same.head > 0), same.tail - (same.tail > 0)};
}

/* Holds the cells that are near another in a course, and appends them to `held`. A large world's cells must
 * be there before its ways change, or they would be made with the change in them, and the log would miss it.
 */
static void reach_steps(edit_step *step, const cell_id *cells, size_t count, kept_ends kept, trail *held)
{
    const grid *g = &step->world->grid;
    for (size_t index = kept.head; index + kept.tail < count; index++) {
        const bool is_end = index == 0 || index + 1 == count;
        const size_t first = index - (index > 0);
        const size_t around = is_end ? min_size(count, 2) : 3;
        /* Two waypoints touch wherever a way crosses a border, however far off that is. */
        const bool is_traced = !world_keeps_rule(step->world, PLANE_road) ||
                               count_legs(g, cells + first, around) == 0 ||
                               (index >= 2 && count_legs(g, cells + index - 2, 3) == 0) ||
                               (index + 2 < count && count_legs(g, cells + index, 3) == 0);
        if (is_traced && edit_reach(step, cells[index])) {
            (void)edit_check_memory(step, trail_add(held, cells[index]));
        }
    }
}

void add_course(edit_step *step, hw_way_type type, feature like, const cell_id *cells, size_t count)
{
    trail held = {0};
    if (count >= 2) {
        like.cells = cells;
        like.cell_count = count;
        reach_steps(step, cells, count, (kept_ends){0}, &held);
        edit_add_feature(step, feature_of_way(type), &like);
        repaint_roads(step, held.items, held.count);
    }
    free(held.items);
}

/* An edited cell keeps its marks when its block is made anew. */
static void reach_edited(edit_step *step, trail *held)
{
    changed_value *changes = NULL;
    size_t count = 0;
    (void)edit_check(step, world_list_changes(step->world, &changes, &count, step->error));
    for (const changed_value *change = changes; change < END_OF(changes, count); change++) {
        if (change->plane == PLANE_road && change->value != 0 && edit_reach(step, change->cell)) {
            (void)edit_check_memory(step, trail_add(held, change->cell));
        }
    }
    free(changes);
}

static void put_course(edit_step *step, hw_way_type type, size_t index, const feature *changed)
{
    if (step->status == HW_OK && changed->cell_count >= 2) {
        edit_replace_feature(step, feature_of_way(type), index, changed);
    } else if (step->status == HW_OK) {
        edit_remove_feature(step, feature_of_way(type), index);
    }
}

void replace_course(edit_step *step, hw_way_type type, size_t index, const trail *old, feature changed)
{
    const hw_world *world = step->world;
    const bool loses_legs = world_keeps_rule(world, PLANE_road) &&
                            count_legs(&world->grid, old->items, old->count) >
                                count_legs(&world->grid, changed.cells, changed.cell_count);
    trail held = {0};
    const kept_ends kept = find_kept_ends(old, &changed);
    reach_steps(step, old->items, old->count, kept, &held);
    reach_steps(step, changed.cells, changed.cell_count, kept, &held);
    if (loses_legs) {
        reach_edited(step, &held);
        edit_remake(step, true);
    }
    put_course(step, type, index, &changed);
    if (loses_legs) {
        edit_remake(step, false);
    }
    repaint_roads(step, held.items, held.count);
    free(held.items);
}
