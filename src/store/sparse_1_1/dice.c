/* Deals dice numbers, tray by tray. The first row and column of each tray are dealt from their place alone,
 * so the trays on both sides work out the same frame and deal their insides to fit it. */
#include "store/sparse_1_1/inside.h"

enum {
    TRAY_SIDE = 32,
    CORNER_COLS = 2, /* Round a wrapped world, a last tray this narrow joins the one before. */
    SHEET_MARGIN = 2,
    SHEET_SIDE = TRAY_SIDE + CORNER_COLS + 2 * SHEET_MARGIN + 1,
    FULL_BAG = (1 << BAG_SIZE) - 1
};

/* A tray and its frame. */
typedef struct tray {
    const plan *plan;
    hw_region region;
    uint64_t salt;
    uint8_t numbers[SHEET_SIDE][SHEET_SIDE];
} tray;

/* Sets of tokens. One that a cell's neighbours forbid waits in its bag for a later cell. */
typedef struct bags {
    uint32_t open, next;
} bags;

static int tray_start(const grid *map, int col)
{
    const int start = col - col % TRAY_SIDE;
    return map->wrap && start > 0 && map->cols - start <= CORNER_COLS ? start - TRAY_SIDE : start;
}

static int tray_end(const grid *map, int start)
{
    return map->wrap && map->cols - start <= TRAY_SIDE + CORNER_COLS ? map->cols : start + TRAY_SIDE;
}

hw_region sparse_1_1_whole_trays(const grid *map, hw_region region)
{
    const int row = region.row - region.row % TRAY_SIDE;
    const int col = tray_start(map, region.col);
    const int end_col = min_int(tray_end(map, tray_start(map, region.col + region.cols - 1)), map->cols);
    return (hw_region){row, col, region.row + region.rows - row, end_col - col};
}

/* Draws the first token that is allowed, going round the bag from a random place. Rows and columns count from
 * the tray's corner. */
static void deal(tray *t, bags *from, int row, int col)
{
    /* The tokens that may not touch each number. */
    static const uint32_t forbidden_by[] = {
        [2] = 1,       [3] = 3 << 1,  [4] = 3 << 3,   [5] = 3 << 5,   [6] = 15 << 7,
        [8] = 15 << 7, [9] = 3 << 11, [10] = 3 << 13, [11] = 3 << 15, [12] = 1 << 17};
    uint32_t allowed = FULL_BAG;
    for (int side = 0; side < SIDES; side++) {
        const hw_offset near = toward((hw_offset){row + SHEET_MARGIN, col + SHEET_MARGIN}, side);
        allowed &= ~forbidden_by[t->numbers[near.row][near.col]];
    }
    const grid *map = &t->plan->map;
    const int map_col = t->region.col + col - (map->wrap && t->region.col + col >= map->cols ? map->cols : 0);
    const int start = luck_below(
        luck_at(t->salt, (uint64_t)(uint32_t)(t->region.row + row) << 32 | (uint32_t)map_col), BAG_SIZE);

    const uint32_t from_open = from->open & allowed;
    const uint32_t tokens = from_open ? from_open : from->next & allowed ? from->next & allowed : allowed;
    const int token = __builtin_ctz(tokens >> start != 0 ? tokens >> start << start : tokens);
    from->next &= from_open ? FULL_BAG : ~(1U << token);
    from->open &= ~(1U << token);
    if (from->open == 0) {
        *from = (bags){from->next, FULL_BAG};
    }
    t->numbers[row + SHEET_MARGIN][col + SHEET_MARGIN] = token_numbers[token];
}

static void deal_frame(tray *t)
{
    for (int corner = 0; corner < 4; corner++) {
        const int row = corner & 1 ? TRAY_SIDE : 0;
        const int col = corner & 2 ? t->region.cols : 0;
        bags from = {FULL_BAG, FULL_BAG};
        deal(t, &from, row, col);
        deal(t, &from, row, col + 1);
        deal(t, &from, row - 1, col);
        deal(t, &from, row + 1, col);
    }
    for (int side = 0; side < 2; side++) {
        bags across = {FULL_BAG, FULL_BAG};
        for (int col = CORNER_COLS; col < t->region.cols; col++) {
            deal(t, &across, side * TRAY_SIDE, col);
        }
        bags down = {FULL_BAG, FULL_BAG};
        for (int row = 2; row < TRAY_SIDE - 1; row++) {
            deal(t, &down, row, side * t->region.cols);
        }
    }
}

static void deal_tray(const level *cells, hw_region region, const cell_window *window)
{
    const plan *p = cells->plan;
    tray t = {.plan = p, .region = region, .salt = salt_for(p->config.seed, SALT_DICE)};
    deal_frame(&t);
    bags from = {FULL_BAG, FULL_BAG};
    FOR_EACH_PLACE (at, region) {
        const int row = at.row - region.row;
        const int col = at.col - region.col;
        if (!grid_contains(&p->map, at.row, at.col) ||
            !(p->config.numbered_tiles >> node_at(cells, at.row, at.col)->tile & 1)) {
            continue;
        }
        if (row > 0 && col > 0) {
            deal(&t, &from, row, col);
        }
        if (region_has(window->region, at)) {
            window->number[window_index(window, at.row, at.col)] =
                t.numbers[row + SHEET_MARGIN][col + SHEET_MARGIN];
        }
    }
}

void sparse_1_1_deal(const level *cells, const cell_window *window)
{
    const grid *map = &cells->plan->map;
    const hw_region all = sparse_1_1_whole_trays(map, window->region);
    for (int row = all.row; row < all.row + all.rows; row += TRAY_SIDE) {
        for (int col = all.col; col < all.col + all.cols; col = tray_end(map, col)) {
            const int rows = min_int(TRAY_SIDE, all.row + all.rows - row);
            deal_tray(cells, (hw_region){row, col, rows, tray_end(map, col) - col}, window);
        }
    }
}
