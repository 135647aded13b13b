/* What comes in the box for each layout, and reading a dealt board. */
#include "board/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

static const board_box boxes[] = {
    [HW_BOARD_CLASSIC] = {.grid = {.rows = 7, .cols = 7, .is_hexagon = true},
                          .hexes = {4, 4, 4, 3, 3, 1},
                          .harbors = {1, 1, 1, 1, 1, 4},
                          .rare_tokens = 1,
                          .common_tokens = 2,
                          .lowest_cap = 9,
                          .lowest_centred_cap = 10},
    [HW_BOARD_EXTENDED] = {.grid = {.rows = 9, .cols = 8, .is_hexagon = true},
                           .hexes = {6, 6, 6, 5, 5, 2},
                           .harbors = {1, 2, 1, 1, 1, 5},
                           .rare_tokens = 2,
                           .common_tokens = 3,
                           .lowest_cap = 9,
                           .lowest_centred_cap = 9},
};

static const struct {
    const char *name;
    hw_tile tile;
} resources[RESOURCE_COUNT + 1] = {
    [RESOURCE_WOOD] = {"wood", HW_TILE_FOREST},  [RESOURCE_WOOL] = {"wool", HW_TILE_GRASS},
    [RESOURCE_GRAIN] = {"grain", HW_TILE_WHEAT}, [RESOURCE_BRICK] = {"brick", HW_TILE_CLAY},
    [RESOURCE_ORE] = {"ore", HW_TILE_MOUNTAINS}, [RESOURCE_NONE] = {"desert", HW_TILE_SAND},
};

const board_box *board_box_for(hw_board_layout which)
{
    return (size_t)which < COUNT_OF(boxes) ? &boxes[which] : NULL;
}

hw_status board_create(const hw_board_options *options, int rows, int cols, hw_board **out, hw_error *error)
{
    *out = array_new(1, sizeof **out);
    if (*out == NULL) {
        return FAIL_MEMORY(error, "the board");
    }
    (*out)->options = *options;
    (*out)->grid = (grid){.rows = rows, .cols = cols};
    return HW_OK;
}

hw_status board_finish(hw_board **board, hw_status status)
{
    if (status != HW_OK) {
        hw_board_free(*board);
        *board = NULL;
    }
    return status;
}

/* A corner is listed by the first of its land cells. */
void board_survey(hw_board *board)
{
    board->land_count = 0;
    board->corner_count = 0;
    for (uint32_t cell = 0; cell < grid_cell_count(&board->grid); cell++) {
        if (!board_is_land(board, cell)) {
            continue;
        }
        board->land[board->land_count++] = cell;
        uint32_t around[HW_DIRECTION_COUNT];
        flat_neighbours(&board->grid, cell, around);
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const uint32_t near = around[direction];
            const uint32_t next = around[turned(direction, 1)];
            if ((near > cell || !board_is_land(board, near)) &&
                (next > cell || !board_is_land(board, next))) {
                board->corners[board->corner_count++] = (board_corner){{cell, near, next}};
            }
        }
    }
}

static bool touches(const hw_board *board, uint32_t cell, hw_tile lowest)
{
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&board->grid, cell, around);
    bool found = false;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        found |= around[direction] != NO_INDEX && board->tile[around[direction]] >= lowest;
    }
    return found;
}

void board_frame(hw_board *board)
{
    bool is_needed = false;
    for (uint32_t cell = 0; cell < grid_cell_count(&board->grid); cell++) {
        is_needed |= board->tile[cell] == HW_TILE_NONE && touches(board, cell, HW_TILE_SAND);
    }
    for (uint32_t cell = 0; cell < grid_cell_count(&board->grid) && is_needed; cell++) {
        if (board->tile[cell] == HW_TILE_NONE && touches(board, cell, HW_TILE_WATER)) {
            board->tile[cell] = HW_TILE_DEEP_WATER;
        }
    }
}

