/* Changes tiles of a finished world, keeps its dice lawful, and logs each change so that it can be undone. */
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "world/dice.h"

enum {
    /* Beside the edited cells: where the robber was, and where it goes. */
    EXTRA_CHANGES = 2
};

/* Call before changing a cell. There is room, since hw_world_edit reserved it. */
static void log_cell(hw_world *world, uint32_t cell, size_t step_start)
{
    edit_log *log = &world->edits;
    log->changes[log->count] = (cell_change){.cell = cell,
                                             .elevation = world->elevation[cell],
                                             .tile = world->tile[cell],
                                             .number = world->number[cell],
                                             .lift = world->lift[cell],
                                             .starts_step = log->count == step_start};
    log->count++;
}

/* For a cell that this step may have changed already. */
static void log_cell_once(hw_world *world, uint32_t cell, size_t step_start)
{
    size_t index = step_start;
    while (index < world->edits.count && world->edits.changes[index].cell != cell) {
        index++;
    }
    if (index == world->edits.count) {
        log_cell(world, cell, step_start);
    }
}

static void renumber(hw_world *world, uint32_t cell)
{
    if (!dice_is_numbered(world, world->tile[cell])) {
        world->number[cell] = 0;
    } else if (world->number[cell] == 0 || world->number[cell] == ROBBER) {
        world->number[cell] = dice_draw(world, cell);
    }
}

/* New water takes the level of water beside it, unless that would leave a cliff; then it is a pond. */
static void join_water(hw_world *world, uint32_t cell)
{
    uint32_t around[HW_DIRECTION_COUNT];
    grid_neighbours(&world->grid, cell, around);
    uint32_t water = NO_CELL;
    int lowest = UINT8_MAX;
    int highest = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const uint32_t near = around[direction];
        if (near != NO_CELL) {
            water = hw_tile_is_water(world->tile[near]) ? near : water;
            lowest = min_int(lowest, world->lift[near]);
            highest = max_int(highest, world->lift[near]);
        }
    }

    if (water != NO_CELL && max_int(highest - world->lift[water], world->lift[water] - lowest) <=
                                world->config.height_max_neighbor_delta) {
        world->elevation[cell] = world->elevation[water];
        world->lift[cell] = world->lift[water];
    }
}

static void set_tile(hw_world *world, uint32_t cell, hw_tile tile)
{
    if (hw_tile_is_land(tile)) {
        world->elevation[cell] = (uint16_t)max_int(world->elevation[cell], world->sea_elevation);
    } else if (hw_tile_is_land(world->tile[cell])) {
        join_water(world, cell);
    }
    world->tile[cell] = (uint8_t)tile;
    if (world->number[cell] != ROBBER) {
        renumber(world, cell);
    }
}

/* The world's one robber goes where the rules now put it; a file from elsewhere may have had none. */
static hw_status move_robber(hw_world *world, uint32_t current, const hw_tile_edit *edits, size_t count,
                             size_t step_start, hw_error *error)
{
    uint32_t wanted = NO_CELL;
    TRY(robber_find(NULL, world, current, &wanted, error));
    const bool needs_desert = wanted == NO_CELL;
    if (needs_desert) {
        wanted = robber_driest_land(world, edits, count);
    }

    if (wanted != NO_CELL && (wanted != current || needs_desert)) {
        log_cell_once(world, wanted, step_start);
        world->tile[wanted] = needs_desert ? HW_TILE_SAND : world->tile[wanted];
        world->number[wanted] = ROBBER;
    }
    if (current != NO_CELL && current != wanted) {
        log_cell_once(world, current, step_start);
        renumber(world, current);
    }
    return HW_OK;
}

/* Where the last step begins in the log. */
static size_t last_step(const edit_log *log)
{
    size_t start = log->count;
    while (start > 0 && !log->changes[--start].starts_step) {
    }
    return start;
}

static bool touches_river(const hw_world *world, uint32_t cell)
{
    uint32_t around[HW_DIRECTION_COUNT];
    grid_neighbours(&world->grid, cell, around);
    bool touches = world->river[cell] != 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        touches |= around[direction] != NO_CELL && world->river[around[direction]] != 0;
    }
    return touches;
}

