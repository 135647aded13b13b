/* Deals a classic or an extended board: the tokens first, then the hexes under them, then the harbours. */
#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "board/dealing.h"

enum {
    MOST_LAND = 30,
    MOST_BORDERS = MOST_LAND * HW_DIRECTION_COUNT / 2,
    MOST_COAST_EDGES = 38
};

typedef struct dealer {
    hw_board *board;
    const board_box *box;
    shuffler random;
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
            cap, desert_is_to_blame ? " together with a centred desert" : "",
            options->layout == HW_BOARD_CLASSIC ? "classic" : "extended", lowest, lowest,
            desert_is_to_blame ? " or let the desert lie anywhere" : "");
    }
    return HW_OK;
}

/* Until the hexes are dealt, all land is desert. */
static void lay_out(dealer *deal)
{
    hw_board *board = deal->board;
    const grid *shape = &deal->box->grid;
    for (int row = 0; row < shape->rows; row++) {
        const span inside = grid_span(shape, row);
        for (int col = inside.first; col < inside.end; col++) {
            const bool is_land =
                row > 0 && row < shape->rows - 1 && col > inside.first && col < inside.end - 1;
            board->tile[flat_index(shape, row, col)] = is_land ? HW_TILE_SAND : HW_TILE_WATER;
        }
    }
    board_survey(board);

    for (int place = 0; place < board->land_count; place++) {
        uint32_t around[HW_DIRECTION_COUNT];
        flat_neighbours(&board->grid, board->land[place], around);
        for (int direction = 0; direction < HW_DIRECTION_COUNT / 2; direction++) {
            if (board_is_land(board, around[direction])) {
                deal->borders[deal->border_count][0] = board->land[place];
                deal->borders[deal->border_count++][1] = around[direction];
            }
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
    const int deserts = deal->box->hexes[RESOURCE_NONE];
    const int first_middle = (board->land_count - deserts) / 2;
    piece_set tokens = {0};
    for (int place = 0; place < board->land_count; place++) {
        const bool is_middle = place >= first_middle && place < first_middle + deserts;
        board->number[board->land[place]] = 0;
        if (!(is_middle && board->options.centre_desert)) {
            tokens.piece[tokens.count++] = &board->number[board->land[place]];
        }
    }

    int dealt = 0;
    deal->total_pips = 0;
    for (int number = 0; number <= HIGHEST_ROLL; number++) {
        const int pips = pips_of(number);
        const int copies = pips == 0 ? 0 : pips == 1 ? deal->box->rare_tokens : deal->box->common_tokens;
        for (int copy = 0; copy < copies && dealt < tokens.count; copy++) {
            *tokens.piece[dealt++] = (uint8_t)number;
            deal->total_pips += pips;
        }
    }
    return shuffle_until_faultless(&deal->random, &tokens, count_token_faults, deal);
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
        const yield_count own = board_count_yield(board, kind);
        faults += pips_off_share(
            own, (yield_count){board->land_count - deal->box->hexes[RESOURCE_NONE], deal->total_pips});
    }
    return faults;
}

static bool deal_hexes(dealer *deal)
{
    hw_board *board = deal->board;
    piece_set hexes = {0};
    for (int place = 0; place < board->land_count; place++) {
        const uint32_t cell = board->land[place];
        board->tile[cell] = (uint8_t)resource_tile(RESOURCE_NONE);
        if (board->number[cell] != 0) {
            hexes.piece[hexes.count++] = &board->tile[cell];
        }
    }
    unpack_resources(&hexes, deal->box->hexes, HW_TILE_NONE);
    return shuffle_until_faultless(&deal->random, &hexes, count_hex_faults, deal);
}

/* Lists the edges between the sea and the land, clockwise from the north-west corner. */
static int walk_coast(const hw_board *board, const board_box *box, hw_harbor edges[MOST_COAST_EDGES])
{
    const uint32_t start = flat_index(&box->grid, 0, grid_span(&box->grid, 0).first);
    uint32_t sea = start;
    int facing = HW_SOUTH_EAST;
    int count = 0;
    do {
        edges[count++] = (hw_harbor){.cell = flat_offset(&box->grid, sea), .facing = (hw_direction)facing};
        uint32_t around[HW_DIRECTION_COUNT];
        flat_neighbours(&box->grid, sea, around);
        const uint32_t ahead = around[turned(facing, -1)];
        const bool ahead_is_land = board_is_land(board, ahead);
        sea = ahead_is_land ? sea : ahead;
        facing = turned(facing, ahead_is_land ? -1 : 1);
    } while (sea != start);
    return count;
}

/* Spaced evenly along the coast, harbours fall on every second cell of the sea and share no corner. */
static void place_harbors(const dealer *deal)
{
    hw_board *board = deal->board;
    int count = 0;
    for (resource kind = RESOURCE_WOOD; kind <= RESOURCE_NONE; kind++) {
        count += deal->box->harbors[kind];
    }
    hw_harbor edges[MOST_COAST_EDGES];
    const int edge_count = walk_coast(board, deal->box, edges);
    for (int index = 0; index < count; index++) {
        board->harbors[index] = edges[index * edge_count / count];
    }
    board->harbor_count = (size_t)count;
}

hw_status hw_board_deal(const hw_board_options *options, hw_board **out, hw_error *error)
{
    *out = NULL;
    if (options->layout == HW_BOARD_SEAFARERS) {
        return deal_seafarers(options, out, error);
    }
    const board_box *box = board_box_for(options->layout);
    TRY(check_options(options, box, error));
    TRY(board_create(options, box->grid.rows, box->grid.cols, out, error));
    dealer deal = {.board = *out, .box = box, .random = {.salt = hash_salt(options->seed, HASH_BOARD)}};
    lay_out(&deal);
    place_harbors(&deal);

    /* The options can be met, and even under the tightest a deal succeeds within a few tries. */
    bool dealt = false;
    while (!dealt) {
        dealt = deal_tokens(&deal) && deal_hexes(&deal) && deal_trades(*out, &deal.random, box->harbors);
    }
    place_robber(*out);
    return HW_OK;
}
