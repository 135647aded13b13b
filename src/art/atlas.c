/* Finds the sprites' palette, if they have one, and packs them. */
#include "art/atlas.h"

#include <stdlib.h>
#include <string.h>

#include "art/palette_order.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

enum {
    SLOT_BITS = 10,
    SLOT_COUNT = 1 << SLOT_BITS
};

/* An open hash table from an opaque colour to its index. */
typedef struct colour_table {
    uint32_t keys[SLOT_COUNT];
    uint8_t indexes[SLOT_COUNT];
} colour_table;

/* The index of a colour, which is added if it is new; -1 if a palette cannot hold it. */
static int index_of(colour_table *table, atlas *out, colour wanted)
{
    if (wanted.a != UINT8_MAX) {
        return wanted.a == 0 ? 0 : -1;
    }

    uint32_t key = 0;
    memcpy(&key, &wanted, sizeof key);
    uint32_t slot = key * 0x9e3779b1U >> (32 - SLOT_BITS);
    while (table->keys[slot] != key && table->keys[slot] != 0) {
        slot = (slot + 1) % SLOT_COUNT;
    }
    if (table->keys[slot] == 0) {
        if (out->palette_size == PALETTE_MOST) {
            return -1;
        }
        table->keys[slot] = key;
        table->indexes[slot] = (uint8_t)out->palette_size;
        out->palette[out->palette_size++] = wanted;
    }
    return table->indexes[slot];
}

static bool allocate_rows(atlas *out, int pixel_bytes)
{
    free(out->bytes);
    out->pixel_bytes = pixel_bytes;
    out->row_bytes = ATLAS_MARGIN + (size_t)ceil_div(out->tile_w * pixel_bytes, ATLAS_ALIGN) * ATLAS_ALIGN;
    out->size = (size_t)out->count * (size_t)out->tile_h * out->row_bytes + ATLAS_ALIGN;
    out->bytes = array_new(out->size, 1);
    return out->bytes != NULL;
}

static bool pack_indexed(const colour *pixels, atlas *out)
{
    colour_table table = {0};
    out->palette_size = 1;
    for (int row = 0; row < out->count * out->tile_h; row++) {
        uint8_t *indexes = atlas_row(out, 0, row);
        for (int x = 0; x < out->tile_w; x++) {
            const int index = index_of(&table, out, *pixels++);
            if (index < 0) {
                out->palette_size = 0;
                return false;
            }
            indexes[x] = (uint8_t)index;
        }
    }
    return true;
}

static sprite_facts study(const colour *pixels, const atlas *sprites, int cell_px, int hidden_y)
{
    sprite_facts facts = {.first_y = sprites->tile_h};
    uint64_t sums[4] = {0};
    for (int y = 0; y < sprites->tile_h; y++) {
        uint32_t row[4] = {0};
        for (int x = 0; x < sprites->tile_w; x++, pixels++) {
            row[0] += (uint32_t)pixels->r * pixels->a;
            row[1] += (uint32_t)pixels->g * pixels->a;
            row[2] += (uint32_t)pixels->b * pixels->a;
            row[3] += pixels->a;
        }
        if (row[3] != 0) {
            facts.first_y = min_int(facts.first_y, y);
            facts.end_y = y + 1;
        }
        for (size_t channel = 0; channel < COUNT_OF(sums) && (y < hidden_y || y == facts.first_y);
             channel++) {
            sums[channel] += row[channel];
        }
    }

    if (sums[3] != 0) {
        facts.mean =
            (colour){(uint8_t)(sums[0] / sums[3]), (uint8_t)(sums[1] / sums[3]), (uint8_t)(sums[2] / sums[3]),
                     (uint8_t)min_uint64(sums[3] / (uint64_t)cell_px, UINT8_MAX)};
    }
    return facts;
}

hw_status atlas_pack(const colour *sprites, int count, int tile_w, int tile_h, int cell_px, int hidden_y,
                     atlas *out, hw_error *error)
{
    *out = (atlas){.tile_w = tile_w, .tile_h = tile_h, .count = count};
    out->facts = array_new((size_t)count, sizeof *out->facts);
    if (out->facts == NULL || !allocate_rows(out, 1)) {
        return FAIL_MEMORY(error, "the atlas");
    }
    for (int sprite = 0; sprite < count; sprite++) {
        out->facts[sprite] =
            study(sprites + (size_t)sprite * (size_t)(tile_w * tile_h), out, cell_px, hidden_y);
    }
    if (pack_indexed(sprites, out)) {
        return palette_order(out, error);
    }

    if (!allocate_rows(out, sizeof(colour))) {
        return FAIL_MEMORY(error, "the atlas");
    }
    for (int row = 0; row < count * tile_h; row++) {
        memcpy(atlas_row(out, 0, row), sprites + (size_t)row * (size_t)tile_w,
               (size_t)tile_w * sizeof(colour));
    }
    return HW_OK;
}

void atlas_free(atlas *sprites)
{
    free(sprites->bytes);
    free(sprites->facts);
}
