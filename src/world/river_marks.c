/* Turns the list of rivers into the plane that says which edges of each cell a river crosses. */
#include "base/numbers.h"
#include "world/world.h"

static void mark_edge(hw_world *world, cell_id cell, int direction, int width)
{
    const int widest = max_int(world->cells.river[cell] >> RIVER_WIDTH_SHIFT, width);
    const int edges = (world->cells.river[cell] & RIVER_EDGE_MASK) | 1 << direction;
    world->cells.river[cell] = (uint8_t)(widest << RIVER_WIDTH_SHIFT | edges);
}

static int width_at(const river *course, uint32_t step)
{
    return (step >= course->medium_from) + (step >= course->wide_from);
}

static void mark_course(hw_world *world, const river *course)
{
    const cell_id *cells = world->rivers.cells + course->first;
    for (uint32_t step = 0; step + 1 < course->length; step++) {
        const int direction = grid_direction(&world->grid, cells[step], cells[step + 1]);
        if (direction >= 0) {
            mark_edge(world, cells[step], direction, width_at(course, step));
            mark_edge(world, cells[step + 1], opposite_of(direction), width_at(course, step));
        }
    }
}

/* A river that rises beside a lake, and no higher, flows out of it. */
static void mark_outflow(hw_world *world, cell_id source)
{
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours(&world->grid, source, around);
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const cell_id near = around[direction];
        if (near != NO_CELL && hw_tile_is_water(world->cells.tile[near]) &&
            world->cells.elevation[near] >= world->cells.elevation[source]) {
            mark_edge(world, source, direction, 0);
            return;
        }
    }
}

/* A river that ends alone on the border runs off the map. */
static void mark_exit(hw_world *world, cell_id mouth)
{
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours(&world->grid, mouth, around);
    const int edges = world->cells.river[mouth] & RIVER_EDGE_MASK;
    if (!hw_tile_is_land(world->cells.tile[mouth]) || __builtin_popcount((unsigned)edges) != 1) {
        return;
    }

    const int ahead = opposite_of(__builtin_ctz((unsigned)edges));
    static const int turns[] = {0, 1, 5, 2, 4};
    for (size_t index = 0; index < COUNT_OF(turns); index++) {
        const int direction = (ahead + turns[index]) % HW_DIRECTION_COUNT;
        if (around[direction] == NO_CELL) {
            mark_edge(world, mouth, direction, 0);
            return;
        }
    }
}

static void mark_river(hw_world *world, const river *course)
{
    if (course->length >= 2) {
        mark_course(world, course);
        mark_outflow(world, world->rivers.cells[course->first]);
        mark_exit(world, world->rivers.cells[course->first + course->length - 1]);
    }
}

/* Courses come before exits, so that the order of the list does not matter: a block cannot know it. Files
 * from generator 1 and from elsewhere store only the list, and their marks follow its order. */
void world_mark_some_rivers(hw_world *world, const uint64_t *indexes, size_t count)
{
    const river *list = world->rivers.list;
    for (size_t index = 0; world->generator_version >= 2 && index < count; index++) {
        mark_course(world, &list[indexes != NULL ? indexes[index] : index]);
    }
    for (size_t index = 0; index < count; index++) {
        mark_river(world, &list[indexes != NULL ? indexes[index] : index]);
    }
}

void world_mark_rivers(hw_world *world)
{
    world_mark_some_rivers(world, NULL, world->rivers.count);
}
