/* Keeps rivers whole when shores move, in the course plane. A river ends at new water, and goes on beyond it
 * as another. One whose mouth became land is led on by the shortest way down to water, another river or the
 * border; if none is near it is cut back a cell, and tries again from there. */
#include <stdlib.h>

#include "base/numbers.h"
#include "world/course.h"
#include "world/edit/repair.h"

enum {
    MOST_SEARCHED_CELLS = 4096,
    DEEPEST_CUT = 1024, /* Of elevation, by which a river may lower a cell in its way. */
    LONGEST_FLAT = 1 << 20
};

/* A cell that the search has reached, and the heights that the river would have there. */
typedef struct way_point {
    uint32_t from; /* The number of the point before. */
    int direction; /* From that one to this. */
    int elevation, lift;
} way_point;

typedef struct repairing {
    edit_step *step;
    block_table *rerouted;
    block_table points; /* Of way_point, by cell. */
    cell_list ends;     /* Cells where a river may be stranded. */
} repairing;

static bool flows_into(const hw_world *world, cell_id near, int direction)
{
    return course_direction(cell_course(world, near)) == opposite_of(direction);
}

static cell_id downstream_of(edit_step *step, cell_id cell)
{
    cell_id around[HW_DIRECTION_COUNT];
    edit_around(step, cell, around);
    const int direction = course_direction(cell_course(step->world, cell));
    return direction >= 0 && direction < HW_DIRECTION_COUNT ? around[direction] : NO_CELL;
}

static void set_course(repairing *m, cell_id cell, uint8_t course)
{
    if (cell_course(m->step->world, cell) != course) {
        edit_set(m->step, PLANE_course, cell, course);
        (void)cell_set_add(m->step, m->rerouted, cell);
    }
}

/* Lets one of the steps into a cell run on through it, and has the others join that. */
static void rank_inflows(repairing *m, cell_id cell)
{
    const hw_world *world = m->step->world;
    cell_id around[HW_DIRECTION_COUNT];
    edit_around(m->step, cell, around);
    cell_id main = NO_CELL;
    int best = -1;
    FOR_EACH_NEAR(near, direction, around)
    {
        const int rank = (cell_course(world, near) >> COURSE_WIDTH_SHIFT) +
                         (cell_course(world, near) & COURSE_JOINS ? 0 : RIVER_WIDTH_COUNT);
        if (flows_into(world, near, direction) && rank > best) {
            best = rank;
            main = near;
        }
    }
    FOR_EACH_NEAR(near, direction, around)
    {
        if (flows_into(world, near, direction)) {
            const bool joins = near != main && cell_course(world, cell) != 0;
            set_course(m, near,
                       (uint8_t)((cell_course(world, near) & ~COURSE_JOINS) | (joins ? COURSE_JOINS : 0)));
        }
    }
}

static void remove_step(repairing *m, cell_id cell)
{
    const cell_id next = downstream_of(m->step, cell);
    set_course(m, cell, 0);
    rank_inflows(m, cell);
    if (next != NO_CELL) {
        (void)cell_set_add(m->step, m->rerouted, next);
        rank_inflows(m, next);
    }
}

/* Removes the steps into a cell from below `elevation`, and notes where those rivers now end. */
static void cut_inflows(repairing *m, cell_id cell, int elevation)
{
    const hw_world *world = m->step->world;
    cell_id around[HW_DIRECTION_COUNT];
    edit_around(m->step, cell, around);
    FOR_EACH_NEAR(near, direction, around)
    {
        if (flows_into(world, near, direction) && cell_elevation(world, near) < elevation) {
            remove_step(m, near);
            cell_list_add(m->step, &m->ends, near);
        }
    }
}

static bool is_on_border(const hw_world *world, const cell_id around[HW_DIRECTION_COUNT])
{
    int count = 0;
    FOR_EACH_NEAR(near, direction, around)
    {
        count += cell_tile(world, near) != HW_TILE_NONE;
    }
    return count < HW_DIRECTION_COUNT;
}

/* The width of the river that is stranded at a cell, or -1 if none is. */
static int stranded_width(edit_step *step, cell_id cell)
{
    const hw_world *world = step->world;
    cell_id around[HW_DIRECTION_COUNT];
    edit_around(step, cell, around);
    int width = -1;
    FOR_EACH_NEAR(near, direction, around)
    {
        width = flows_into(world, near, direction)
                    ? max_int(width, cell_course(world, near) >> COURSE_WIDTH_SHIFT)
                    : width;
    }
    const bool may_end = !hw_tile_is_land(cell_tile(world, cell)) || cell_course(world, cell) != 0;
    return may_end || is_on_border(world, around) ? -1 : width;
}

/* Whether the river at `cell` comes to a cell that the search has reached, so that joining it might make a
 * loop. Those lie no lower than `floor`. */
static bool may_loop(repairing *m, cell_id cell, int floor)
{
    const hw_world *world = m->step->world;
    for (int steps = 0; steps < LONGEST_FLAT; steps++) {
        const cell_id next = cell_elevation(world, cell) >= floor ? downstream_of(m->step, cell) : NO_CELL;
        if (next == NO_CELL) {
            return cell_set_has(&m->points, cell);
        }
        cell = next;
    }
    return true;
}

