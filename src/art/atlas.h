/* Every sprite of a picture, packed as both compositors read them: as palette indexes if the colours allow.
 */
#pragma once

#include "art/image.h"

enum {
    ATLAS_MARGIN = 16, /* Clear bytes before each row, and after the last, that a compositor may read. */
    ATLAS_ALIGN = 32,  /* Rows are padded with clear bytes to a multiple of this. */
    PALETTE_MOST = 256
};

typedef struct sprite_facts {
    int first_y, end_y; /* The rows that hold anything. */
    colour mean;        /* How it looks from afar; `a` is how much of a cell it covers. */
} sprite_facts;

typedef struct atlas {
    int tile_w, tile_h;
    int count;
    int pixel_bytes; /* 1 with a palette, or 4. */
    size_t row_bytes, size;
    uint8_t *bytes;
    sprite_facts *facts;
    colour palette[PALETTE_MOST]; /* Index 0 is transparent. */
    int palette_size;
} atlas;

/* Packs `count` sprites that lie one after another. For their looks from afar, a cell is `cell_px` pixels,
 * and the next row hides what is below `hidden_y`. On failure `out` still needs atlas_free. */
hw_status atlas_pack(const colour *sprites, int count, int tile_w, int tile_h, int cell_px, int hidden_y,
                     atlas *out, hw_error *error);
void atlas_free(atlas *sprites);

static inline uint8_t *atlas_row(const atlas *sprites, int sprite, int y)
{
    const size_t row = (size_t)sprite * (size_t)sprites->tile_h + (size_t)y;
    return sprites->bytes + row * sprites->row_bytes + ATLAS_MARGIN;
}
