/* Deals tokens onto hexes that are already laid. A swap is judged by its own two hexes, so the work follows
 * the number of faults and not the size of the board. */
#include <stdlib.h>

#include "base/error.h"
#include "base/numbers.h"
#include "board/dealing.h"

enum {
    SWAPS_A_HEX = 400,
    HARM_ODDS_A_HEX = 4 /* A swap that adds a fault is kept this rarely, to leave dead ends. */
};

/* The base game's bag, in an order of which every start is balanced. */
static const uint8_t bag[] = {5, 9, 6, 8, 4, 10, 3, 11, 12, 2, 5, 9, 4, 10, 6, 8, 3, 11};

typedef struct token_deal {
    hw_board *board;
    uint32_t hexes[HW_MAX_BOARD_LAND];
    int count;
    yield_count yields[RESOURCE_COUNT + 1]; /* The last is gold's. */
    yield_count all;
} token_deal;

void unpack_resources(const piece_set *pieces, const int *counts, hw_tile rest)
{
    int index = 0;
    for (resource kind = RESOURCE_WOOD; kind < RESOURCE_COUNT; kind++) {
        for (int copy = 0; copy < counts[kind] && index < pieces->count; copy++) {
            *pieces->piece[index++] = (uint8_t)resource_tile(kind);
        }
    }
    while (index < pieces->count) {
        *pieces->piece[index++] = (uint8_t)rest;
    }
}

int pips_off_share(yield_count own, yield_count all)
{
    const int weighted = all.pips * own.hexes;
    const int hexes = max_int(all.hexes, 1);
    return abs(own.pips - clamp_int(own.pips, floor_div(weighted, hexes), ceil_div(weighted, hexes)));
}

void place_robber(hw_board *board)
{
    int place = 0;
    while (board->number[board->land[place]] != 0) {
        place++;
    }
    board->number[board->land[place]] = ROBBER;
}

hw_status fail_to_deal(const hw_board_options *options, hw_error *error)
{
    if (options->max_corner_pips != 0) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "found no deal of this board with a cap of %d pips at a corner; raise the cap, or try "
                    "another seed",
                    options->max_corner_pips);
    }
    return FAIL(
        error, HW_ERROR_ARGUMENT,
        "found no deal of this board that is as fair as was asked; drop an option, or try another seed");
}

static int faults_at(const hw_board *board, uint32_t cell)
{
    const int number = board->number[cell];
    const int pips = pips_of(number);
    const int cap = board->options.max_corner_pips;
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&board->grid, cell, around);

    int faults = pips == RED_PIPS && board_is_gold(board, cell);
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const int near = board->number[around[direction]];
        const int corner = pips + pips_of(near) + pips_of(board->number[around[turned(direction, 1)]]);
        faults += near == number || pips + pips_of(near) == 2 * RED_PIPS;
        faults += cap > 0 ? max_int(corner - cap, 0) : 0;
    }
    return faults;
}

static int unevenness(const token_deal *deal)
{
    int faults = 0;
    for (resource kind = RESOURCE_WOOD; kind < RESOURCE_COUNT && deal->board->options.even_pips; kind++) {
        faults += pips_off_share(deal->yields[kind], deal->all);
    }
    return faults;
}

static void swap_tokens(token_deal *deal, uint32_t one, uint32_t other)
{
    uint8_t *number = deal->board->number;
    const uint8_t held = number[one];
    const int moved = pips_of(number[other]) - pips_of(held);
    number[one] = number[other];
    number[other] = held;
    deal->yields[board_yield(deal->board, one)].pips += moved;
    deal->yields[board_yield(deal->board, other)].pips -= moved;
}

static void try_swap(token_deal *deal, shuffler *random, uint32_t one)
{
    const uint32_t other = deal->hexes[draw_below(random, deal->count)];
    int added = -faults_at(deal->board, one) - faults_at(deal->board, other) - unevenness(deal);
    swap_tokens(deal, one, other);
    added += faults_at(deal->board, one) + faults_at(deal->board, other) + unevenness(deal);
    if (added > 1 || (added == 1 && draw_below(random, HARM_ODDS_A_HEX * deal->count) != 0)) {
        swap_tokens(deal, one, other);
    }
}

static void scatter_tokens(token_deal *deal, shuffler *random)
{
    hw_board *board = deal->board;
    piece_set tokens = {0};
    for (int place = 0; place < board->land_count; place++) {
        const uint32_t cell = board->land[place];
        board->number[cell] = 0;
        if (!hw_tile_is_desert(board->tile[cell])) {
            board->number[cell] = bag[(size_t)deal->count % COUNT_OF(bag)];
            deal->all.pips += pips_of(board->number[cell]);
            tokens.piece[tokens.count++] = &board->number[cell];
            deal->hexes[deal->count++] = cell;
        }
    }
    deal->all.hexes = deal->count;
    shuffle(random, &tokens);
    for (resource kind = RESOURCE_WOOD; kind < RESOURCE_COUNT; kind++) {
        deal->yields[kind] = board_count_yield(board, kind);
    }
}

/* Goes round the hexes, swapping each one that is at fault, until a whole round finds none. */
bool deal_tokens_on_hexes(hw_board *board, shuffler *random)
{
    token_deal deal = {.board = board};
    scatter_tokens(&deal, random);
    int faultless = 0;
    for (int turn = 0; turn < SWAPS_A_HEX * deal.count && faultless < deal.count; turn++) {
        const uint32_t cell = deal.hexes[turn % deal.count];
        if (faults_at(board, cell) == 0 && unevenness(&deal) == 0) {
            faultless++;
        } else {
            try_swap(&deal, random, cell);
            faultless = 0;
        }
    }
    return faultless == deal.count;
}
