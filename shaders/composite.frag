#version 430 core
/* The compositor. A fragment is 16 bytes of a row of the picture: 16 palette indexes, or 4 RGBA pixels. It
 * gathers the few sprites that can cover it, in drawing order, and blends them in integers.
 *
 * The host defines PIXEL_BYTES. All coordinates are made positive, since GLSL leaves `/` open otherwise. */
#ifndef PIXEL_BYTES
#define PIXEL_BYTES 1
#endif

#define RULE
#include "rules/blend.h"

const int FRAGMENT_PX = 16 / PIXEL_BYTES;

/* A sprite in the low half and a lift in the high half, for each column, row and layer near the block. */
layout(binding = 0) uniform usampler2DArray stamps;

/* The atlas's words in order, over square pages. Rows of sprites have 16 clear bytes on either side. */
layout(binding = 1) uniform usampler2DArray atlas;

/* The stamps that reach each few fragments: see src/backend/gl/gl_stamps.h. */
layout(binding = 3) uniform usampler2DArray bins;
const int BIN_ROWS = 8;

layout(location = 0) uniform ivec2 origin;   /* Of the block, from the first stamp's unlifted corner. */
layout(location = 1) uniform int stamp_cols; /* Their first row is an even one. */
layout(location = 2) uniform ivec2 tile_px;
layout(location = 3) uniform ivec3 spacing;    /* step_x, row_step_y, row_off_x. */
layout(location = 4) uniform ivec2 atlas_form; /* Bytes to a sprite's row; log2 of a page's side. */
layout(location = 5) uniform ivec2 block_size; /* In fragments. */
layout(location = 6) uniform uint receipt;     /* Fills the row past the block. */

layout(location = 0) out uvec4 pixels;

uint atlas_word(int index)
{
    int bits = atlas_form.y;
    int mask = (1 << bits) - 1;
    return texelFetch(atlas, ivec3(index & mask, (index >> bits) & mask, index >> (2 * bits)), 0).r;
}

/* The 16 bytes of a sprite from `at`, which may lie up to a fragment left of it. */
uvec4 sprite_bytes(int sprite, ivec2 at)
{
    int address = (sprite * tile_px.y + at.y) * atlas_form.x + 16 + at.x * PIXEL_BYTES;
    int word = address >> 2;
    uvec4 low = uvec4(atlas_word(word), atlas_word(word + 1), atlas_word(word + 2), atlas_word(word + 3));
#if PIXEL_BYTES == 1
    uvec4 high = uvec4(low.yzw, atlas_word(word + 4));
    uint shift = uint(address & 3) * 8u;
    return (low >> shift) | ((high << 1) << (31u - shift));
#else
    return low;
#endif
}

uvec4 over(uvec4 above, uvec4 below)
{
#if PIXEL_BYTES == 1
    /* The top bit of each byte that is not index 0, spread over that byte. */
    uvec4 solid = (((above & 0x7f7f7f7fu) + 0x7f7f7f7fu) | above) & 0x80808080u;
    return above | (below & ~((solid - (solid >> 7)) | solid));
#else
    return uvec4(blend_over(above.x, below.x), blend_over(above.y, below.y), blend_over(above.z, below.z),
                 blend_over(above.w, below.w));
#endif
}

/* How many steps of `step` reach past `distance`. */
int steps_past(int distance, int step)
{
    return max(distance + step, 0) / step;
}

void main()
{
    ivec2 at = origin + ivec2(gl_FragCoord.xy) * ivec2(FRAGMENT_PX, 1);
    int bin = int(texelFetch(bins, ivec3(gl_FragCoord.x, int(gl_FragCoord.y) / BIN_ROWS, 0), 0).r);
    int first_row = bin & 0xfff;
    int end_row = (bin >> 12) & 0xfff;
    ivec2 x = ivec2(at.x, at.x - spacing.z); /* In even rows and in odd ones, as are these two. */
    ivec2 first_col = ivec2(steps_past(x[0] - tile_px.x, spacing.x), steps_past(x[1] - tile_px.x, spacing.x));
    ivec2 end_col = min(
        ivec2(steps_past(x[0] + FRAGMENT_PX - 1, spacing.x), steps_past(x[1] + FRAGMENT_PX - 1, spacing.x)),
        stamp_cols);

    /* Helper invocations run past the block's edge too, where the bins hold anything. */
    bool is_past = any(greaterThanEqual(ivec2(gl_FragCoord.xy), block_size));
    pixels = uvec4(is_past ? receipt : 0u);
    int end_layer = is_past ? 0 : bin >> 24;

    /* Many stamps are empty or lifted out of reach. The inner loop passes over those, so that fragments that
     * run in step fetch their sprites together. Mesa 22's llvmpipe gets it wrong as a do-while. */
    ivec3 cell = ivec3(first_col[first_row & 1], first_row, 0);
    while (cell.z < end_layer) {
        int sprite = 0;
        ivec2 within = ivec2(0);
        while (sprite == 0 && cell.z < end_layer) {
            bool is_odd = (cell.y & 1) != 0;
            int row_end = is_odd ? end_col[1] : end_col[0];
            uint stamp = texelFetch(stamps, ivec3(min(cell.x, stamp_cols - 1), cell.yz), 0).r;
            within = ivec2(is_odd ? x[1] : x[0], at.y + int(stamp >> 16)) - cell.xy * spacing.xy;
            sprite = cell.x < row_end && within.y >= 0 && within.y < tile_px.y ? int(stamp & 0xffffu) : 0;

            if (++cell.x >= row_end) {
                cell.yz = cell.y + 1 < end_row ? ivec2(cell.y + 1, cell.z) : ivec2(first_row, cell.z + 1);
                cell.x = (cell.y & 1) != 0 ? first_col[1] : first_col[0];
            }
        }

        if (sprite != 0) {
            pixels = over(sprite_bytes(sprite, within), pixels);
        }
    }
}
