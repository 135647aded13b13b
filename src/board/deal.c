/* Deals a board: the tokens first, then the hexes under them, then the harbours. */
#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "board/shuffle.h"

enum {
    MOST_BORDERS = BOARD_MOST_LAND * HW_DIRECTION_COUNT / 2,
    MOST_COAST_EDGES = 38
};

typedef struct dealer {
    hw_board *board;
    shuffler random;
    uint32_t land[BOARD_MOST_LAND];
    int land_count;
    uint32_t borders[MOST_BORDERS][2]; /* Each pair of neighbours on land, once. */
    int border_count;
    int total_pips;
} dealer;

static hw_status check_options(const hw_board_options *options, const board_box *box, hw_error *error)
{
    if (box == NULL) {
        return FAIL(error, HW_ERROR_ARGUMENT, "there is no board layout %d", (int)options->layout);
    }
    const int cap = options->max_corner_pips;
    const int lowest = options->centre_desert ? box->lowest_centred_cap : box->lowest_cap;
    if (cap != 0 && cap < lowest) {
        const bool desert_is_to_blame = cap >= box->lowest_cap;
        return FAIL(
            error, HW_ERROR_ARGUMENT,
            "a cap of %d pips at a corner cannot be met%s: every such %s board has a corner with %d or "
            "more; raise the cap to %d%s",
            cap, desert_is_to_blame ? " together with a centred desert" : "", box->name, lowest, lowest,
            desert_is_to_blame ? " or let the desert lie anywhere" : "");
    }
    return HW_OK;
}

/* A corner is listed by the first of its land cells. */
static void survey_land_cell(dealer *deal, uint32_t cell)
{
    hw_board *board = deal->board;
    uint32_t around[HW_DIRECTION_COUNT];
    grid_neighbours(&board->box->grid, cell, around);
    deal->land[deal->land_count++] = cell;

    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const uint32_t near = around[direction];
        const uint32_t next = around[turned(direction, 1)];
        if (near < cell && board_box_is_land(board->box, near)) {
            deal->borders[deal->border_count][0] = cell;
            deal->borders[deal->border_count++][1] = near;
        } else if (next > cell || !board_box_is_land(board->box, next)) {
            board->corners[board->corner_count++] = (board_corner){{cell, near, next}};
        }
    }
}

static void survey(dealer *deal)
{
    const board_box *box = deal->board->box;
    for (uint32_t cell = 0; cell < grid_cell_count(&box->grid); cell++) {
        const hw_offset at = grid_offset(&box->grid, cell);
        if (board_box_is_land(box, cell)) {
            survey_land_cell(deal, cell);
        } else if (grid_contains(&box->grid, at.row, at.col)) {
            deal->board->tile[cell] = HW_TILE_WATER;
        }
    }
}

/* Until the robber is placed, a land cell with the number 0 is a desert. */
static int count_token_faults(const void *context)
{
    const dealer *deal = context;
    const hw_board *board = deal->board;
    const bool deserts_apart = board->options.separate_resources && !board->options.centre_desert;
    int faults = 0;
    for (int border = 0; border < deal->border_count; border++) {
        const int one = board->number[deal->borders[border][0]];
        const int other = board->number[deal->borders[border][1]];
        faults +=
            (one == other && (one != 0 || deserts_apart)) || pips_of(one) + pips_of(other) == 2 * RED_PIPS;
    }

    const int cap = board->options.max_corner_pips;
    for (size_t corner = 0; corner < board->corner_count && cap > 0; corner++) {
        faults += max_int(board_corner_pips(board, &board->corners[corner]) - cap, 0);
    }
    return faults;
}

static bool deal_tokens(dealer *deal)
{
    hw_board *board = deal->board;
    const int deserts = board->box->hexes[RESOURCE_NONE];
    const int first_middle = (deal->land_count - deserts) / 2;
    piece_set tokens = {0};
    for (int place = 0; place < deal->land_count; place++) {
        const bool is_middle = place >= first_middle && place < first_middle + deserts;
        board->number[deal->land[place]] = 0;
        if (!(is_middle && board->options.centre_desert)) {
            tokens.piece[tokens.count++] = &board->number[deal->land[place]];
        }
    }

    int dealt = 0;
    deal->total_pips = 0;
    for (int number = 0; number <= HIGHEST_ROLL; number++) {
        const int pips = pips_of(number);
        const int copies = pips == 0 ? 0 : pips == 1 ? board->box->rare_tokens : board->box->common_tokens;
        for (int copy = 0; copy < copies && dealt < tokens.count; copy++) {
            *tokens.piece[dealt++] = (uint8_t)number;
            deal->total_pips += pips;
        }
    }
    return shuffle_until_faultless(&deal->random, &tokens, count_token_faults, deal);
}

/* By how many pips a resource misses both of the whole numbers around its share. */
static int pips_off_share(const dealer *deal, resource kind)
{
    const int *hexes = deal->board->box->hexes;
    const int yielding = deal->land_count - hexes[RESOURCE_NONE];
    const int weighted = deal->total_pips * hexes[kind];
    const int pips = board_resource_pips(deal->board, kind);
    return abs(pips - clamp_int(pips, floor_div(weighted, yielding), ceil_div(weighted, yielding)));
}

