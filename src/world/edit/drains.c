/* Keeps the drain plane true to the cells that an edit has changed. Flows are not counted again. */
#include <stdlib.h>

#include "world/course.h"
#include "world/edit/repair.h"

static bool drains_downhill(const hw_world *world, cell_id cell, const cell_id around[HW_DIRECTION_COUNT])
{
    const int way = cell_drain(world, cell);
    return way != 0 && (around[way - 1] == NO_CELL ||
                        cell_elevation(world, around[way - 1]) <= cell_elevation(world, cell));
}

/* To the lowest neighbour that is lower or is water, or else off the map; 0 in a hollow or on a flat. */
static int way_down(const hw_world *world, cell_id cell, const cell_id around[HW_DIRECTION_COUNT])
{
    int way = 0;
    int lowest = 2 * cell_elevation(world, cell);
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const cell_id near = around[direction];
        const int level = near == NO_CELL
                              ? 2 * cell_elevation(world, cell) - 1
                              : 2 * cell_elevation(world, near) - !hw_tile_is_land(cell_tile(world, near));
        way = level < lowest ? 1 + direction : way;
        lowest = min_int(level, lowest);
    }
    return way;
}

/* `found` gains the cell if it gets a new way. */
static void check_cell(edit_step *step, cell_id cell, cell_list *found)
{
    const hw_world *world = step->world;
    cell_id around[HW_DIRECTION_COUNT];
    edit_around(step, cell, around);
    if (step->status != HW_OK) {
        return;
    }

    const bool is_land = hw_tile_is_land(cell_tile(world, cell));
    edit_set(step, PLANE_flow, cell, is_land ? (uint32_t)max_int(cell_flow(world, cell), 1) : 0);
    const int course = cell_course(world, cell) & COURSE_WAY_MASK;
    if (!is_land || course != 0) {
        edit_set(step, PLANE_drain, cell, (uint32_t)course);
    } else if (!drains_downhill(world, cell, around)) {
        edit_set(step, PLANE_drain, cell, (uint32_t)way_down(world, cell, around));
        if (cell_drain(world, cell) != 0) {
            cell_list_add(step, found, cell);
        }
    }
}

/* New level land drains to its nearest edge. */
static void spread_over_flats(edit_step *step, cell_list *found)
{
    const hw_world *world = step->world;
    for (size_t index = 0; index < found->count && step->status == HW_OK; index++) {
        const cell_id cell = found->cells[index];
        cell_id around[HW_DIRECTION_COUNT];
        edit_around(step, cell, around);
        FOR_EACH_NEAR(near, direction, around)
        {
            if (step->status == HW_OK && hw_tile_is_land(cell_tile(world, near)) &&
                cell_drain(world, near) == 0 && cell_elevation(world, near) == cell_elevation(world, cell)) {
                edit_set(step, PLANE_drain, near, (uint32_t)(1 + opposite_of(direction)));
                cell_list_add(step, found, near);
            }
        }
    }
}

void repair_drains(edit_step *step)
{
    if (!world_has_plane(step->world, PLANE_drain) || !world_has_plane(step->world, PLANE_flow)) {
        return;
    }
    cell_list found = {0};
    for (size_t index = 0, count = step->changed.count; index < count; index++) {
        const cell_id cell = step->changed.keys[index];
        cell_id around[HW_DIRECTION_COUNT];
        edit_around(step, cell, around);
        check_cell(step, cell, &found);
        FOR_EACH_NEAR(near, direction, around)
        {
            check_cell(step, near, &found);
        }
    }
    spread_over_flats(step, &found);
    free(found.cells);
}
