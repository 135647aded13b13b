/* Changes tiles of a finished world, and has the rest of it follow. */
#include <stdlib.h>

#include "base/error.h"
#include "world/edit/repair.h"
#include "world/off_map.h"
#include "world/terrain.h"

/* These sort by cell, and then by their place in the list, so that the last of a cell wins. */
typedef struct edit_key {
    cell_id cell;
    size_t index;
} edit_key;

static int compare_keys(const void *left, const void *right)
{
    const edit_key *a = left;
    const edit_key *b = right;
    return a->cell != b->cell ? (a->cell > b->cell) - (a->cell < b->cell)
                              : (a->index > b->index) - (a->index < b->index);
}

static hw_status check_edit(edit_step *step, const hw_tile_edit *edit)
{
    const grid *g = &step->world->grid;
    const bool is_inside = grid_contains(g, edit->at.row, edit->at.col);
    const cell_id cell = is_inside ? grid_index(g, edit->at.row, edit->at.col) : 0;
    if (is_inside && !edit_reach(step, cell)) {
        return step->status;
    }
    if (!is_inside || cell_tile(step->world, cell) == HW_TILE_NONE) {
        return fail_off_map(g, edit->at, step->error);
    }
    if (edit->tile <= HW_TILE_NONE || (int)edit->tile >= world_terrain_count(step->world)) {
        return FAIL(step->error, HW_ERROR_ARGUMENT, "cell %d,%d must become a tile of land or water",
                    edit->at.row, edit->at.col);
    }
    return HW_OK;
}

/* `keys` and `out` have room for `count`. */
static void set_tiles(edit_step *step, const hw_tile_edit *edits, size_t count, edit_key *keys, painting *out)
{
    const hw_world *world = step->world;
    for (size_t index = 0; index < count; index++) {
        if (!edit_check(step, check_edit(step, &edits[index]))) {
            return;
        }
        keys[index] = (edit_key){grid_index(&world->grid, edits[index].at.row, edits[index].at.col), index};
    }
    qsort(keys, count, sizeof *keys, compare_keys);

    for (size_t index = 0; index < count; index++) {
        const cell_id cell = keys[index].cell;
        if (index + 1 == count || keys[index + 1].cell != cell) {
            out->cells[out->count++] = (painted_cell){cell, cell_tile(world, cell)};
            const int code = (int)edits[keys[index].index].tile;
            edit_set_always(step, PLANE_tile, cell, world_terrain(world, code)->base);
            edit_set(step, PLANE_terrain, cell, code < HW_TILE_COUNT ? 0 : (uint32_t)code);
        }
    }
}

static bool moves_a_shore(const hw_world *world, const painting *painted)
{
    for (size_t index = 0; index < painted->count; index++) {
        if (was_flooded(world, painted->cells[index]) || was_drained(world, painted->cells[index])) {
            return true;
        }
    }
    return false;
}

static void repair_water(edit_step *step, const painting *painted)
{
    block_table rerouted = EMPTY_CELL_SET;
    repair_levels(step, painted);
    repair_courses(step, painted, &rerouted);
    repair_lifts(step);
    repair_river_list(step, &rerouted);
    repair_river_marks(step, &rerouted);
    repair_drains(step);
    block_table_free(&rerouted);
}

void edit_paint(edit_step *step, const hw_tile_edit *edits, size_t count)
{
    if (count == 0) {
        return;
    }
    edit_key *keys = array_new(count, sizeof *keys);
    painting painted = {.cells = array_new(count, sizeof *painted.cells)};
    const bool has_memory = keys != NULL && painted.cells != NULL;
    if (edit_check_memory(step, has_memory) && has_memory) {
        set_tiles(step, edits, count, keys, &painted);
    }
    if (step->status == HW_OK && moves_a_shore(step->world, &painted)) {
        repair_water(step, &painted);
    }
    if (step->status == HW_OK && step->world->config.dice && !step->leaves_dice) {
        repair_dice(step, &painted);
    }
    free(keys);
    free(painted.cells);
}
