/* Paints tiles into zoomed cells, and works out which a world's edits call for from afar. */
#include "generate/zoom/repaint.h"

#include <stdlib.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/memory.h"
#include "generate/terrain/lay.h"
#include "generate/zoom/view.h"
#include "world/dice.h"
#include "world/edit/step.h"
#include "world/terrain.h"

enum {
    /* Edits that miss the middle of a cell show if they cover one part in this many. */
    LEAST_SHARE = 4
};

static uint64_t block_of(hw_offset at)
{
    return (uint64_t)(at.row / SOURCE_BLOCK_SIDE) << 32 | (uint64_t)(at.col / SOURCE_BLOCK_SIDE);
}

static int by_block(const void *left, const void *right)
{
    const hw_offset a = ((const hw_tile_edit *)left)->at;
    const hw_offset b = ((const hw_tile_edit *)right)->at;
    return block_of(a) != block_of(b) ? (block_of(a) > block_of(b)) - (block_of(a) < block_of(b))
           : a.row != b.row           ? a.row - b.row
                                      : a.col - b.col;
}

static void follow_tile(edit_step *step, cell_id cell)
{
    const hw_world *cells = step->world;
    const hw_tile tile = cell_tile(cells, cell);
    const int number = cell_number(cells, cell);
    if (!cells->config.dice || !dice_is_numbered(cells, tile)) {
        edit_set(step, PLANE_number, cell, number == ROBBER && hw_tile_is_desert(tile) ? ROBBER : 0);
    } else if (number == 0 || number == ROBBER) {
        edit_set(step, PLANE_number, cell, dice_draw(cells, cell));
    }
    if (!hw_tile_is_land(tile)) {
        edit_set(step, PLANE_realm, cell, 0);
    }
}

static hw_status repaint_block(hw_world *cells, hw_tile_edit *edits, size_t count, hw_error *error)
{
    const grid *g = &cells->grid;
    edit_step step = edit_begin(cells, error);
    step.leaves_dice = true;
    size_t kept = 0;
    for (size_t index = 0; index < count; index++) {
        const hw_tile_edit edit = edits[index];
        const cell_id cell = grid_index(g, edit.at.row, edit.at.col);
        if (edit_reach(&step, cell) && cell_tile(cells, cell) != HW_TILE_NONE) {
            edits[kept++] =
                (hw_tile_edit){edit.at, edit.tile != HW_TILE_NONE ? edit.tile : cell_tile(cells, cell)};
        }
    }
    edit_paint(&step, edits, kept);
    for (size_t index = 0; index < kept && step.status == HW_OK; index++) {
        follow_tile(&step, grid_index(g, edits[index].at.row, edits[index].at.col));
    }
    return edit_end(&step);
}

/* A step holds all the cells that it reaches, so each takes one block. */
hw_status repaint(hw_world *cells, hw_tile_edit *edits, size_t count, hw_error *error)
{
    if (count > 0) {
        qsort(edits, count, sizeof *edits, by_block);
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && block_of(edits[end].at) == block_of(edits[first].at)) {
            end++;
        }
        TRY(repaint_block(cells, edits + first, end - first, error));
    }
    return HW_OK;
}

static int32_t distance_shrunk(int32_t distance, int factor)
{
    return distance == INT32_MIN || distance == INT32_MAX ? distance : distance / factor;
}

/* A type's patches lie where they did, since its noise shrinks with the land. */
static hw_status lay_given_types(hw_engine *engine, const hw_world *given, int factor, hw_world *cells,
                                 hw_error *error)
{
    for (int index = cells->own_terrain.count; index < given->own_terrain.count; index++) {
        terrain_type type = given->own_terrain.list[index];
        struct terrain_range *coast = &type.rule.ranges[MEASURE_COAST_DISTANCE];
        *coast =
            (struct terrain_range){distance_shrunk(coast->low, factor), distance_shrunk(coast->high, factor)};
        type.rule.scale /= factor;
        TRY(world_add_terrain_type(cells, &type, error));
    }
    cells->laid_types = given->laid_types;
    return world_keeps_rule(given, PLANE_terrain)
               ? world_apply_rule(cells, (cell_makers){engine, engine->rt}, &terrain_laying, error)
               : HW_OK;
}