/* How a river's ends are drawn depends on the cells there, and a saved world works that out anew. */
static void refresh_rivers(hw_world *world, size_t first_change, size_t end_change)
{
    size_t index = first_change;
    while (index < end_change && !touches_river(world, world->edits.changes[index].cell)) {
        index++;
    }
    if (index == end_change) {
        return;
    }

    const river_set *rivers = &world->rivers;
    for (const river *course = rivers->list; course < rivers->list + rivers->count; course++) {
        for (uint32_t step = 0; step < course->length; step++) {
            world->river[rivers->cells[course->first + step]] = 0;
        }
    }
    world_mark_rivers(world);
}

static hw_status check_edits(const hw_world *world, const hw_tile_edit *edits, size_t count, hw_error *error)
{
    if (world->is_partial) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a region of this world was read; load it whole to edit it");
    }
    for (const hw_tile_edit *edit = edits; edit < edits + count; edit++) {
        if (hw_world_cell(world, edit->at).tile == HW_TILE_NONE) {
            return FAIL(error, HW_ERROR_ARGUMENT,
                        "cell %d,%d is not on the map, which has %d rows and %d cols from 0", edit->at.row,
                        edit->at.col, world->grid.rows, world->grid.cols);
        }
        if (edit->tile <= HW_TILE_NONE || edit->tile >= HW_TILE_COUNT) {
            return FAIL(error, HW_ERROR_ARGUMENT, "cell %d,%d must become a tile of land or water",
                        edit->at.row, edit->at.col);
        }
    }
    return HW_OK;
}

hw_status hw_world_edit(hw_world *world, const hw_tile_edit *edits, size_t count, hw_error *error)
{
    if (count == 0) {
        return HW_OK;
    }
    TRY(check_edits(world, edits, count, error));
    edit_log *log = &world->edits;
    const size_t step_start = log->count;
    if (!array_reserve(&log->changes, &log->capacity, log->count + count + EXTRA_CHANGES,
                       sizeof *log->changes)) {
        return FAIL_MEMORY(error, "the list of edits");
    }

    bool deserts_changed = false;
    for (const hw_tile_edit *edit = edits; edit < edits + count; edit++) {
        const uint32_t cell = grid_index(&world->grid, edit->at.row, edit->at.col);
        deserts_changed |= hw_tile_is_desert(world->tile[cell]) != hw_tile_is_desert(edit->tile);
        log_cell(world, cell, step_start);
        set_tile(world, cell, edit->tile);
    }

    const uint8_t *robber = memchr(world->number, ROBBER, grid_cell_count(&world->grid));
    const uint32_t current = robber != NULL ? (uint32_t)(robber - world->number) : NO_CELL;
    const bool robber_stays =
        !deserts_changed && current != NO_CELL && hw_tile_is_desert(world->tile[current]);
    hw_status status = HW_OK;
    if (!robber_stays) {
        status = move_robber(world, current, edits, count, step_start, error);
    }
    refresh_rivers(world, step_start, log->count);
    if (status != HW_OK) {
        hw_world_undo(world);
    }
    return status;
}

bool hw_world_undo(hw_world *world)
{
    edit_log *log = &world->edits;
    const size_t start = last_step(log);
    const size_t end = log->count;
    while (log->count > start) {
        const cell_change *old = &log->changes[--log->count];
        world->elevation[old->cell] = old->elevation;
        world->tile[old->cell] = old->tile;
        world->number[old->cell] = old->number;
        world->lift[old->cell] = old->lift;
    }
    refresh_rivers(world, start, end);
    return start < end;
}

size_t hw_world_last_changes(const hw_world *world, hw_offset *cells, size_t capacity)
{
    const edit_log *log = &world->edits;
    const size_t start = last_step(log);
    for (size_t index = 0; index < min_size(log->count - start, capacity); index++) {
        cells[index] = grid_offset(&world->grid, log->changes[start + index].cell);
    }
    return log->count - start;
}
