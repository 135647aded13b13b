/* What comes in the box for each layout, and reading a dealt board. */
#include "board/board.h"

#include <stdlib.h>

#include "base/numbers.h"

static const board_box boxes[] = {
    [HW_BOARD_CLASSIC] = {.name = "classic",
                          .grid = {.rows = 7, .cols = 7, .is_hexagon = true},
                          .hexes = {4, 4, 4, 3, 3, 1},
                          .harbors = {1, 1, 1, 1, 1, 4},
                          .rare_tokens = 1,
                          .common_tokens = 2,
                          .lowest_cap = 9,
                          .lowest_centred_cap = 10},
    [HW_BOARD_EXTENDED] = {.name = "extended",
                           .grid = {.rows = 9, .cols = 8, .is_hexagon = true},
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

bool board_box_is_land(const board_box *box, uint32_t cell)
{
    if (cell == NO_CELL) {
        return false;
    }
    const hw_offset at = grid_offset(&box->grid, cell);
    const span inside = grid_span(&box->grid, at.row);
    return at.row > 0 && at.row < box->grid.rows - 1 && at.col > inside.first && at.col < inside.end - 1;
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
    resource kind = RESOURCE_WOOD;
    while (kind < RESOURCE_NONE && resources[kind].tile != tile) {
        kind++;
    }
    return kind;
}

int board_resource_pips(const hw_board *board, resource kind)
{
    int pips = 0;
    for (size_t cell = 0; cell < BOARD_MOST_CELLS; cell++) {
        pips += board->tile[cell] == resource_tile(kind) ? pips_of(board->number[cell]) : 0;
    }
    return pips;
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
        .rows = board->box->grid.rows, .cols = board->box->grid.cols, .harbor_count = board->harbor_count};
}

hw_cell hw_board_cell(const hw_board *board, hw_offset at)
{
    if (!grid_contains(&board->box->grid, at.row, at.col)) {
        return (hw_cell){0};
    }
    const uint32_t cell = grid_index(&board->box->grid, at.row, at.col);
    return (hw_cell){.tile = board->tile[cell], .number = board->number[cell]};
}

const hw_harbor *hw_board_harbor(const hw_board *board, size_t index)
{
    return index < board->harbor_count ? &board->harbors[index] : NULL;
}
