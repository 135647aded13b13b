/* The map is cut into squares called trays, and each takes a patch with a token for every cell. A cell keeps
 * its token if its tile carries one.
 *
 * A patch's first row and column are its edges. All corners are alike, and each edge is one of two, by a hash
 * of its place. So a few patches serve any map: some for each set of four edges, dealt to fit them. */
#include "generate/refine/tokens.h"

#include <stdatomic.h>

#include "backend/cpu/kernels.h"
#include "base/hash.h"
#include "base/memory.h"
#include "world/token_bag.h"

enum {
    TRAY_SIDE = 32,
    /* A corner is dealt with the cells above, below and east of it, which would otherwise tie a row of the
     * frame to a column. So round a wrapped world, a last tray this narrow joins the one before. */
    CORNER_COLS = 2,
    SHEET_ROWS = TRAY_SIDE + 5,
    SHEET_COLS = TRAY_SIDE + CORNER_COLS + 4,
    SHEET_ORIGIN = 2 * SHEET_COLS + 1,
    /* The bits of a patch's number. Those above these choose among the patches that have its edges. */
    NORTH_EDGE = 1,
    WEST_EDGE = 2,
    SOUTH_EDGE = 4,
    EAST_EDGE = 8,
    PATCH_COUNT = 256
};

/* What is dealt from a bag of its own. */
typedef enum part {
    PART_CORNER,
    PART_ACROSS,
    PART_DOWN,
    PART_INSIDE,
    PART_COUNT
} part;

/* A patch, in the frame that its neighbours give it. */
typedef struct sheet {
    uint8_t numbers[SHEET_ROWS * SHEET_COLS];
} sheet;

enum {
    UNDEALT,
    BEING_KEPT,
    KEPT
};

struct token_patches {
    atomic_int states[PATCH_COUNT];
    sheet sheets[PATCH_COUNT];
};

typedef struct dealer {
    token_bags bags;
    uint64_t salt, draws;
} dealer;

static dealer dealer_for(uint64_t salt, part what, unsigned which)
{
    return (dealer){FRESH_BAGS, hash_mix(salt + 1 + what + (uint64_t)which * PART_COUNT), 0};
}

/* Rows and columns here count from the patch's corner. */
static inline void deal(sheet *patch, dealer *from, int row, int col)
{
    uint8_t *here = patch->numbers + SHEET_ORIGIN + (ptrdiff_t)row * SHEET_COLS + col;
    const uint8_t *north = here - SHEET_COLS + (row & 1);
    const uint8_t *south = here + SHEET_COLS + (row & 1);
    const uint32_t forbidden = tokens_forbidden_by[here[-1]] | tokens_forbidden_by[here[1]] |
                               tokens_forbidden_by[north[-1]] | tokens_forbidden_by[north[0]] |
                               tokens_forbidden_by[south[-1]] | tokens_forbidden_by[south[0]];
    *here = token_bags_draw(&from->bags, FULL_BAG & ~forbidden, hash_at(from->salt, from->draws++));
}

static void deal_frame(uint64_t salt, unsigned number, int cols, sheet *patch)
{
    for (int corner = 0; corner < 4; corner++) {
        const int row = corner & 1 ? TRAY_SIDE : 0;
        const int col = corner & 2 ? cols : 0;
        dealer from = dealer_for(salt, PART_CORNER, 0);
        deal(patch, &from, row, col);
        deal(patch, &from, row, col + 1);
        deal(patch, &from, row - 1, col);
        deal(patch, &from, row + 1, col);
    }
    for (int side = 0; side < 2; side++) {
        dealer across = dealer_for(salt, PART_ACROSS, (number & (side ? SOUTH_EDGE : NORTH_EDGE)) != 0);
        for (int col = CORNER_COLS; col < cols; col++) {
            deal(patch, &across, side * TRAY_SIDE, col);
        }
        dealer down = dealer_for(salt, PART_DOWN, (number & (side ? EAST_EDGE : WEST_EDGE)) != 0);
        for (int row = 2; row < TRAY_SIDE - 1; row++) {
            deal(patch, &down, row, side * cols);
        }
    }
}

