/* Brings the list of rivers and the river plane into line with changed courses. Rivers that the edit did not
 * touch keep their cells and their order. */
#include <stdlib.h>

#include "base/error.h"
#include "base/numbers.h"
#include "world/course.h"
#include "world/edit/repair.h"

typedef struct relisting {
    edit_step *step;
    block_table loose;  /* The cells whose steps no listed river accounts for. */
    block_table listed; /* Those of them that one now does. */
    cell_list stale;    /* Indexes of the rivers to be replaced, ascending. */
    size_t replaced;    /* How many of them have been. */
} relisting;

/* Lists the indexes of the rivers that have a cell of `set`. Nearly all cells fail the test of its bounds. */
static void find_rivers(edit_step *step, const block_table *set, cell_list *found)
{
    cell_id low = NO_CELL;
    cell_id high = 0;
    for (size_t index = 0; index < set->count; index++) {
        low = set->keys[index] < low ? set->keys[index] : low;
        high = set->keys[index] > high ? set->keys[index] : high;
    }

    const river_set *rivers = &step->world->rivers;
    for (size_t index = 0; index < rivers->count && set->count > 0; index++) {
        const cell_id *cells = rivers->cells + rivers->list[index].first;
        for (uint32_t at = 0; at < rivers->list[index].length; at++) {
            if (cells[at] - low <= high - low && cell_set_has(set, cells[at])) {
                cell_list_add(step, found, index);
                break;
            }
        }
    }
}

static bool is_unlisted(const relisting *r, cell_id cell)
{
    return cell_course(r->step->world, cell) != 0 && cell_set_has(&r->loose, cell) &&
           !cell_set_has(&r->listed, cell);
}

static bool is_source(const relisting *r, cell_id cell)
{
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours(&r->step->world->grid, cell, around);
    bool is_fed = false;
    FOR_EACH_NEAR(near, direction, around)
    {
        const uint8_t course = cell_course(r->step->world, near);
        is_fed |= course_direction(course) == opposite_of(direction) && !(course & COURSE_JOINS) &&
                  is_unlisted(r, near);
    }
    return !is_fed && is_unlisted(r, cell);
}

static bool append_cell(edit_step *step, cell_id cell)
{
    river_set *rivers = &step->world->rivers;
    if (rivers->cell_count >= grid_cell_count(&step->world->grid) + MOST_LOGGED_RIVER_CELLS) {
        return edit_check(step, FAIL(step->error, HW_ERROR_LIMIT,
                                     "too many edits of rivers are kept for undo; go on from a map.json"));
    }
    if (!edit_check_memory(step, array_reserve(&rivers->cells, &rivers->cell_capacity, rivers->cell_count + 1,
                                               sizeof cell))) {
        return false;
    }
    rivers->cells[rivers->cell_count++] = cell;
    return true;
}

/* Lists the river from `cell`, in place of a stale one if any is left, and returns its last cell. */
static cell_id list_from(relisting *r, cell_id cell)
{
    hw_world *world = r->step->world;
    const int64_t longest = world->config.river_max_len;
    const uint32_t first = (uint32_t)world->rivers.cell_count;
    uint32_t length = append_cell(r->step, cell);
    for (bool goes_on = true; goes_on && cell_set_add(r->step, &r->listed, cell);) {
        const uint8_t course = cell_course(world, cell);
        cell_id around[HW_DIRECTION_COUNT + 1] = {[HW_DIRECTION_COUNT] = NO_CELL};
        grid_neighbours(&world->grid, cell, around);
        const cell_id next = course_direction(course) >= 0 ? around[course_direction(course)] : NO_CELL;
        if (next == NO_CELL || !append_cell(r->step, next)) {
            break;
        }
        cell = next;
        goes_on = ++length != longest && !(course & COURSE_JOINS) && is_unlisted(r, cell);
    }

    if (length >= 2 && r->step->status == HW_OK) {
        const bool replaces = r->replaced < r->stale.count;
        edit_change_list(r->step, replaces ? CHANGE_REPLACED : CHANGE_ADDED, FEATURE_river,
                         replaces ? (size_t)r->stale.cells[r->replaced++] : world->rivers.count,
                         (logged_item){.river = course_river(world, &world->rivers, first, length)});
    }
    return cell;
}