/* Notes the step from point `from` to `cell`, if the river can take it. True if the river can end there. */
static bool try_step(repairing *m, uint32_t from, int direction, cell_id cell)
{
    const hw_world *world = m->step->world;
    const way_point before = *(const way_point *)block_at(&m->points, from);
    const bool is_mouth = !hw_tile_is_land(cell_tile(world, cell)) || cell_course(world, cell) != 0;
    const int rise = cell_elevation(world, cell) - before.elevation;
    if (cell_tile(world, cell) == HW_TILE_NONE || cell_set_has(&m->points, cell) ||
        (is_mouth ? rise > 0 || cell_lift(world, cell) > before.lift || may_loop(m, cell, before.elevation)
                  : rise > DEEPEST_CUT) ||
        !cell_set_add(m->step, &m->points, cell)) {
        return false;
    }
    *(way_point *)block_at(&m->points, m->points.count - 1) =
        (way_point){from, direction, min_int(before.elevation, cell_elevation(world, cell)),
                    min_int(before.lift, cell_lift(world, cell))};

    cell_id around[HW_DIRECTION_COUNT];
    edit_around(m->step, cell, around);
    return is_mouth || is_on_border(world, around);
}

/* Searches breadth first. If it finds a mouth, that is the last of the points. */
static bool find_way(repairing *m, cell_id end)
{
    const hw_world *world = m->step->world;
    block_table_clear(&m->points);
    if (!cell_set_add(m->step, &m->points, end)) {
        return false;
    }
    *(way_point *)block_at(&m->points, 0) =
        (way_point){.elevation = cell_elevation(world, end), .lift = cell_lift(world, end)};

    for (uint32_t point = 0; point < min_size(m->points.count, MOST_SEARCHED_CELLS); point++) {
        cell_id around[HW_DIRECTION_COUNT];
        edit_around(m->step, m->points.keys[point], around);
        FOR_EACH_NEAR(near, direction, around)
        {
            if (try_step(m, point, direction, near)) {
                return m->step->status == HW_OK;
            }
        }
    }
    return false;
}

static void follow_way(repairing *m, int width)
{
    const hw_world *world = m->step->world;
    const uint32_t last = (uint32_t)m->points.count - 1;
    const cell_id mouth = m->points.keys[last];
    for (uint32_t point = last; point != 0;) {
        const way_point *here = block_at(&m->points, point);
        const cell_id cell = m->points.keys[point];
        edit_set(m->step, PLANE_elevation, cell, (uint32_t)here->elevation);
        edit_set(m->step, PLANE_lift, cell, (uint32_t)here->lift);
        point = here->from;
        set_course(m, m->points.keys[point], course_of(here->direction, width, true));
        rank_inflows(m, cell);
    }
    rank_inflows(m, m->points.keys[0]);

    /* No river narrows downstream. */
    for (cell_id cell = mouth; cell != NO_CELL && cell_course(world, cell) != 0 &&
                               cell_course(world, cell) >> COURSE_WIDTH_SHIFT < width;
         cell = downstream_of(m->step, cell)) {
        const int way = cell_course(world, cell) & (COURSE_WAY_MASK | COURSE_JOINS);
        set_course(m, cell, (uint8_t)(way | width << COURSE_WIDTH_SHIFT));
    }
}

static bool paints_a_river(const hw_world *world, const painting *painted)
{
    for (size_t index = 0; index < painted->count; index++) {
        if (cell_river(world, painted->cells[index].cell) != 0) {
            return true;
        }
    }
    return false;
}

void repair_courses(edit_step *step, const painting *painted, block_table *rerouted)
{
    hw_world *world = step->world;
    if (step->status == HW_OK && !world_has_plane(world, PLANE_course) && world->rivers.count > 0) {
        (void)edit_check(step, world_add_courses(world, step->error));
    }
    if (step->status != HW_OK || !world_has_plane(world, PLANE_course) || !paints_a_river(world, painted)) {
        return;
    }

    repairing m = {.step = step, .rerouted = rerouted, .points = {.block_bytes = sizeof(way_point)}};
    for (size_t index = 0; index < painted->count; index++) {
        const cell_id cell = painted->cells[index].cell;
        if (was_flooded(world, painted->cells[index]) && cell_course(world, cell) != 0) {
            remove_step(&m, cell);
        } else if (was_drained(world, painted->cells[index])) {
            cut_inflows(&m, cell, cell_elevation(world, cell));
            cell_list_add(step, &m.ends, cell);
        }
    }
    for (size_t index = 0; index < m.ends.count; index++) {
        const cell_id end = m.ends.cells[index];
        const int width = stranded_width(step, end);
        if (width >= 0 && find_way(&m, end)) {
            follow_way(&m, width);
        } else if (width >= 0) {
            cut_inflows(&m, end, INT32_MAX);
        }
    }
    block_table_free(&m.points);
    free(m.ends.cells);
}
