/* Inlines the rules into loops along a row, with vectors as wide as this compilation allows. */
#include "backend/cpu/kernels.h"

#include "backend/cpu/lanes.h"

#include "rules/gully.h"
#include "rules/laying.h"
#include "rules/refine/bend.h"
#include "rules/refine/channel.h"
#include "rules/refine/course.h"
#include "rules/refine/cover.h"
#include "rules/refine/damp.h"
#include "rules/refine/despeckle.h"
#include "rules/refine/inherit.h"
#include "rules/refine/relax.h"
#include "rules/refine/site.h"
#include "rules/refine/split.h"
#include "rules/refine/steer.h"
#include "rules/refine/stretch.h"
#include "rules/refine/surface.h"
#include "rules/refine/thaw.h"
#include "rules/refine/unpack.h"
#include "rules/refine/vary.h"
#include "rules/shade.h"
#include "rules/tectonics.h"
#include "rules/uplift.h"
#include "rules/weather.h"

#if LANES == 16
#define KERNELS kernels_avx512
#define KERNELS_NAME "AVX-512"
#elif LANES == 8
#define KERNELS kernels_avx2
#define KERNELS_NAME "AVX2"
#else
#define KERNELS kernels_portable
#define KERNELS_NAME "portable"
#endif

_Static_assert(COAST == SEA_ELEVATION, "the rules and the world agree on the sea");
#define SAME_TILE(name) _Static_assert((name) == HW_TILE_##name, "the rules number tiles as hw_tile does")
SAME_TILE(NONE);
SAME_TILE(DEEP_WATER);
SAME_TILE(WATER);
SAME_TILE(SHALLOW_WATER);
SAME_TILE(SAND);
SAME_TILE(DUNES);
SAME_TILE(GRASS);
SAME_TILE(WHEAT);
SAME_TILE(FOREST);
SAME_TILE(JUNGLE);
SAME_TILE(TAIGA);
SAME_TILE(SNOW);
SAME_TILE(DIRT);
SAME_TILE(CLAY);
SAME_TILE(HILLS);
SAME_TILE(MOUNTAINS);
SAME_TILE(SWAMP);
SAME_TILE(SWAMP_PADS);
SAME_TILE(SWAMP_REEDS);

RULE void store_result(Job job, int row, int col, struct Result found)
{
    const size_t cell = (size_t)row * (size_t)TUNING.cols + (size_t)col;
    const int left = TUNING.cols - col;
    if (left >= LANES) {
        lanes_store(job->outputs[0], cell, found.first, LANES);
        lanes_store(job->outputs[1], cell, found.second, LANES);
    } else {
        lanes_store(job->outputs[0], cell, found.first, left);
        lanes_store(job->outputs[1], cell, found.second, left);
    }
}

#define DEFINE_ROWS(name)                                                                                    \
    static void name##_rows(Job job, int first_row, int end_row)                                             \
    {                                                                                                        \
        for (int row = first_row; row < end_row; row++) {                                                    \
            for (int col = 0; col < TUNING.cols; col += LANES) {                                             \
                store_result(job, row, col, name##_rule(job, row, col));                                     \
            }                                                                                                \
        }                                                                                                    \
    }
EACH_PASS(DEFINE_ROWS)

/* A copy of the request, which the compiler can see that no store changes. Split does quite other work on odd
 * rows, so it is compiled for each kind. */
#define DEFINE_WINDOW_ROWS(name)                                                                             \
    RULE void name##_row(Job job, int row)                                                                   \
    {                                                                                                        \
        for (int col = 0; col < WINDOW.cols; col += LANES) {                                                 \
            const struct Result found = name##_rule(job, row, col);                                          \
            const size_t cell = (size_t)row * (size_t)WINDOW.cols + (size_t)col;                             \
            lanes_store(job->outputs[0], cell, found.first, LANES);                                          \
            lanes_store(job->outputs[1], cell, found.second, LANES);                                         \
        }                                                                                                    \
    }                                                                                                        \
    static void name##_rows(Job request, int first_row, int end_row)                                         \
    {                                                                                                        \
        const pass_request copy = *request;                                                                  \
        for (int row = first_row; row < end_row; row++) {                                                    \
            if (PASS_##name != PASS_split) {                                                                 \
                name##_row(&copy, row);                                                                      \
            } else if (row & 1) {                                                                            \
                name##_row(&copy, row | 1);                                                                  \
            } else {                                                                                         \
                name##_row(&copy, row & ~1);                                                                 \
            }                                                                                                \
        }                                                                                                    \
    }
EACH_WINDOW_PASS(DEFINE_WINDOW_ROWS)

static bool mark_tiles(const uint8_t *tiles, uint8_t *marks, size_t stride, int rows, int cols,
                       uint32_t chosen)
{
    vint any = splat(0);
    for (int row = 0; row < rows; row++, tiles += stride, marks += stride) {
        int col = 0;
        for (; col + LANES <= cols; col += LANES) {
            const vint found = -((splat((int)chosen) >> widen8(tiles + col)) & 1);
            lanes_store(PLANE(marks), (size_t)col, found, LANES);
            any |= found;
        }
        for (; col < cols; col++) {
            marks[col] = chosen >> tiles[col] & 1 ? UINT8_MAX : 0;
            any |= marks[col];
        }
    }
    return any_lane(any != 0);
}

static void noise_row(Job job, int field, int row, int32_t *restrict values)
{
    for (int col = 0; col < TUNING.cols; col += LANES) {
        const vint found = noise(job, field, place_of(job, row, col));
        memcpy(values + col, &found, sizeof found);
    }
}

typedef int8_t vpixels __attribute__((vector_size(LANES > 4 ? ATLAS_ALIGN : ATLAS_ALIGN / 2)));

static void stamp_indexed(const uint8_t *sprite, size_t sprite_stride, uint8_t *pixels, size_t stride,
                          size_t width, int rows)
{
    for (size_t x = 0; x < width; x += sizeof(vpixels)) {
        for (size_t y = 0; y < (size_t)rows; y++) {
            vpixels above;
            vpixels below;
            memcpy(&above, sprite + y * sprite_stride + x, sizeof above);
            memcpy(&below, pixels + y * stride + x, sizeof below);
            below = above | (below & (above == 0));
            memcpy(pixels + y * stride + x, &below, sizeof below);
        }
    }
}

#define ROWS_OF(name) name##_rows,
const kernels KERNELS = {.name = KERNELS_NAME,
                         .run_rows = {EACH_PASS(ROWS_OF) EACH_WINDOW_PASS(ROWS_OF)},
                         .mark_tiles = mark_tiles,
                         .stamp_indexed = stamp_indexed,
                         .noise_row = noise_row};