static void deal_patch(uint64_t salt, unsigned number, int cols, sheet *patch)
{
    *patch = (sheet){{0}};
    deal_frame(salt, number, cols, patch);
    dealer inside = dealer_for(salt, PART_INSIDE, number);
    for (int row = 1; row < TRAY_SIDE; row++) {
        for (int col = 1; col < cols; col++) {
            deal(patch, &inside, row, col);
        }
    }
}

token_patches *token_patches_new(void)
{
    return array_new(1, sizeof(token_patches));
}

/* No thread waits for another: if a patch is not ready, each deals its own. */
static const sheet *patch_of(token_patches *patches, uint64_t salt, unsigned number, int cols, sheet *spare)
{
    if (cols == TRAY_SIDE && patches->states[number] == KEPT) {
        return &patches->sheets[number];
    }
    deal_patch(salt, number, cols, spare);
    int undealt = UNDEALT;
    if (cols == TRAY_SIDE && atomic_compare_exchange_strong(&patches->states[number], &undealt, BEING_KEPT)) {
        patches->sheets[number] = *spare;
        patches->states[number] = KEPT;
    }
    return spare;
}

static int tray_start(const grid *map, int col)
{
    const int start = col - col % TRAY_SIDE;
    return map->wrap && start > 0 && map->cols - start <= CORNER_COLS ? start - TRAY_SIDE : start;
}

static int tray_end(const grid *map, int start)
{
    return map->wrap && map->cols - start <= TRAY_SIDE + CORNER_COLS ? map->cols : start + TRAY_SIDE;
}

static uint32_t tray_hash(const grid *map, uint64_t salt, int row, int col)
{
    return hash_at(salt, (uint64_t)row << 32 | (uint32_t)(map->wrap && col == map->cols ? 0 : col));
}

static unsigned patch_number(const grid *map, uint64_t salt, hw_region tray)
{
    const uint32_t own = tray_hash(map, salt, tray.row, tray.col) % PATCH_COUNT;
    return (own & ~(unsigned)(SOUTH_EDGE | EAST_EDGE)) |
           (tray_hash(map, salt, tray.row + tray.rows, tray.col) & NORTH_EDGE ? SOUTH_EDGE : 0) |
           (tray_hash(map, salt, tray.row, tray.col + tray.cols) & WEST_EDGE ? EAST_EDGE : 0);
}

static void keep_marked(const uint8_t *restrict tokens, const cell_window *cells)
{
    const hw_region at = cells->region;
    uint8_t *restrict numbers = cells->number;
    for (int row = 0; row < at.rows; row++, tokens += SHEET_COLS, numbers += cells->stride) {
        for (int col = 0; col < at.cols; col++) {
            numbers[col] &= tokens[col];
        }
    }
}

void lay_tokens(token_patches *patches, const hw_config *config, const grid *map, const cell_window *cells)
{
    const kernels *loops = kernels_supported(0);
    const uint64_t salt = hash_salt(config->seed, HASH_DICE);
    const hw_region all = cells->region;
    hw_region tray = {.rows = TRAY_SIDE};
    for (tray.row = all.row - all.row % TRAY_SIDE; tray.row < all.row + all.rows; tray.row += TRAY_SIDE) {
        for (tray.col = tray_start(map, all.col); tray.col < all.col + all.cols; tray.col += tray.cols) {
            tray.cols = tray_end(map, tray.col) - tray.col;
            const cell_window under = window_part(cells, region_overlap(tray, all));
            const hw_region at = under.region;
            if (loops->mark_tiles(under.tile, under.number, under.stride, at.rows, at.cols,
                                  (uint32_t)config->numbered_tiles)) {
                sheet spare;
                const sheet *patch =
                    patch_of(patches, salt, patch_number(map, salt, tray), tray.cols, &spare);
                const uint8_t *tokens = patch->numbers + SHEET_ORIGIN +
                                        (ptrdiff_t)(at.row - tray.row) * SHEET_COLS + (at.col - tray.col);
                keep_marked(tokens, &under);
            }
        }
    }
}
