/* Chooses the CPU's kernels, and makes pictures by copying sprites. */
#include <string.h>

#include "art/cover.h"
#include "backend/cpu/kernels.h"
#include "base/numbers.h"

enum {
    STAMPS_AT_ONCE = 256
};

typedef struct target {
    uint8_t *pixels;
    size_t stride;
    int width, height;
} target;

static void blend_row(const uint8_t *from, uint8_t *to, int count, int pixel_bytes)
{
    if (pixel_bytes == 1) {
        for (int x = 0; x < count; x++) {
            to[x] = from[x] != 0 ? from[x] : to[x];
        }
        return;
    }
    for (size_t at = 0; at < (size_t)count * sizeof(colour); at += sizeof(colour)) {
        colour ink;
        memcpy(&ink, from + at, sizeof ink);
        pixel_cover(to + at, ink);
    }
}

static void draw_sprite(const kernels *loops, const atlas *sprites, int sprite, int x, int y,
                        const target *to)
{
    const int first_y = max_int(sprites->facts[sprite].first_y, -y);
    const int rows = min_int(sprites->facts[sprite].end_y, to->height - y) - first_y;
    const int first_x = max_int(0, -x);
    const int count = min_int(sprites->tile_w, to->width - x) - first_x;
    if (rows <= 0 || count <= 0) {
        return;
    }

    const size_t pixel_bytes = (size_t)sprites->pixel_bytes;
    const uint8_t *from = atlas_row(sprites, sprite, first_y) + (size_t)first_x * pixel_bytes;
    uint8_t *into = to->pixels + (size_t)(y + first_y) * to->stride + (size_t)(x + first_x) * pixel_bytes;
    const size_t padded_width = sprites->row_bytes - ATLAS_MARGIN;
    if (pixel_bytes == 1 && x >= 0 && x + (int)padded_width <= to->width) {
        loops->stamp_indexed(from, sprites->row_bytes, into, to->stride, padded_width, rows);
        return;
    }
    for (size_t row = 0; row < (size_t)rows; row++) {
        blend_row(from + row * sprites->row_bytes, into + row * to->stride, count, sprites->pixel_bytes);
    }
}

static void draw_row(const kernels *loops, const sprite_grid *view, int layer, int row, hw_region near,
                     hw_rect rect, const target *to)
{
    const int y = sprite_grid_y(view, row) - rect.y;
    for (int first = near.col; first < near.col + near.cols; first += STAMPS_AT_ONCE) {
        stamp stamps[STAMPS_AT_ONCE];
        const int count = min_int(STAMPS_AT_ONCE, near.col + near.cols - first);
        view->list_stamps(view->owner, layer, row, first, count, stamps);
        for (int index = 0; index < count; index++) {
            if (stamps[index].sprite != 0) {
                draw_sprite(loops, view->sprites, stamps[index].sprite,
                            sprite_grid_x(view, row, first + index) - rect.x, y - stamps[index].lift, to);
            }
        }
    }
}

void cpu_composite(const kernels *loops, const sprite_grid *view, hw_rect rect, uint8_t *pixels,
                   size_t stride)
{
    for (size_t y = 0; y < (size_t)rect.height; y++) {
        memset(pixels + y * stride, 0, (size_t)rect.width * (size_t)view->sprites->pixel_bytes);
    }

    const target to = {.pixels = pixels, .stride = stride, .width = rect.width, .height = rect.height};
    const hw_region near = view->cells_near(view->owner, rect);
    for (int layer = 0; layer < view->layer_count; layer++) {
        for (int row = near.row; row < near.row + near.rows; row++) {
            draw_row(loops, view, layer, row, near, rect, &to);
        }
    }
}

const kernels *kernels_supported(size_t index)
{
    const kernels *supported[3] = {NULL};
    size_t count = 0;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl")) {
        supported[count++] = &kernels_avx512;
    }
    if (__builtin_cpu_supports("avx2")) {
        supported[count++] = &kernels_avx2;
    }
#endif
    supported[count++] = &kernels_portable;
    return index < count ? supported[index] : NULL;
}
