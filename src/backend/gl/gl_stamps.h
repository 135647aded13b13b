/* What the compositor's shader is told of a block of a picture. */
#pragma once

#include "backend/sprite_grid.h"

/* As in composite.frag. */
enum {
    FRAGMENT_BYTES = 16,
    BIN_ROWS = 8
};

typedef struct block_stamps {
    hw_region cells; /* It starts on an even row, and holds at least one cell. */
    stamp *stamps;   /* Layer after layer. */

    /* A bin is a column of BIN_ROWS fragments, and says which stamps reach it. From the lowest bit it has 12
     * for their first row, 12 for the end of their rows, and 8 for that of their layers. */
    int bin_cols, bin_rows;
    uint32_t *bins;
} block_stamps;

/* `out` always needs block_stamps_free. */
hw_status block_stamps_list(const sprite_grid *view, hw_rect rect, block_stamps *out, hw_error *error);
void block_stamps_free(block_stamps *listed);