static int count_hex_faults(const void *context)
{
    const dealer *deal = context;
    const hw_board *board = deal->board;
    const hw_tile desert = resource_tile(RESOURCE_NONE);
    int faults = 0;
    for (int border = 0; border < deal->border_count && board->options.separate_resources; border++) {
        const hw_tile tile = board->tile[deal->borders[border][0]];
        faults += tile == board->tile[deal->borders[border][1]] && tile != desert;
    }
    for (resource kind = RESOURCE_WOOD; kind < RESOURCE_COUNT && board->options.even_pips; kind++) {
        faults += pips_off_share(deal, kind);
    }
    return faults;
}

/* Fills the pieces with the tiles of `counts[kind]` of each resource, and `rest` after them. */
static void unpack_resources(const piece_set *pieces, const int *counts, hw_tile rest)
{
    resource kind = RESOURCE_WOOD;
    int copies = 0;
    for (int index = 0; index < pieces->count; index++) {
        *pieces->piece[index] = (uint8_t)(kind < RESOURCE_COUNT ? resource_tile(kind) : rest);
        if (++copies == counts[kind]) {
            kind++;
            copies = 0;
        }
    }
}

static bool deal_hexes(dealer *deal)
{
    hw_board *board = deal->board;
    piece_set hexes = {0};
    for (int place = 0; place < deal->land_count; place++) {
        const uint32_t cell = deal->land[place];
        board->tile[cell] = (uint8_t)resource_tile(RESOURCE_NONE);
        if (board->number[cell] != 0) {
            hexes.piece[hexes.count++] = &board->tile[cell];
        }
    }
    unpack_resources(&hexes, board->box->hexes, HW_TILE_NONE);
    return shuffle_until_faultless(&deal->random, &hexes, count_hex_faults, deal);
}

static void place_robber(const dealer *deal)
{
    int place = 0;
    while (deal->board->number[deal->land[place]] != 0) {
        place++;
    }
    deal->board->number[deal->land[place]] = ROBBER;
}

/* Lists the edges between the sea and the land, clockwise from the north-west corner. */
static int walk_coast(const board_box *box, hw_harbor edges[MOST_COAST_EDGES])
{
    const uint32_t start = grid_index(&box->grid, 0, grid_span(&box->grid, 0).first);
    uint32_t sea = start;
    int facing = HW_SOUTH_EAST;
    int count = 0;
    do {
        edges[count++] = (hw_harbor){.cell = grid_offset(&box->grid, sea), .facing = (hw_direction)facing};
        uint32_t around[HW_DIRECTION_COUNT];
        grid_neighbours(&box->grid, sea, around);
        const uint32_t ahead = around[turned(facing, -1)];
        const bool ahead_is_land = board_box_is_land(box, ahead);
        sea = ahead_is_land ? sea : ahead;
        facing = turned(facing, ahead_is_land ? -1 : 1);
    } while (sea != start);
    return count;
}

/* Spaced evenly along the coast, harbours fall on every second cell of the sea and share no corner. */
static void deal_harbors(dealer *deal)
{
    hw_board *board = deal->board;
    uint8_t traded[BOARD_MOST_HARBORS] = {0};
    piece_set trades = {0};
    for (resource kind = RESOURCE_WOOD; kind <= RESOURCE_NONE; kind++) {
        for (int copy = 0; copy < board->box->harbors[kind]; copy++, trades.count++) {
            trades.piece[trades.count] = &traded[trades.count];
        }
    }
    unpack_resources(&trades, board->box->harbors, HW_TILE_NONE);
    shuffle(&deal->random, &trades);

    hw_harbor edges[MOST_COAST_EDGES];
    const int edge_count = walk_coast(board->box, edges);
    for (int index = 0; index < trades.count; index++) {
        board->harbors[index] = edges[index * edge_count / trades.count];
        board->harbors[index].resource = traded[index];
    }
    board->harbor_count = (size_t)trades.count;
}

hw_status hw_board_deal(const hw_board_options *options, hw_board **out, hw_error *error)
{
    *out = NULL;
    const board_box *box = board_box_for(options->layout);
    TRY(check_options(options, box, error));
    hw_board *board = array_new(1, sizeof *board);
    if (board == NULL) {
        return FAIL_MEMORY(error, "the board");
    }

    *board = (hw_board){.options = *options, .box = box};
    dealer deal = {.board = board, .random = {.salt = hash_salt(options->seed, HASH_BOARD)}};
    survey(&deal);

    /* The options can be met, and even under the tightest a deal succeeds within a few tries. */
    bool dealt = false;
    while (!dealt) {
        dealt = deal_tokens(&deal) && deal_hexes(&deal);
    }
    place_robber(&deal);
    deal_harbors(&deal);
    *out = board;
    return HW_OK;
}
