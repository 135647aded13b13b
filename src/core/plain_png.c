/* Stands in for libpng, for the built-in art alone. tiles/source/png.py writes that in the plainest form of
 * PNG: indexed, with no filter or interlace, in one block that is not compressed. */
#include <string.h>

#include "art/image.h"
#include "base/error.h"
#include "base/memory.h"

enum {
    SIGNATURE_BYTES = 8,
    CHUNK_HEAD_BYTES = 8, /* Its size and its type. A checksum follows its data. */
    CHUNK_FRAME_BYTES = 12,

    HEADER_BYTES = 13,
    HEADER_DEPTH = 8,
    HEADER_COLOUR_TYPE = 9,
    HEADER_INTERLACE = 12,
    COLOUR_TYPE_INDEXED = 3,

    BLOCK_KIND = 2, /* After zlib's header. */
    LAST_STORED_BLOCK = 1,
    FIRST_ROW = 7 /* After the block's size, and its complement. */
};

typedef struct chunk {
    const uint8_t *data;
    size_t size;
} chunk;

static uint32_t big_32(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* The first of its type. It is empty if there is none. */
static chunk find_chunk(const uint8_t *bytes, size_t size, const char *type)
{
    for (size_t at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= size;) {
        const chunk found = {bytes + at + CHUNK_HEAD_BYTES, big_32(bytes + at)};
        if (found.size > size - at - CHUNK_FRAME_BYTES) {
            break;
        }
        if (memcmp(found.data - strlen(type), type, strlen(type)) == 0) {
            return found;
        }
        at += CHUNK_FRAME_BYTES + found.size;
    }
    return (chunk){0};
}

static colour look_up(chunk palette, chunk alphas, size_t index)
{
    const uint8_t alpha = index < alphas.size ? alphas.data[index] : UINT8_MAX;
    if (alpha == 0 || index >= palette.size / 3) {
        return (colour){0};
    }
    const uint8_t *rgb = palette.data + 3 * index;
    return (colour){rgb[0], rgb[1], rgb[2], alpha};
}

static hw_status refuse(hw_error *error)
{
    return FAIL(error, HW_ERROR_INPUT,
                "hexworld::core cannot read a built-in tile; save those in tiles/ as indexed PNGs with no "
                "compression, as tiles/source/png.py does");
}

hw_status image_decode(const unsigned char *bytes, size_t size, int most_px, image *out, hw_error *error)
{
    *out = (image){0};
    const chunk header = find_chunk(bytes, size, "IHDR");
    if (header.size != HEADER_BYTES || header.data[HEADER_COLOUR_TYPE] != COLOUR_TYPE_INDEXED ||
        header.data[HEADER_INTERLACE] != 0) {
        return refuse(error);
    }
    const size_t width = big_32(header.data);
    const size_t height = big_32(header.data + 4);
    const size_t depth = header.data[HEADER_DEPTH];
    if (width == 0 || height == 0 || width > (size_t)most_px || height > (size_t)most_px || depth == 0 ||
        8 % depth != 0) {
        return refuse(error);
    }

    const size_t row_bytes = 1 + (width * depth + 7) / 8; /* Its filter comes first. */
    const chunk rows = find_chunk(bytes, size, "IDAT");
    bool is_plain = rows.size > FIRST_ROW && (rows.size - FIRST_ROW) / row_bytes >= height &&
                    rows.data[BLOCK_KIND] == LAST_STORED_BLOCK;
    for (size_t y = 0; is_plain && y < height; y++) {
        is_plain = rows.data[FIRST_ROW + y * row_bytes] == 0;
    }
    if (!is_plain) {
        return refuse(error);
    }

    colour *pixels = array_new(height, width * sizeof *pixels);
    if (pixels == NULL) {
        return FAIL_MEMORY(error, "a picture");
    }
    const chunk palette = find_chunk(bytes, size, "PLTE");
    const chunk alphas = find_chunk(bytes, size, "tRNS");
    for (size_t y = 0; y < height; y++) {
        const uint8_t *row = rows.data + FIRST_ROW + y * row_bytes + 1;
        for (size_t x = 0, bit = 0; x < width; x++, bit += depth) {
            const unsigned index = (unsigned)row[bit / 8] >> (8 - depth - bit % 8) & ((1U << depth) - 1);
            pixels[y * width + x] = look_up(palette, alphas, index);
        }
    }
    *out = (image){(int)width, (int)height, pixels};
    return HW_OK;
}
