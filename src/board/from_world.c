/* Deals a board with a world's coast: each tile becomes the resource most like it, and then as few change as
 * give every resource its share. */
#include "base/error.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "board/dealing.h"
#include "board/land.h"
#include "world/source.h"

enum {
    LEAST_PERCENT = 12,
    MOST_DEALS = 30,
    HULL_AXES = 4,
    /* The classic board has 9 harbours for 19 hexes, and a coast grows as the root of the land. */
    BOX_LAND = 19,
    BOX_HARBORS = 9,

    /* What makes a hex the one to change. Each outweighs all below it. */
    WORTH_CHANGED_ANYWAY = 1 << 20,
    WORTH_DESERT = 1 << 18,
    WORTH_APART = 1 << 14, /* For each neighbour that is not of the new resource. */
    WORTH_HEIGHT = 1 << 13,
    WORTH_CHANCE = 1 << 12
};

typedef struct conversion {
    hw_board *board;
    shuffler random;
    bool is_kept[HW_MAX_BOARD_LAND]; /* The world's tile is one of the board's six. */
    uint16_t elevation[HW_MAX_BOARD_LAND];
    int counts[RESOURCE_COUNT + 1];
} conversion;

/* A cell's place along the three axes of the grid, and across it in half hexes. */
static void measure(hw_offset at, int along[HULL_AXES])
{
    const int across = 2 * at.col + (at.row & 1);
    along[0] = 2 * at.row;
    along[1] = across + at.row;
    along[2] = across - at.row;
    along[3] = across;
}

/* Fills the smallest convex shape that holds the land, and a ring more, so that the board is one piece. */
static void pour_sea(hw_board *board)
{
    int least[HULL_AXES] = {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX};
    int most[HULL_AXES] = {INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN};
    int along[HULL_AXES];
    for (int place = 0; place < board->land_count; place++) {
        measure(flat_offset(&board->grid, board->land[place]), along);
        for (int axis = 0; axis < HULL_AXES; axis++) {
            least[axis] = min_int(least[axis], along[axis] - 2);
            most[axis] = max_int(most[axis], along[axis] + 2);
        }
    }
    for (uint32_t cell = 0; cell < grid_cell_count(&board->grid); cell++) {
        measure(flat_offset(&board->grid, cell), along);
        bool is_sea = !board_is_land(board, cell);
        for (int axis = 0; axis < HULL_AXES; axis++) {
            is_sea &= along[axis] >= least[axis] && along[axis] <= most[axis];
        }
        board->tile[cell] = is_sea ? HW_TILE_WATER : board->tile[cell];
    }
}

static void copy_land(conversion *change, const hw_world *world, hw_region region, hw_region block)
{
    hw_board *board = change->board;
    int place = 0;
    for (uint32_t cell = 0; cell < grid_cell_count(&board->grid); cell++) {
        const uint32_t source = land_cell(world, region, block, cell);
        if (source != NO_INDEX && hw_tile_is_land(world->cells.tile[source])) {
            const resource kind = resource_of(world->cells.tile[source]);
            board->tile[cell] = (uint8_t)resource_tile(kind);
            change->counts[kind]++;
            change->is_kept[place] = board->tile[cell] == world->cells.tile[source];
            change->elevation[place++] = world->cells.elevation[source];
        }
    }
    board->is_from_world = true;
    board->world_origin = (hw_offset){block.row, block.col};
    board_survey(board);
    pour_sea(board);
}

static int share_of(const hw_board *board, resource kind)
{
    return kind == RESOURCE_NONE ? 1 : ceil_div(board->land_count * LEAST_PERCENT, 100);
}

/* Ore and brick go uphill, and the rest down. */
static int worth_changing(conversion *change, int place, resource wanted)
{
    const hw_board *board = change->board;
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&board->grid, board->land[place], around);
    int worth = 1 + draw_below(&change->random, WORTH_CHANCE);
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        worth += board->tile[around[direction]] != resource_tile(wanted) ? WORTH_APART : 0;
    }
    const int height = change->elevation[place] * WORTH_HEIGHT / UINT16_MAX;
    worth += wanted == RESOURCE_ORE || wanted == RESOURCE_BRICK ? height : WORTH_HEIGHT - height;
    worth += board->tile[board->land[place]] == HW_TILE_SAND ? WORTH_DESERT : 0;
    return worth + (change->is_kept[place] ? 0 : WORTH_CHANGED_ANYWAY);
}

/* The shares add up to no more than the land, so some kind always has a hex to spare. */
static void give_hex(conversion *change, resource wanted)
{
    hw_board *board = change->board;
    int chosen = 0;
    int best = 0;
    for (int place = 0; place < board->land_count; place++) {
        const resource kind = board_yield(board, board->land[place]);
        const int worth =
            change->counts[kind] > share_of(board, kind) ? worth_changing(change, place, wanted) : 0;
        if (worth > best) {
            best = worth;
            chosen = place;
        }
    }
    change->counts[board_yield(board, board->land[chosen])]--;
    change->counts[wanted]++;
    board->tile[board->land[chosen]] = (uint8_t)resource_tile(wanted);
}

static hw_status deal(conversion *change, hw_error *error)
{
    hw_board *board = change->board;
    for (int round = 1; round <= share_of(board, RESOURCE_WOOD); round++) {
        for (resource kind = RESOURCE_WOOD; kind <= RESOURCE_NONE; kind++) {
            if (change->counts[kind] < share_of(board, kind)) {
                give_hex(change, kind);
            }
        }
    }

    spread_harbors(board, &change->random,
                   (int)root_of((int64_t)board->land_count * BOX_HARBORS * BOX_HARBORS / BOX_LAND));
    const int each = max_int(((int)board->harbor_count + BOX_HARBORS / 2) / BOX_HARBORS, 1);
    const int trades[RESOURCE_COUNT] = {each, each, each, each, each};
    for (int attempt = 0; attempt < MOST_DEALS && board->options.max_corner_pips >= 0; attempt++) {
        if (deal_tokens_on_hexes(board, &change->random) && deal_trades(board, &change->random, trades)) {
            place_robber(board);
            return HW_OK;
        }
    }
    return fail_to_deal(&board->options, error);
}

static hw_status convert(const hw_world *world, hw_region region, const hw_board_options *options,
                         hw_board **out, hw_error *error)
{
    hw_region block;
    TRY(land_find_block(world, region, false, &block, error));
    TRY(board_create(options, block.rows, block.cols, out, error));
    conversion change = {.board = *out, .random = {.salt = hash_salt(options->seed, HASH_BOARD)}};
    copy_land(&change, world, region, block);
    return board_finish(out, deal(&change, error));
}

hw_status hw_board_from_world(const hw_world *world, hw_region region, const hw_board_options *options,
                              hw_board **out, hw_error *error)
{
    *out = NULL;
    if (options->layout != HW_BOARD_CLASSIC || options->separate_resources || options->centre_desert) {
        return FAIL(
            error, HW_ERROR_ARGUMENT,
            "a board from a world keeps the world's terrain, so it takes no layout, separate resources "
            "or centred desert");
    }
    TRY(world_resolve_region(&world->grid, region, &region, error));
    TRY(land_check_region(region, error));
    TRY(world_hold(world, NULL, region, error));
    const hw_status status = convert(world, region, options, out, error);
    world_release(world, region);
    return status;
}