/* The edited cells that one zoomed cell stands for. */
typedef struct tally {
    uint32_t count;
    uint32_t lead; /* Of `code` over all others, as in a search for the majority. */
    uint8_t code;
    bool has_middle; /* The cell that it stands on is among them, and `code` is that one's. */
} tally;

static void add_to_tally(tally *edited, uint8_t code, bool is_middle)
{
    edited->count++;
    if (is_middle || (!edited->has_middle && edited->lead == 0)) {
        edited->code = code;
    }
    edited->has_middle |= is_middle;
    edited->lead = edited->code == code ? edited->lead + 1 : edited->lead - !edited->has_middle;
}

/* A cell's changes follow each other, with its tile's before its type's. */
static hw_status count_edits(const hw_world *given, int doublings, const hw_world *cells,
                             block_table *tallies, hw_error *error)
{
    changed_value *changes = NULL;
    size_t count = 0;
    TRY(world_list_changes(given, &changes, &count, error));
    bool has_memory = true;
    for (size_t index = 0; has_memory && index < count;) {
        const cell_id cell = changes[index].cell;
        int code = -1;
        for (; index < count && changes[index].cell == cell; index++) {
            const changed_value change = changes[index];
            const bool is_type = change.plane == PLANE_terrain && (change.value != 0 || code < 0);
            code = change.plane == PLANE_tile || is_type ? (int)change.value : code;
        }
        if (code < 0 || code >= world_terrain_count(cells)) {
            continue;
        }
        const hw_offset at = cell_zoomed(grid_offset(&given->grid, cell), doublings, cells);
        const hw_offset middle = cell_zoomed(at, -doublings, given);
        const uint32_t number = block_obtain(tallies, grid_index(&cells->grid, at.row, at.col));
        has_memory = number != NO_BLOCK;
        if (has_memory) {
            add_to_tally(block_at(tallies, number), (uint8_t)code,
                         grid_index(&given->grid, middle.row, middle.col) == cell);
        }
    }
    free(changes);
    return has_memory ? HW_OK : FAIL_MEMORY(error, "the edits");
}

/* A patch that lies between the middles of cells goes to the one that has most of it. */
static bool shows(const grid *g, const block_table *tallies, size_t number, int factor)
{
    const tally *own = block_at(tallies, number);
    bool is_most = own->count >= (uint32_t)(factor * factor / LEAST_SHARE) && own->count > 1;
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours(g, tallies->keys[number], around);
    for (int direction = 0; is_most && direction < HW_DIRECTION_COUNT; direction++) {
        const uint32_t found = block_find(tallies, around[direction]);
        const tally *other = found != NO_BLOCK ? block_at(tallies, found) : NULL;
        is_most =
            other == NULL || other->code != own->code || (!other->has_middle && other->count <= own->count);
    }
    return own->has_middle || is_most;
}

static hw_status paint_tallies(hw_world *cells, const block_table *tallies, int factor, hw_error *error)
{
    hw_tile_edit *edits = array_new(tallies->count + 1, sizeof *edits);
    if (edits == NULL) {
        return FAIL_MEMORY(error, "the edits");
    }
    size_t count = 0;
    for (size_t number = 0; number < tallies->count; number++) {
        if (shows(&cells->grid, tallies, number, factor)) {
            edits[count++] = (hw_tile_edit){grid_offset(&cells->grid, tallies->keys[number]),
                                            ((const tally *)block_at(tallies, number))->code};
        }
    }
    const hw_status status = repaint(cells, edits, count, error);
    free(edits);
    return status;
}

hw_status repaint_as_given(hw_engine *engine, const hw_world *given, int doublings, hw_world *cells,
                           hw_error *error)
{
    const int factor = 1 << -doublings;
    TRY(lay_given_types(engine, given, factor, cells, error));

    block_table tallies = {.block_bytes = sizeof(tally)};
    hw_status status = count_edits(given, doublings, cells, &tallies, error);
    status = status == HW_OK ? paint_tallies(cells, &tallies, factor, error) : status;
    block_table_free(&tallies);
    return status;
}
