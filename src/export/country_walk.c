/* Dijkstra's search on the square of cells around the start. A step costs what the cell that it enters does,
 * so the first way to reach a cell is the best. */
#include "export/country_walk.h"

#include <string.h>

#include <hexworld/route.h>

#include "base/error.h"
#include "base/numbers.h"
#include "places/lattice.h"
#include "world/cells.h"
#include "world/terrain.h"

enum {
    SLOT_BITS = 16,
    EFFORT_OF_ONE = 64 /* A step takes this much, and as much for each unit of its cost. */
};

static int slot_of(const grid *g, hw_offset start, hw_offset at)
{
    const int cols = at.col - start.col;
    const int half = g->cols / 2;
    return (at.row - start.row + GAZETTEER_REACH) * COUNTRY_SIDE + GAZETTEER_REACH +
           (g->wrap ? floor_mod(cols + half, g->cols) - half : cols);
}

static hw_status reach(country_walk *walk, int slot, uint64_t effort, int steps, hw_error *error)
{
    walk->steps[slot] = (uint16_t)(steps + 1);
    return heap_push(&walk->waiting, ~(effort << SLOT_BITS | (uint64_t)slot)) ? HW_OK
                                                                              : FAIL_MEMORY(error, "the key");
}

static hw_status go_on(country_walk *walk, const hw_world *world, hw_offset start, hw_offset from,
                       uint64_t effort, hw_error *error)
{
    const grid *g = &world->grid;
    const int steps = walk->steps[slot_of(g, start, from)];
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours_at(g, from.row, from.col, around);
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const hw_offset at = around[direction] != NO_CELL ? grid_offset(g, around[direction]) : start;
        if (grid_steps(g, start, at) > GAZETTEER_REACH || walk->steps[slot_of(g, start, at)] != 0) {
            continue;
        }
        cell_values cell;
        TRY(world_read_cell(world, at, &cell, error));
        const int terrain = world_terrain_of(world, cell.of[PLANE_tile], cell.of[PLANE_terrain]);
        const double cost = hw_world_tile_cost(world, (hw_tile)terrain);
        if (hw_tile_is_land(cell.of[PLANE_tile]) && cost <= HW_MAX_COST) {
            TRY(reach(walk, slot_of(g, start, at), effort + (uint64_t)((1 + cost) * EFFORT_OF_ONE), steps,
                      error));
        }
    }
    return HW_OK;
}

hw_status country_walk_from(country_walk *walk, const gazetteer *all, hw_offset start, hw_error *error)
{
    const grid *g = &all->world->grid;
    memset(walk->steps, 0, sizeof walk->steps);
    walk->end_count = walk->waiting.count = 0;
    TRY(reach(walk, slot_of(g, start, start), 0, 0, error));
    while (walk->waiting.count > 0 && walk->end_count < COUNTRY_MOST_ENDS) {
        const uint64_t next = ~heap_pop(&walk->waiting);
        const int slot = (int)(next & ((1U << SLOT_BITS) - 1));
        const uint64_t effort = next >> SLOT_BITS;
        hw_offset at;
        (void)cell_away_from(g, start, slot / COUNTRY_SIDE - GAZETTEER_REACH,
                             slot % COUNTRY_SIDE - GAZETTEER_REACH, &at);

        country_end *end = &walk->ends[walk->end_count];
        end->steps = walk->steps[slot] - 1U;
        end->cost = (double)effort / EFFORT_OF_ONE - end->steps;
        walk->end_count += end->steps > 0 && gazetteer_building(all, at, &end->place);
        TRY(go_on(walk, all->world, start, at, effort, error));
    }
    return HW_OK;
}
