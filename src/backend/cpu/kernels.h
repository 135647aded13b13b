/* The CPU backend's inner loops. kernels.c is compiled once for each instruction set. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "backend/backend.h"

typedef struct kernels {
    const char *name;
    void (*run_rows[PASS_COUNT])(const pass_request *request, int first_row, int end_row);

    /* Sets a rectangle of marks to 255 where `chosen` has the bit of the tile, else to 0, and says if it set
     * any. */
    bool (*mark_tiles)(const uint8_t *tiles, uint8_t *marks, size_t stride, int rows, int cols,
                       uint32_t chosen);

    /* Copies the pixels that are not index 0, of `rows` rows of `width` bytes, a multiple of ATLAS_ALIGN. */
    void (*stamp_indexed)(const uint8_t *sprite, size_t sprite_stride, uint8_t *pixels, size_t stride,
                          size_t width, int rows);

    /* One field of noise along a row, alone, for tests and the benchmark. It fills whole vectors, so `values`
     * has room for 16 more than the row's cells. */
    void (*noise_row)(const pass_request *request, int field, int row, int32_t *values);
} kernels;

extern const kernels kernels_portable, kernels_avx2, kernels_avx512;

/* The sets that this processor runs, the fastest first, and NULL past the last. */
const kernels *kernels_supported(size_t index);
