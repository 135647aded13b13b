/* Lists a block's stamps, and notes which can reach each part of it, so that a fragment looks at few. */
#include "backend/gl/gl_stamps.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

enum {
    ROW_BITS = 12,
    ROW_MASK = (1 << ROW_BITS) - 1
};

/* Layers come in order. */
static void note_reach(block_stamps *out, hw_rect reached, int fragment_px, uint32_t row, uint32_t layer)
{
    const int end_x = min_int(ceil_div(reached.x + reached.width, fragment_px), out->bin_cols);
    const int end_y = min_int(ceil_div(reached.y + reached.height, BIN_ROWS), out->bin_rows);
    for (int y = max_int(reached.y, 0) / BIN_ROWS; y < end_y; y++) {
        for (int x = max_int(reached.x, 0) / fragment_px; x < end_x; x++) {
            uint32_t *packed = &out->bins[y * out->bin_cols + x];
            const uint32_t first = *packed == 0 || row < (*packed & ROW_MASK) ? row : *packed & ROW_MASK;
            const uint32_t end = *packed >> ROW_BITS & ROW_MASK;
            *packed = first | (end > row ? end : row + 1) << ROW_BITS | (layer + 1) << 2 * ROW_BITS;
        }
    }
}

static void bin_line(const sprite_grid *view, hw_rect rect, int line, block_stamps *out)
{
    const hw_region cells = out->cells;
    const int row = line % cells.rows;
    const stamp *stamps = out->stamps + (ptrdiff_t)line * cells.cols;
    for (int col = 0; col < cells.cols; col++) {
        const sprite_facts *facts = &view->sprites->facts[stamps[col].sprite];
        if (stamps[col].sprite != 0) {
            const hw_rect reached = {sprite_grid_x(view, row, cells.col + col) - rect.x,
                                     sprite_grid_y(view, cells.row + row) - stamps[col].lift +
                                         facts->first_y - rect.y,
                                     view->layout.tile_w, facts->end_y - facts->first_y};
            note_reach(out, reached, FRAGMENT_BYTES / view->sprites->pixel_bytes, (uint32_t)row,
                       (uint32_t)(line / cells.rows));
        }
    }
}

hw_status block_stamps_list(const sprite_grid *view, hw_rect rect, block_stamps *out, hw_error *error)
{
    const hw_region near = view->cells_near(view->owner, rect);
    const hw_region cells = {near.row & ~1, near.col, max_int(near.rows + (near.row & 1), 1),
                             max_int(near.cols, 1)};
    *out = (block_stamps){.cells = cells,
                          .bin_cols = ceil_div(rect.width * view->sprites->pixel_bytes, FRAGMENT_BYTES),
                          .bin_rows = rect.height / BIN_ROWS + 1};
    out->stamps =
        array_new((size_t)cells.rows * (size_t)view->layer_count, (size_t)cells.cols * sizeof *out->stamps);
    out->bins = array_new((size_t)out->bin_rows, (size_t)out->bin_cols * sizeof *out->bins);
    if (out->stamps == NULL || out->bins == NULL) {
        return FAIL_MEMORY(error, "compositing");
    }
    for (int line = 0; line < view->layer_count * cells.rows; line++) {
        view->list_stamps(view->owner, line / cells.rows, cells.row + line % cells.rows, cells.col,
                          cells.cols, out->stamps + (ptrdiff_t)line * cells.cols);
        bin_line(view, rect, line, out);
    }
    return HW_OK;
}

void block_stamps_free(block_stamps *listed)
{
    free(listed->stamps);
    free(listed->bins);
}
