/* The inside of an hw_board, and what comes in the box for each layout. */
#pragma once

#include <hexworld/board.h>

#include "world/dice.h"
#include "world/flat.h"
#include "world/terrain_types.h"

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
    BOARD_MOST_HARBORS = 200,
    BOARD_MOST_CORNERS = HW_MAX_BOARD_LAND * HW_DIRECTION_COUNT,
    CELLS_AT_CORNER = 3,
    RED_PIPS = 5 /* Those of 6 and 8, and the most on any token. */
};

typedef struct board_box {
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

/* Land never lies on the border of the grid. Sea is `water`, the frame around a board whose pieces reach its
 * edge is `deep_water`, and beyond that there is no tile. */
struct hw_board {
    hw_board_options options;
    grid grid;
    bool is_loaded;
    bool is_from_world;
    hw_offset world_origin; /* If so, the world's cell that is its cell (0, 0). */

    /* By grid_index. */
    uint8_t tile[HW_MAX_BOARD_CELLS];
    uint8_t number[HW_MAX_BOARD_CELLS];
    uint8_t own_type[HW_MAX_BOARD_CELLS]; /* 1 plus an index of `own_terrain`, or 0 for just the tile. */
    terrain_set own_terrain;

    hw_harbor harbors[BOARD_MOST_HARBORS];
    size_t harbor_count;

    /* From board_survey. */
    uint32_t land[HW_MAX_BOARD_LAND];
    int land_count;
    board_corner corners[BOARD_MOST_CORNERS];
    size_t corner_count;
};

/* NULL unless the layout is the classic or the extended one. */
const board_box *board_box_for(hw_board_layout which);

/* A board with no tiles, of at most HW_MAX_BOARD_CELLS. */
hw_status board_create(const hw_board_options *options, int rows, int cols, hw_board **out, hw_error *error);

/* Hands `*board` over if `status` is HW_OK, and otherwise frees it and leaves NULL. */
hw_status board_finish(hw_board **board, hw_status status);

/* Lists the land, of at most HW_MAX_BOARD_LAND, and its corners. */
void board_survey(hw_board *board);

/* If any land touches no tile, puts a frame around all of the pieces. */
void board_frame(hw_board *board);

/* It follows from the shape, so that a loaded board keeps it. */
const char *board_name(const hw_board *board);

const terrain_type *board_terrain(const hw_board *board, uint32_t cell);
bool board_is_gold(const hw_board *board, uint32_t cell);

/* RESOURCE_NONE for the sea, a desert and gold. */
resource board_yield(const hw_board *board, uint32_t cell);

static inline bool board_is_land(const hw_board *board, uint32_t cell)
{
    return cell != NO_INDEX && hw_tile_is_land(board->tile[cell]);
}

/* These take RESOURCE_NONE as the desert. */
hw_tile resource_tile(resource kind);
const char *resource_name(resource kind);

/* What a tile yields, or the one most like it: RESOURCE_NONE for water and desert. */
resource resource_of(hw_tile tile);

typedef struct yield_count {
    int hexes, pips;
} yield_count;

yield_count board_count_yield(const hw_board *board, resource kind);
yield_count board_count_gold(const hw_board *board);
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
