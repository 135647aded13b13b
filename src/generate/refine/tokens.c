/* Deals a block's dice numbers, tray by tray. The first row and column of each tray are dealt whatever
 * their tiles, from their place alone, so the trays on both sides work out the same frame and deal their own
 * insides to fit it. */
#include "generate/refine/tokens.h"

#include <string.h>

#include "base/hash.h"
#include "world/token_bag.h"

enum {
    TRAY_SIDE = 32,
    /* A corner is dealt with the cells above, below and east of it, which would otherwise tie a row of the
     * frame to a column. So round a wrapped world, a last tray this narrow joins the one before. */
    CORNER_COLS = 2,
    SHEET_ROWS = TRAY_SIDE + 5,
    SHEET_COLS = TRAY_SIDE + CORNER_COLS + 4,
    SHEET_ORIGIN = 2 * SHEET_COLS + 1,
    FLAGS_PER_WORD = 64
};

/* A tray and its frame. */
typedef struct tray {
    const grid *map;
    uint64_t salt;
    int row, col, cols;
    bool is_numbered[HW_TILE_COUNT];
    uint8_t numbers[SHEET_ROWS * SHEET_COLS];
} tray;

static int tray_start(const grid *map, int col)
{
    const int start = col - col % TRAY_SIDE;
    return map->wrap && start > 0 && map->cols - start <= CORNER_COLS ? start - TRAY_SIDE : start;
}

static int tray_end(const grid *map, int start)
{
    return map->wrap && map->cols - start <= TRAY_SIDE + CORNER_COLS ? map->cols : start + TRAY_SIDE;
}

hw_region whole_trays(const grid *map, hw_region region)
{
    const int row = region.row - region.row % TRAY_SIDE;
    const int col = tray_start(map, region.col);
    const int end_row = min_int(ceil_div(region.row + region.rows, TRAY_SIDE) * TRAY_SIDE, map->rows);
    const int end_col = min_int(tray_end(map, tray_start(map, region.col + region.cols - 1)), map->cols);
    return (hw_region){row, col, end_row - row, end_col - col};
}

/* Rows and columns here count from the tray's corner. */
static inline void deal(tray *p, token_bags *bags, int row, int col)
{
    uint8_t *here = p->numbers + SHEET_ORIGIN + (ptrdiff_t)row * SHEET_COLS + col;
    const uint8_t *north = here - SHEET_COLS + (row & 1);
    const uint8_t *south = here + SHEET_COLS + (row & 1);
    const uint32_t forbidden = tokens_forbidden_by[here[-1]] | tokens_forbidden_by[here[1]] |
                               tokens_forbidden_by[north[-1]] | tokens_forbidden_by[north[0]] |
                               tokens_forbidden_by[south[-1]] | tokens_forbidden_by[south[0]];
    const int map_col =
        p->map->wrap && p->col + col >= p->map->cols ? p->col + col - p->map->cols : p->col + col;
    *here = token_bags_draw(bags, FULL_BAG & ~forbidden,
                            hash_at(p->salt, (uint64_t)(uint32_t)(p->row + row) << 32 | (uint32_t)map_col));
}

static void deal_frame(tray *p)
{
    memset(p->numbers, 0, sizeof p->numbers);
    for (int corner = 0; corner < 4; corner++) {
        const int row = corner & 1 ? TRAY_SIDE : 0;
        const int col = corner & 2 ? p->cols : 0;
        token_bags bags = FRESH_BAGS;
        deal(p, &bags, row, col);
        deal(p, &bags, row, col + 1);
        deal(p, &bags, row - 1, col);
        deal(p, &bags, row + 1, col);
    }
    for (int side = 0; side < 2; side++) {
        token_bags across = FRESH_BAGS;
        for (int col = CORNER_COLS; col < p->cols; col++) {
            deal(p, &across, side * TRAY_SIDE, col);
        }
        token_bags down = FRESH_BAGS;
        for (int row = 2; row < TRAY_SIDE - 1; row++) {
            deal(p, &down, row, side * p->cols);
        }
    }
}

/* A bit for each of FLAGS_PER_WORD bytes that are 0 or 1. The product gathers eight in its top byte. */
static inline uint64_t bits_of_flags(const uint8_t *flags)
{
    uint64_t bits = 0;
    for (int first = 0; first < FLAGS_PER_WORD; first += 8) {
        uint64_t eight = 0;
        for (int index = 0; index < 8; index++) {
            eight |= (uint64_t)flags[first + index] << 8 * index;
        }
        bits |= eight * UINT64_C(0x0102040810204080) >> 56 << first;
    }
    return bits;
}

/* A bit for each cell of a row of the tray that carries a number. */
static uint64_t numbered_in(const tray *p, const cell_window *cells, int row)
{
    const span inside = grid_span(p->map, p->row + row);
    const uint8_t *tiles = cells->tile + window_index(cells, p->row + row, p->col);
    const int first = max_int(inside.first - p->col, 0);
    const int end = min_int(inside.end - p->col, p->cols);
    uint8_t highest = 0;
    for (int col = first; col < end; col++) {
        highest = tiles[col] > highest ? tiles[col] : highest;
    }
    if (!hw_tile_is_land(highest)) {
        return 0;
    }

    uint8_t flags[FLAGS_PER_WORD] = {0};
    for (int col = first; col < end; col++) {
        flags[col] = p->is_numbered[tiles[col]];
    }
    return bits_of_flags(flags);
}

static void deal_tray(tray *p, const cell_window *cells, const cell_window *block)
{
    const hw_region *region = &block->region;
    const int rows = min_int(TRAY_SIDE, region->row + region->rows - p->row);
    uint64_t numbered[TRAY_SIDE];
    uint64_t any = 0;
    for (int row = 0; row < rows; row++) {
        any |= numbered[row] = numbered_in(p, cells, row);
    }
    if (any == 0) {
        return;
    }

    deal_frame(p);
    token_bags bags = FRESH_BAGS;
    for (int row = 0; row < rows; row++) {
        const int y = p->row + row - region->row;
        for (uint64_t left = numbered[row]; left != 0; left &= left - 1) {
            const int col = __builtin_ctzll(left);
            const int x = p->col + col - region->col;
            if (row > 0 && col > 0) {
                deal(p, &bags, row, col);
            }
            if (y >= 0 && x >= 0 && x < region->cols) {
                block->number[(size_t)y * block->stride + (size_t)x] =
                    p->numbers[SHEET_ORIGIN + row * SHEET_COLS + col];
            }
        }
    }
}

void deal_tokens(const hw_config *config, const grid *map, const cell_window *tiles, const cell_window *block)
{
    const hw_region all = whole_trays(map, block->region);
    tray next = {.map = map, .salt = hash_salt(config->seed, HASH_DICE)};
    for (int tile = 0; tile < HW_TILE_COUNT; tile++) {
        next.is_numbered[tile] = config->numbered_tiles >> tile & 1;
    }
    for (next.row = all.row; next.row < all.row + all.rows; next.row += TRAY_SIDE) {
        for (next.col = all.col; next.col < all.col + all.cols; next.col += next.cols) {
            next.cols = tray_end(map, next.col) - next.col;
            deal_tray(&next, tiles, block);
        }
    }
}
