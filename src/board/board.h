/* The inside of an hw_board, and what comes in the box for each layout. */
#pragma once

#include <hexworld/board.h>

#include "world/dice.h"
#include "world/grid.h"

typedef enum resource {
    RESOURCE_WOOD,
    RESOURCE_WOOL,
    RESOURCE_GRAIN,
    RESOURCE_BRICK,
    RESOURCE_ORE,
    RESOURCE_COUNT,
    RESOURCE_NONE = RESOURCE_COUNT /* A desert's yield, and what a 3:1 harbour asks for. */
} resource;

enum {
    BOARD_MOST_CELLS = 72,
    BOARD_MOST_LAND = 30,
    BOARD_MOST_HARBORS = 11,
    BOARD_MOST_CORNERS = 80,
    CELLS_AT_CORNER = 3,
    RED_PIPS = 5 /* Those of 6 and 8, and the most on any token. */
};

typedef struct board_box {
    const char *name;
    grid grid; /* The land and its ring of sea. */
    int hexes[RESOURCE_COUNT + 1];
    int harbors[RESOURCE_COUNT + 1];
    int rare_tokens;   /* Of 2, and of 12. */
    int common_tokens; /* Of each other number. */

    /* The lowest max_corner_pips that any board meets: with the desert anywhere, and with it centred. Boards
     * meet these with every other option too. The tests prove that none meets a lower one. */
    int lowest_cap, lowest_centred_cap;
} board_box;

/* Where three cells meet, of which at least one is land. */
typedef struct board_corner {
    uint32_t cell[CELLS_AT_CORNER];
} board_corner;

struct hw_board {
    hw_board_options options;
    const board_box *box;

    /* By grid_index. */
    uint8_t tile[BOARD_MOST_CELLS];
    uint8_t number[BOARD_MOST_CELLS];

    hw_harbor harbors[BOARD_MOST_HARBORS];
    size_t harbor_count;

    board_corner corners[BOARD_MOST_CORNERS];
    size_t corner_count;
};

/* NULL if there is no such layout. */
const board_box *board_box_for(hw_board_layout which);

/* Whether a cell, which may be NO_CELL, is inside the ring of sea. */
bool board_box_is_land(const board_box *box, uint32_t cell);

/* These take RESOURCE_NONE as the desert. */
hw_tile resource_tile(resource kind);
const char *resource_name(resource kind);

/* RESOURCE_NONE for a tile that yields nothing. */
resource resource_of(hw_tile tile);

int board_resource_pips(const hw_board *board, resource kind);
int board_corner_pips(const hw_board *board, const board_corner *corner);

static inline const char *harbor_trade(const hw_harbor *harbor)
{
    return harbor->resource == HW_TILE_NONE ? "3:1" : "2:1";
}

static inline const char *harbor_goods(const hw_harbor *harbor)
{
    return harbor->resource == HW_TILE_NONE ? "any" : resource_name(resource_of(harbor->resource));
}

/* The direction that is `steps` sixths of a turn clockwise of `direction`, for -6 or more. */
static inline int turned(int direction, int steps)
{
    return (direction + steps + HW_DIRECTION_COUNT) % HW_DIRECTION_COUNT;
}
