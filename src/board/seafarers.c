/* Deals a Seafarers board: grows islands in a frame of 49 hexes, then lays the hexes, tokens and harbours. */
#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "board/dealing.h"

enum {
    ROWS = 9, /* With the frame. */
    COLS = 10,
    LAND = 30,
    DESERTS = 3,
    GOLDS = 2,
    HARBORS = 9,
    MOST_ISLANDS = 4,
    HOME = 1, /* The island where players start. */
    LEAST_HOME = 14,
    MOST_HOME = 18,
    LEAST_ISLAND = 3,
    MOST_DEALS = 200
};

static const int row_lengths[ROWS] = {0, 6, 7, 8, 7, 8, 7, 6, 0};
static const int hex_counts[RESOURCE_COUNT] = {5, 5, 5, 5, 5};
static const int harbor_counts[RESOURCE_COUNT] = {1, 1, 1, 1, 1};
static const terrain_type gold = {.name = "gold", .base = HW_TILE_HILLS, .cost = 3};

typedef struct archipelago {
    hw_board *board;
    shuffler random;
    uint8_t island[ROWS * COLS]; /* From 1; 0 on the sea. */
    int sizes[MOST_ISLANDS + 1];
} archipelago;

static void fill_with_sea(archipelago *isles)
{
    hw_board *board = isles->board;
    memset(board->tile, HW_TILE_NONE, sizeof isles->island);
    memset(isles->island, 0, sizeof isles->island);
    memset(isles->sizes, 0, sizeof isles->sizes);
    for (int row = 0; row < ROWS; row++) {
        const int first = (COLS + 1 - row_lengths[row] - row % 2) / 2;
        memset(&board->tile[row * COLS + first], HW_TILE_WATER, (size_t)row_lengths[row]);
    }
}

/* How likely `island` is to take a cell: never beside another island, and rather where it stays compact. */
static int growth_odds(const archipelago *isles, uint32_t cell, int island)
{
    if (isles->board->tile[cell] != HW_TILE_WATER) {
        return 0;
    }
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&isles->board->grid, cell, around);
    int own = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const int near = isles->island[around[direction]];
        if (near != 0 && near != island) {
            return 0;
        }
        own += near == island;
    }
    return isles->sizes[island] == 0 ? 1 : own * own * own;
}

static bool grow(archipelago *isles, int island)
{
    uint32_t chosen = NO_INDEX;
    int total = 0;
    for (uint32_t cell = 0; cell < ROWS * COLS; cell++) {
        const int odds = growth_odds(isles, cell, island);
        total += odds;
        chosen = odds > 0 && draw_below(&isles->random, total) < odds ? cell : chosen;
    }
    if (chosen != NO_INDEX) {
        isles->board->tile[chosen] = HW_TILE_SAND;
        isles->island[chosen] = (uint8_t)island;
        isles->sizes[island]++;
    }
    return chosen != NO_INDEX;
}

/* The home island grows first, and the others in turn in what it leaves. */
static bool try_islands(archipelago *isles)
{
    fill_with_sea(isles);
    const int count = MOST_ISLANDS - draw_below(&isles->random, 2);
    int land = LEAST_HOME + draw_below(&isles->random, MOST_HOME - LEAST_HOME + 1);
    for (int step = 0; step < land; step++) {
        (void)grow(isles, HOME);
    }
    for (int turn = 0, stuck = 0; land < LAND && stuck < count; turn++) {
        const bool has_grown = grow(isles, HOME + 1 + turn % (count - 1));
        land += has_grown;
        stuck = has_grown ? 0 : stuck + 1;
    }
    bool is_sound = land == LAND;
    for (int island = HOME; island <= count; island++) {
        is_sound &= isles->sizes[island] >= LEAST_ISLAND;
    }
    return is_sound;
}

/* The home island has two of every resource and no gold. No island has two golds or two deserts. */
static int count_hex_faults(const void *context)
{
    const archipelago *isles = context;
    const hw_board *board = isles->board;
    int counts[MOST_ISLANDS + 1][HW_TILE_COUNT] = {{0}};
    int faults = 0;
    for (int place = 0; place < LAND; place++) {
        const uint32_t cell = board->land[place];
        const hw_tile tile = board->tile[cell];
        const int earlier = counts[isles->island[cell]][tile]++;
        faults += earlier > 0 && (tile == gold.base || tile == HW_TILE_SAND);

        uint32_t around[HW_DIRECTION_COUNT];
        flat_neighbours(&board->grid, cell, around);
        for (int direction = 0; direction < HW_DIRECTION_COUNT / 2 && board->options.separate_resources;
             direction++) {
            faults += board->tile[around[direction]] == tile;
        }
    }
    for (resource kind = RESOURCE_WOOD; kind < RESOURCE_COUNT; kind++) {
        faults += max_int(2 - counts[HOME][resource_tile(kind)], 0);
    }
    return faults + counts[HOME][gold.base];
}

static bool lay_hexes(archipelago *isles)
{
    hw_board *board = isles->board;
    piece_set hexes = {.count = LAND};
    for (int place = 0; place < LAND; place++) {
        hexes.piece[place] = &board->tile[board->land[place]];
    }
    unpack_resources(&hexes, hex_counts, gold.base);
    for (int desert = 0; desert < DESERTS; desert++) {
        *hexes.piece[LAND - GOLDS - 1 - desert] = HW_TILE_SAND;
    }
    const bool is_laid = shuffle_until_faultless(&isles->random, &hexes, count_hex_faults, isles);
    for (uint32_t cell = 0; cell < ROWS * COLS; cell++) {
        board->own_type[cell] = board->tile[cell] == gold.base;
        board->number[cell] = 0;
    }
    return is_laid;
}

static hw_status deal(hw_board *board, hw_error *error)
{
    archipelago isles = {.board = board, .random = {.salt = hash_salt(board->options.seed, HASH_BOARD)}};
    board->own_terrain = (terrain_set){.list = {gold}, .count = 1};
    for (int attempt = 0; attempt < MOST_DEALS; attempt++) {
        while (!try_islands(&isles)) {
        }
        board_survey(board);
        board_frame(board);
        if (!lay_hexes(&isles) || !deal_tokens_on_hexes(board, &isles.random)) {
            continue;
        }
        spread_harbors(board, &isles.random, HARBORS);
        if (board->harbor_count == HARBORS && deal_trades(board, &isles.random, harbor_counts)) {
            place_robber(board);
            return HW_OK;
        }
    }
    return fail_to_deal(&board->options, error);
}

hw_status deal_seafarers(const hw_board_options *options, hw_board **out, hw_error *error)
{
    if (options->centre_desert) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a seafarers board has no middle for a centred desert");
    }
    if (options->max_corner_pips < 0) {
        return fail_to_deal(options, error);
    }
    TRY(board_create(options, ROWS, COLS, out, error));
    return board_finish(out, deal(*out, error));
}