void repair_river_list(edit_step *step, block_table *rerouted)
{
    const river_set *rivers = &step->world->rivers;
    if (step->world->cache != NULL || step->status != HW_OK) {
        return;
    }

    relisting r = {.step = step, .loose = EMPTY_CELL_SET, .listed = EMPTY_CELL_SET};
    find_rivers(step, rerouted, &r.stale);
    for (size_t index = 0; index < r.stale.count; index++) {
        const river stale = rivers->list[r.stale.cells[index]];
        for (uint32_t at = 0; at + 1 < stale.length; at++) {
            (void)cell_set_add(step, &r.loose, rivers->cells[stale.first + at]);
        }
    }
    for (size_t index = 0; index < rerouted->count; index++) {
        const cell_id cell = rerouted->keys[index];
        (void)cell_set_add(step, &r.loose, cell);
    }

    for (size_t index = 0; index < r.stale.count; index++) {
        const river stale = rivers->list[r.stale.cells[index]];
        for (uint32_t at = 0; at < stale.length; at++) {
            (void)cell_set_add(step, rerouted, rivers->cells[stale.first + at]);
        }
    }

    for (size_t index = 0; index < r.loose.count; index++) {
        for (cell_id cell = r.loose.keys[index]; step->status == HW_OK && is_source(&r, cell);) {
            cell = list_from(&r, cell);
        }
    }
    for (size_t index = r.stale.count; index-- > r.replaced;) {
        edit_change_list(step, CHANGE_REMOVED, FEATURE_river, (size_t)r.stale.cells[index], (logged_item){0});
    }
    block_table_free(&r.loose);
    block_table_free(&r.listed);
    free(r.stale.cells);
}

/* A list says a little more than the courses do, such as which of two rivers came to the border first. So a
 * world with one is marked from it, just as it will be when it is next read. `old` has what each cell held.
 */
static void mark_from_list(edit_step *step, block_table *old)
{
    hw_world *world = step->world;
    cell_list found = {0};
    find_rivers(step, old, &found);
    if (step->status != HW_OK) {
        free(found.cells);
        return;
    }
    for (size_t index = 0; index < old->count; index++) {
        world_set(world, PLANE_river, old->keys[index], 0);
    }
    world_mark_some_rivers(world, found.cells, found.count);
    free(found.cells);

    for (size_t index = 0; index < old->count; index++) {
        uint8_t *marks = block_at(old, index);
        const uint8_t fresh = cell_river(world, old->keys[index]);
        world_set(world, PLANE_river, old->keys[index], *marks);
        *marks = fresh;
    }
}

static void mark_from_courses(edit_step *step, block_table *marks)
{
    const hw_world *world = step->world;
    for (size_t index = 0; index < marks->count; index++) {
        /* The cell comes after its neighbours. */
        cell_id near[HW_DIRECTION_COUNT + 1] = {[HW_DIRECTION_COUNT] = marks->keys[index]};
        uint8_t courses[COUNT_OF(near)];
        uint8_t tiles[COUNT_OF(near)];
        uint16_t heights[COUNT_OF(near)];
        uint32_t around[COUNT_OF(near)];
        edit_around(step, marks->keys[index], near);
        for (uint32_t turn = 0; turn < COUNT_OF(near); turn++) {
            const cell_id cell = near[turn] != NO_CELL ? near[turn] : marks->keys[index];
            courses[turn] = cell_course(world, cell);
            tiles[turn] = cell_tile(world, cell);
            heights[turn] = cell_elevation(world, cell);
            around[turn] = near[turn] != NO_CELL ? turn : NO_INDEX;
        }
        *(uint8_t *)block_at(marks, index) =
            course_marks(&(river_planes){courses, tiles, heights}, HW_DIRECTION_COUNT, around);
    }
}

static void note_marks(edit_step *step, block_table *marks, cell_id cell)
{
    if (cell_set_add(step, marks, cell)) {
        *(uint8_t *)block_at(marks, marks->count - 1) = cell_river(step->world, cell);
    }
}

void repair_river_marks(edit_step *step, const block_table *rerouted)
{
    const hw_world *world = step->world;
    block_table marks = {.block_bytes = 1};
    for (size_t index = 0; index < rerouted->count; index++) {
        note_marks(step, &marks, rerouted->keys[index]);
    }
    for (size_t index = 0; index < step->changed.count && world_has_plane(world, PLANE_course); index++) {
        const cell_id cell = step->changed.keys[index];
        cell_id around[HW_DIRECTION_COUNT];
        edit_around(step, cell, around);
        if (cell_river(world, cell) != 0 || cell_course(world, cell) != 0) {
            note_marks(step, &marks, cell);
        }
        FOR_EACH_NEAR(near, direction, around)
        {
            if (cell_river(world, near) != 0 || course_direction(cell_course(world, cell)) == direction) {
                note_marks(step, &marks, near);
            }
        }
    }

    (world->cache != NULL ? mark_from_courses : mark_from_list)(step, &marks);
    for (size_t index = 0; index < marks.count; index++) {
        edit_set(step, PLANE_river, marks.keys[index], *(const uint8_t *)block_at(&marks, index));
    }
    block_table_free(&marks);
}
