/* Spreads harbours along any coast, and deals their trades. */
#include "base/numbers.h"
#include "board/dealing.h"

enum {
    NEAREST_HARBORS =
        16, /* As `clearance` measures a hex's width. Two that are as far apart share no corner. */
    TIE_BREAKS = 8
};

typedef struct trade_deal {
    const hw_board *board;
    uint8_t traded[BOARD_MOST_HARBORS];
} trade_deal;

/* Twice the middle of a harbour's edge: in half hexes across, and in rows down. */
static hw_offset edge_middle(const hw_harbor *harbor)
{
    const hw_offset sea = harbor->cell;
    const hw_offset land = hw_offset_neighbour(sea, harbor->facing);
    return (hw_offset){sea.row + land.row, 2 * (sea.col + land.col) + (sea.row & 1) + (land.row & 1)};
}

/* The squared distance to the nearest harbour, in quarters of a hex; 0 if one has its cell. */
static int clearance(const hw_board *board, const hw_harbor *edge)
{
    const hw_offset own = edge_middle(edge);
    int least = HW_MAX_BOARD_CELLS;
    for (const hw_harbor *other = board->harbors; other < END_OF(board->harbors, board->harbor_count);
         other++) {
        const hw_offset at = edge_middle(other);
        const bool shares_cell = other->cell.row == edge->cell.row && other->cell.col == edge->cell.col;
        const int distance =
            (at.col - own.col) * (at.col - own.col) + 3 * (at.row - own.row) * (at.row - own.row);
        least = min_int(least, shares_cell ? 0 : distance);
    }
    return least;
}

static bool is_pond(const hw_board *board, uint32_t sea)
{
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&board->grid, sea, around);
    bool is_enclosed = true;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        is_enclosed &= board_is_land(board, around[direction]);
    }
    return is_enclosed;
}

/* The edge that is furthest from every harbour, with a desert's worth less. False if none is far enough. */
static bool find_loneliest_edge(const hw_board *board, shuffler *random, hw_harbor *out)
{
    int best = 0;
    for (int place = 0; place < board->land_count; place++) {
        uint32_t around[HW_DIRECTION_COUNT];
        flat_neighbours(&board->grid, board->land[place], around);
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            if (board_is_land(board, around[direction]) || is_pond(board, around[direction])) {
                continue;
            }
            const hw_harbor edge = {.cell = flat_offset(&board->grid, around[direction]),
                                    .facing = (hw_direction)opposite_of(direction)};
            const int clear = clearance(board, &edge);
            const int worth = hw_tile_is_desert(board->tile[board->land[place]]) ? clear / 2 : clear;
            const int score = clear >= NEAREST_HARBORS ? worth + draw_below(random, TIE_BREAKS) : 0;
            if (score > best) {
                best = score;
                *out = edge;
            }
        }
    }
    return best > 0;
}

void spread_harbors(hw_board *board, shuffler *random, int count)
{
    board->harbor_count = 0;
    hw_harbor next;
    while ((int)board->harbor_count < count && find_loneliest_edge(board, random, &next)) {
        board->harbors[board->harbor_count++] = next;
    }
}

/* Any hex beside a harbour's sea counts, and not only those at its corners. */
static int count_unfair(const void *context)
{
    const trade_deal *deal = context;
    const hw_board *board = deal->board;
    int faults = 0;
    for (size_t index = 0; index < board->harbor_count; index++) {
        const hw_offset sea = board->harbors[index].cell;
        uint32_t around[HW_DIRECTION_COUNT];
        flat_neighbours_at(&board->grid, sea.row, sea.col, around);
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const uint32_t near = around[direction];
            faults += board_is_land(board, near) && board->tile[near] == deal->traded[index] &&
                      pips_of(board->number[near]) == RED_PIPS;
        }
    }
    return faults;
}

bool deal_trades(hw_board *board, shuffler *random, const int *counts)
{
    trade_deal deal = {.board = board};
    piece_set trades = {.count = (int)board->harbor_count};
    for (int index = 0; index < trades.count; index++) {
        trades.piece[index] = &deal.traded[index];
    }
    unpack_resources(&trades, counts, HW_TILE_NONE);
    shuffle(random, &trades);
    const bool is_dealt = !board->options.fair_harbors || count_unfair(&deal) == 0 ||
                          shuffle_until_faultless(random, &trades, count_unfair, &deal);
    for (int index = 0; index < trades.count; index++) {
        board->harbors[index].resource = deal.traded[index];
    }
    return is_dealt;
}
