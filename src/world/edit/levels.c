/* The heights of cells that have changed between land and water.
 *
 * Water finds its lowest level: new water, and every lake that it touches, sinks to the lowest among them, or
 * becomes sea if it touches the sea. Since water never rises, no river comes to climb into it. */
#include <stdlib.h>

#include "base/numbers.h"
#include "world/edit/repair.h"

enum {
    SHORE_PX = 2 /* New land stands this high above its water, so that its earth edge shows. */
};

typedef struct outlet {
    cell_id cell;
    int level;
} outlet;

static int compare_outlets(const void *left, const void *right)
{
    const outlet *a = left;
    const outlet *b = right;
    return a->level != b->level ? a->level - b->level : (a->cell > b->cell) - (a->cell < b->cell);
}

/* New water is not yet sea, so the sea here is what was there before. */
static int lowest_level_at(edit_step *step, cell_id cell)
{
    const hw_world *world = step->world;
    cell_id around[HW_DIRECTION_COUNT];
    edit_around(step, cell, around);
    int level = max_int(cell_elevation(world, cell), world->sea_elevation);
    int shallowest_sea = -1;
    FOR_EACH_NEAR(near, direction, around)
    {
        if (is_sea(world, near)) {
            shallowest_sea = max_int(shallowest_sea, cell_elevation(world, near));
        } else if (hw_tile_is_water(cell_tile(world, near))) {
            level = min_int(level, cell_elevation(world, near));
        }
    }
    return shallowest_sea >= 0 ? shallowest_sea : level;
}

static void sink(edit_step *step, cell_id cell, int level, cell_list *pending)
{
    edit_set(step, PLANE_elevation, cell, (uint32_t)level);
    if (level < step->world->sea_elevation) {
        edit_set(step, PLANE_lift, cell, 0);
    }
    cell_list_add(step, pending, cell);
}

static void drain_through(edit_step *step, outlet from, cell_list *pending)
{
    const hw_world *world = step->world;
    if (is_lake(world, from.cell) && cell_elevation(world, from.cell) >= from.level) {
        sink(step, from.cell, from.level, pending);
    }
    while (pending->count > 0) {
        cell_id around[HW_DIRECTION_COUNT];
        edit_around(step, pending->cells[--pending->count], around);
        FOR_EACH_NEAR(near, direction, around)
        {
            if (is_lake(world, near) && cell_elevation(world, near) > from.level) {
                sink(step, near, from.level, pending);
            }
        }
    }
}

static void level_water(edit_step *step, const painting *painted)
{
    outlet *outlets = array_new(painted->count, sizeof *outlets);
    if (!edit_check_memory(step, outlets != NULL) || outlets == NULL) {
        free(outlets);
        return;
    }
    size_t count = 0;
    for (size_t index = 0; index < painted->count; index++) {
        const cell_id cell = painted->cells[index].cell;
        if (was_flooded(step->world, painted->cells[index])) {
            outlets[count++] = (outlet){cell, lowest_level_at(step, cell)};
        }
    }

    /* Lowest first, so that each cell sinks once. */
    qsort(outlets, count, sizeof *outlets, compare_outlets);
    cell_list pending = {0};
    for (size_t index = 0; index < count; index++) {
        drain_through(step, outlets[index], &pending);
    }
    free(pending.cells);
    free(outlets);
}

/* Where the generator would begin to put this tile. */
static int least_elevation(const hw_world *world, hw_tile tile)
{
    const int64_t level = tile == HW_TILE_MOUNTAINS ? world->config.mountain_level
                          : tile == HW_TILE_HILLS   ? world->config.hill_level
                                                    : 0;
    return world->sea_elevation + (int)(level * (UINT16_MAX - world->sea_elevation) / SETTING_ONE);
}

/* The lowest land beside a cell that was land before this edit too, or 0. */
static int lowest_bank(edit_step *step, cell_id cell, const block_table *drained)
{
    const hw_world *world = step->world;
    cell_id around[HW_DIRECTION_COUNT];
    edit_around(step, cell, around);
    int lowest = INT32_MAX;
    FOR_EACH_NEAR(near, direction, around)
    {
        if (hw_tile_is_land(cell_tile(world, near)) && !cell_set_has(drained, near)) {
            lowest = min_int(lowest, cell_elevation(world, near));
        }
    }
    return lowest == INT32_MAX ? 0 : lowest;
}

/* Flat land rises no higher than its lowest bank, so a river can cross it. repair_lifts trims the lift. */
static void raise_land(edit_step *step, const block_table *drained)
{
    const hw_world *world = step->world;
    const int top = (int)world->config.height_px;
    for (size_t index = 0; index < drained->count; index++) {
        const cell_id cell = drained->keys[index];
        const int elevation = max_int(max_int(cell_elevation(world, cell), lowest_bank(step, cell, drained)),
                                      least_elevation(world, cell_tile(world, cell)));
        const int lift =
            (elevation - world->sea_elevation) * top / max_int(UINT16_MAX - world->sea_elevation, 1);
        edit_set(step, PLANE_elevation, cell, (uint32_t)elevation);
        if (world->has_elevation) { /* A map of tiles alone, such as a board, may be meant to lie flat. */
            edit_set(step, PLANE_lift, cell,
                     (uint32_t)min_int(max_int(lift, cell_lift(world, cell) + SHORE_PX), top));
        }
    }
}

void repair_levels(edit_step *step, const painting *painted)
{
    block_table drained = EMPTY_CELL_SET;
    for (size_t index = 0; index < painted->count; index++) {
        if (was_drained(step->world, painted->cells[index])) {
            (void)cell_set_add(step, &drained, painted->cells[index].cell);
        }
    }
    raise_land(step, &drained);
    block_table_free(&drained);
    level_water(step, painted);
}
