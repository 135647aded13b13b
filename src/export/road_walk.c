/* Follows the roads or the sea routes from a cell to the next towns and sites, breadth first. */
#include "export/road_walk.h"

#include <hexworld/places.h>

#include "base/error.h"
#include "base/memory.h"
#include "world/fog.h"

/* A neighbour that was reached before is at most one step nearer the start, so only the last steps count;
 * unless the walk ended there. */
static bool was_reached(const road_walk *walk, cell_id cell, uint32_t from_distance)
{
    for (size_t index = 0; index < walk->end_count; index++) {
        if (walk->ends[index].cell == cell) {
            return true;
        }
    }
    for (size_t index = walk->step_count; index-- > 0 && walk->steps[index].distance + 1 >= from_distance;) {
        if (walk->steps[index].cell == cell) {
            return true;
        }
    }
    return false;
}

static hw_status add_step(road_walk *walk, walk_step step, hw_error *error)
{
    if (!array_reserve(&walk->steps, &walk->step_capacity, walk->step_count + 1, sizeof step)) {
        return FAIL_MEMORY(error, "the roads of the key");
    }
    walk->steps[walk->step_count++] = step;
    return HW_OK;
}

/* Beyond the map, all is zeros. */
static hw_status read_cell(const hw_world *world, cell_id cell, cell_values *out, hw_error *error)
{
    *out = (cell_values){0};
    return cell != NO_CELL ? world_read_cell(world, grid_offset(&world->grid, cell), out, error) : HW_OK;
}

/* A step of a sea route has water on at least one side, and a step of a road on neither. A port has no mark
 * for its sea routes; the water beside it has. */
static hw_status go_on(road_walk *walk, walk_step *from, bool by_sea, bool *leaves_map, hw_error *error)
{
    const hw_world *world = walk->world;
    cell_values here;
    TRY(read_cell(world, from->cell, &here, error));
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours(&world->grid, from->cell, around);
    const bool may_embark = by_sea && hw_tile_is_land(here.of[PLANE_tile]);

    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const bool is_marked = (here.of[PLANE_road] >> direction & 1) != 0;
        if (!is_marked && !may_embark) {
            continue;
        }
        cell_values next;
        TRY(read_cell(world, around[direction], &next, error));
        const hw_tile next_tile = next.of[PLANE_tile];
        if ((hw_tile_is_water(here.of[PLANE_tile]) || hw_tile_is_water(next_tile)) != by_sea ||
            (!is_marked && (next.of[PLANE_road] >> opposite_of(direction) & 1) == 0)) {
            continue;
        }
        if (next_tile == HW_TILE_NONE) {
            *leaves_map = true;
            from->meets_fog |= around[direction] != NO_CELL &&
                               fog_covers(world, grid_offset(&world->grid, around[direction]));
        } else if (!was_reached(walk, around[direction], from->distance)) {
            TRY(add_step(walk, (walk_step){.cell = around[direction], .distance = from->distance + 1},
                         error));
        }
    }
    return HW_OK;
}

hw_status road_walk_from(road_walk *walk, cell_id start, bool by_sea, hw_error *error)
{
    walk->step_count = walk->end_count = 0;
    TRY(add_step(walk, (walk_step){.cell = start}, error));
    for (size_t index = 0; index < walk->step_count && walk->end_count < WALK_MOST_ENDS; index++) {
        TRY(runtime_check_cancel(walk->rt, error));
        walk_step step = walk->steps[index];
        bool is_end = index > 0 && walk->is_stop(walk->context, step.cell);
        if (!is_end) {
            TRY(go_on(walk, &step, by_sea, &is_end, error));
        }
        if (is_end) {
            walk->ends[walk->end_count++] = step;
        }
    }
    return HW_OK;
}
