/* The parts of edit_paint, which bring a world back within its rules once tiles have changed. Each visits
 * cells in the order of their indexes or works to a fixed point, so the order of the edits does not matter.
 */
#pragma once

#include "base/memory.h"
#include "world/edit/step.h"

typedef struct cell_list {
    cell_id *cells;
    size_t count, capacity;
} cell_list;

static inline void cell_list_add(edit_step *step, cell_list *list, cell_id cell)
{
    if (edit_check_memory(step, array_reserve(&list->cells, &list->capacity, list->count + 1, sizeof cell))) {
        list->cells[list->count++] = cell;
    }
}

/* Adds a cell to a table of keys alone. False if it was there, or after a failure. */
static inline bool cell_set_add(edit_step *step, block_table *set, cell_id cell)
{
    const size_t known = set->count;
    return edit_check_memory(step, block_obtain(set, cell) != NO_BLOCK) && set->count > known;
}

static inline bool cell_set_has(const block_table *set, cell_id cell)
{
    return block_find(set, cell) != NO_BLOCK;
}

#define EMPTY_CELL_SET ((block_table){.block_bytes = 1})

/* Repeats the statement that follows for each neighbour `near` of a cell, which lies in `direction`. */
#define FOR_EACH_NEAR(near, direction, around)                                                               \
    for (int(direction) = 0; (direction) < HW_DIRECTION_COUNT; (direction)++)                                \
        for (cell_id near = (around)[direction]; (near) != NO_CELL; (near) = NO_CELL)

typedef struct painted_cell {
    cell_id cell;
    uint8_t old_tile;
} painted_cell;

/* The cells whose tiles have just been set, each once, by their indexes. */
typedef struct painting {
    painted_cell *cells;
    size_t count;
} painting;

static inline bool is_sea(const hw_world *world, cell_id cell)
{
    return hw_tile_is_water(cell_tile(world, cell)) && cell_elevation(world, cell) < world->sea_elevation;
}

static inline bool is_lake(const hw_world *world, cell_id cell)
{
    return hw_tile_is_water(cell_tile(world, cell)) && !is_sea(world, cell);
}

static inline bool was_flooded(const hw_world *world, painted_cell painted)
{
    return hw_tile_is_water(cell_tile(world, painted.cell)) && !hw_tile_is_water(painted.old_tile);
}

static inline bool was_drained(const hw_world *world, painted_cell painted)
{
    return hw_tile_is_land(cell_tile(world, painted.cell)) && hw_tile_is_water(painted.old_tile);
}

/* Gives new land its height, and makes new water level with all that it touches. */
void repair_levels(edit_step *step, const painting *painted);

/* Lowers `lift`, as little as it can, until the cells changed so far and those around obey the rules. */
void repair_lifts(edit_step *step);

/* Ends rivers at new water, and leads on or cuts back those that new land has stranded. `rerouted` gains the
 * cells whose course changed. */
void repair_courses(edit_step *step, const painting *painted, block_table *rerouted);

/* Brings the list of rivers, if the world has one, and the river plane into line with the courses. The first
 * adds to `rerouted` every cell of the rivers that it lists anew. */
void repair_river_list(edit_step *step, block_table *rerouted);
void repair_river_marks(edit_step *step, const block_table *rerouted);

/* Gives the cells changed so far, and those beside them, a way down where they have one. */
void repair_drains(edit_step *step);

/* Gives tokens to the cells that need one, and moves the 7. */
void repair_dice(edit_step *step, const painting *painted);