const char *board_name(const hw_board *board)
{
    static const struct {
        const char *name;
        int rows, cols, land;
    } shapes[] = {{"classic", 7, 7, 19}, {"extended", 9, 8, 30}, {"seafarers", 9, 10, 30}};
    for (size_t index = 0; index < COUNT_OF(shapes) && !board->is_from_world; index++) {
        if (shapes[index].rows == board->grid.rows && shapes[index].cols == board->grid.cols &&
            shapes[index].land == board->land_count) {
            return shapes[index].name;
        }
    }
    return "custom";
}

const terrain_type *board_terrain(const hw_board *board, uint32_t cell)
{
    const int own = board->own_type[cell];
    return own != 0 ? &board->own_terrain.list[own - 1] : &tile_types[board->tile[cell]];
}

bool board_is_gold(const hw_board *board, uint32_t cell)
{
    return board->own_type[cell] != 0 && strcmp(board_terrain(board, cell)->name, "gold") == 0;
}

resource board_yield(const hw_board *board, uint32_t cell)
{
    return board_is_gold(board, cell) ? RESOURCE_NONE : resource_of(board->tile[cell]);
}

hw_tile resource_tile(resource kind)
{
    return resources[kind].tile;
}

const char *resource_name(resource kind)
{
    return resources[kind].name;
}

resource resource_of(hw_tile tile)
{
    switch (tile) {
    case HW_TILE_FOREST:
    case HW_TILE_JUNGLE:
    case HW_TILE_TAIGA:
        return RESOURCE_WOOD;
    case HW_TILE_GRASS:
    case HW_TILE_SWAMP:
    case HW_TILE_SWAMP_PADS:
    case HW_TILE_SWAMP_REEDS:
        return RESOURCE_WOOL;
    case HW_TILE_WHEAT:
        return RESOURCE_GRAIN;
    case HW_TILE_CLAY:
    case HW_TILE_HILLS:
    case HW_TILE_DIRT:
        return RESOURCE_BRICK;
    case HW_TILE_MOUNTAINS:
    case HW_TILE_SNOW:
        return RESOURCE_ORE;
    default:
        return RESOURCE_NONE;
    }
}

static yield_count count_yield(const hw_board *board, resource kind, bool is_gold)
{
    yield_count count = {0};
    for (int place = 0; place < board->land_count; place++) {
        const uint32_t cell = board->land[place];
        if (board_yield(board, cell) == kind && board_is_gold(board, cell) == is_gold) {
            count.hexes++;
            count.pips += pips_of(board->number[cell]);
        }
    }
    return count;
}

yield_count board_count_yield(const hw_board *board, resource kind)
{
    return count_yield(board, kind, false);
}

yield_count board_count_gold(const hw_board *board)
{
    return count_yield(board, RESOURCE_NONE, true);
}

int board_corner_pips(const hw_board *board, const board_corner *corner)
{
    int pips = 0;
    for (int index = 0; index < CELLS_AT_CORNER; index++) {
        pips += pips_of(board->number[corner->cell[index]]);
    }
    return pips;
}

void hw_board_free(hw_board *board)
{
    free(board);
}

hw_board_info hw_board_describe(const hw_board *board)
{
    return (hw_board_info){
        .rows = board->grid.rows, .cols = board->grid.cols, .harbor_count = board->harbor_count};
}

hw_cell hw_board_cell(const hw_board *board, hw_offset at)
{
    if (!grid_contains(&board->grid, at.row, at.col)) {
        return (hw_cell){0};
    }
    const uint32_t cell = flat_index(&board->grid, at.row, at.col);
    return (hw_cell){.tile = board->tile[cell], .number = board->number[cell]};
}

const char *hw_board_terrain(const hw_board *board, hw_offset at)
{
    const bool is_inside = grid_contains(&board->grid, at.row, at.col);
    return is_inside ? board_terrain(board, flat_index(&board->grid, at.row, at.col))->name
                     : hw_tile_name(HW_TILE_NONE);
}

const hw_harbor *hw_board_harbor(const hw_board *board, size_t index)
{
    return index < board->harbor_count ? &board->harbors[index] : NULL;
}
