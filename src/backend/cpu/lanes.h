/* What the rules are written over, in C: a `vint` is a vector of LANES cells that lie side by side in a row.
 * shaders/prelude.glsl is its twin. */
#pragma once

#include <string.h>

#include "backend/pass.h"
#include "base/numbers.h"

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#if defined(__AVX512BW__)
#define LANES 16
#elif defined(__AVX2__)
#define LANES 8
#else
#define LANES 4
#endif

typedef int32_t vint __attribute__((vector_size(4 * LANES)));
typedef uint32_t vuint __attribute__((vector_size(4 * LANES)));
typedef float vfloat __attribute__((vector_size(4 * LANES)));
typedef uint16_t vshort __attribute__((vector_size(2 * LANES)));
typedef uint8_t vbyte __attribute__((vector_size(LANES)));
typedef vint vbool; /* All ones or all zeros in each lane. */

typedef const pass_request *Job;
#define TUNING (*job->tuning)
#define RULE static inline __attribute__((always_inline))

#define as_int(value) ((vint)(value))
#define as_uint(value) ((vuint)(value))
#define one_uint(value) ((uint)(value)) /* Of what is the same in every lane. */
#define splat(value) ((vint){0} + (value))
#define both(a, b) ((a) & (b))
#define either(a, b) ((a) | (b))
#define pick(condition, a, b) lanes_pick(as_int(condition), splat(a), splat(b))
#define min(a, b) lanes_min(splat(a), splat(b))
#define max(a, b) lanes_max(splat(a), splat(b))
#define clamp(value, low, high) min(max(value, low), high)
#define abs(value) lanes_abs(value)
#define fetch8(plane, row, col) lanes_fetch(job, plane, 1, row, col)
#define fetch16(plane, row, col) lanes_fetch(job, plane, 2, row, col)

/* For a pass of a chain. */
#define WINDOW (job->window)
#define PEEK_AT(type, plane, row, col)                                                                       \
    ((const type *)job->inputs[plane].cells + (ptrdiff_t)(row)*job->inputs[plane].cols + (col))
#define peek8(plane, row, col) widen8(PEEK_AT(uint8_t, plane, row, col))
#define peek16(plane, row, col) widen16(PEEK_AT(uint16_t, plane, row, col))
#define peek32(plane, row, col) lanes_load(PEEK_AT(int32_t, plane, row, col))
#define peek32_halved(plane, row, col) lanes_doubled(PEEK_AT(int32_t, plane, row, (col) >> 1), (col)&1)
#define peek32_each(plane, row, col) lanes_gather(PEEK_AT(int32_t, plane, row, 0), col)

RULE vint lanes_pick(vbool condition, vint a, vint b)
{
    return (condition & a) | (~condition & b);
}

/* Compilers do not find these instructions from the portable forms, which follow. */
#if LANES == 16
#define lanes_min(a, b) as_int(_mm512_min_epi32((__m512i)(a), (__m512i)(b)))
#define lanes_max(a, b) as_int(_mm512_max_epi32((__m512i)(a), (__m512i)(b)))
#define any_lane(condition) (_mm512_movepi32_mask((__m512i)(condition)) != 0)
#define widen8(bytes) as_int(_mm512_cvtepu8_epi32(_mm_loadu_si128((const __m128i *)(bytes))))
#define widen16(bytes) as_int(_mm512_cvtepu16_epi32(_mm256_loadu_si256((const __m256i *)(bytes))))
#elif LANES == 8
#define lanes_min(a, b) as_int(_mm256_min_epi32((__m256i)(a), (__m256i)(b)))
#define lanes_max(a, b) as_int(_mm256_max_epi32((__m256i)(a), (__m256i)(b)))
#define any_lane(condition) (_mm256_movemask_epi8((__m256i)(condition)) != 0)
#define widen8(bytes) as_int(_mm256_cvtepu8_epi32(_mm_loadu_si64(bytes)))
#define widen16(bytes) as_int(_mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)(bytes))))
#elif defined(__wasm_simd128__)
#define lanes_min(a, b) wasm_i32x4_min(a, b)
#define lanes_max(a, b) wasm_i32x4_max(a, b)
#define any_lane(condition) wasm_v128_any_true(condition)
#define widen8(bytes) wasm_u32x4_extend_low_u16x8(wasm_u16x8_extend_low_u8x16(wasm_v128_load32_zero(bytes)))
#define widen16(bytes) wasm_u32x4_load16x4(bytes)
#else
RULE vint lanes_min(vint a, vint b)
{
    return lanes_pick(a < b, a, b);
}

RULE vint lanes_max(vint a, vint b)
{
    return lanes_pick(a > b, a, b);
}

RULE int any_lane(vbool condition)
{
    return (condition[0] | condition[1] | condition[2] | condition[3]) != 0;
}

RULE vint widen8(const void *bytes)
{
    vbyte narrow;
    memcpy(&narrow, bytes, sizeof narrow);
    return __builtin_convertvector(narrow, vint);
}

RULE vint widen16(const void *bytes)
{
    vshort narrow;
    memcpy(&narrow, bytes, sizeof narrow);
    return __builtin_convertvector(narrow, vint);
}
#endif

RULE vint dot_halves(vint a, vint b)
{
#if LANES == 16
    return as_int(_mm512_madd_epi16((__m512i)a, (__m512i)b));
#elif LANES == 8
    return as_int(_mm256_madd_epi16((__m256i)a, (__m256i)b));
#elif defined(__SSE2__)
    return as_int(_mm_madd_epi16((__m128i)a, (__m128i)b));
#elif defined(__wasm_simd128__)
    return wasm_i32x4_dot_i16x8(a, b);
#else
    return (as_int(as_uint(a) << 16) >> 16) * (as_int(as_uint(b) << 16) >> 16) + (a >> 16) * (b >> 16);
#endif
}

RULE vint lanes_load(const int32_t *words)
{
    vint values;
    memcpy(&values, words, sizeof values);
    return values;
}

/* Each word twice, but the first only once if `is_odd`. */
RULE vint lanes_doubled(const int32_t *words, int is_odd)
{
#if LANES > 4
    static const int32_t halves[17] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8};
#endif
#if LANES == 16
    return as_int(_mm512_permutexvar_epi32((__m512i)lanes_load(halves + is_odd), (__m512i)lanes_load(words)));
#elif LANES == 8
    return as_int(
        _mm256_permutevar8x32_epi32((__m256i)lanes_load(words), (__m256i)lanes_load(halves + is_odd)));
#else
    return (vint){words[0], words[is_odd], words[1], words[1 + is_odd]};
#endif
}

RULE vint lanes_gather(const int32_t *words, vint places)
{
    vint values = {0};
    for (int lane = 0; lane < LANES; lane++) {
        values[lane] = words[places[lane]];
    }
    return values;
}

/* These two are as in prelude.glsl. A float holds these values exactly, and its bits are such a logarithm. */
RULE vint log_of(vint value)
{
    return (as_int(__builtin_convertvector(value, vfloat)) >> 19) - 127 * 16;
}

RULE vint power_of_two(vint logarithm)
{
    return __builtin_convertvector((vfloat)(as_uint(logarithm + 127 * 16) << 19), vint);
}

RULE vint lanes_abs(vint value)
{
    return lanes_max(value, -value);
}

/* The columns from `first_col`, one to a lane. */
RULE vint lanes_from(int first_col)
{
    static const int32_t counting[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    vint cols;
    memcpy(&cols, counting, sizeof cols);
    return cols + first_col;
}

/* 1 in the lanes from which `east` more is an odd column. A rule's `col` is always even. */
#define odd_lanes(col, east) (lanes_from(east) & 1)

/* Lane by lane, for a vector that hangs over the end of a row. */
static __attribute__((noinline)) vint lanes_fetch_edge(const void *cells, int cell_bytes, int count)
{
    vint values = {0};
    for (int lane = 0; lane < count; lane++) {
        values[lane] = cell_bytes == 1 ? ((const uint8_t *)cells)[lane] : ((const uint16_t *)cells)[lane];
    }
    return values;
}

RULE vint lanes_fetch(Job job, int input, int cell_bytes, int row, int first_col)
{
    const size_t first = (size_t)row * (size_t)TUNING.cols + (size_t)first_col;
    const char *cells = (const char *)job->inputs[input].cells + first * (size_t)cell_bytes;
    if (first_col + LANES > TUNING.cols) {
        return lanes_fetch_edge(cells, cell_bytes, TUNING.cols - first_col);
    }
    return cell_bytes == 1 ? widen8(cells) : widen16(cells);
}

#if LANES == 16
#define narrow8(values) ((vbyte)_mm512_cvtepi32_epi8((__m512i)(values)))
#define narrow16(values) ((vshort)_mm512_cvtepi32_epi16((__m512i)(values)))
#else
#define narrow8(values) __builtin_convertvector(narrow16(values), vbyte)
#define narrow16(values) __builtin_convertvector(values, vshort)
#endif

struct Result {
    vint first, second;
};

RULE struct Result result(vint first, vint second)
{
    return (struct Result){first, second};
}

/* Stores the first `count` lanes. */
RULE void lanes_store(pass_plane target, size_t cell, vint values, int count)
{
    if (target.cell_bytes == 1) {
        const vbyte bytes = narrow8(values);
        memcpy((uint8_t *)target.cells + cell, &bytes, (size_t)count);
    } else if (target.cell_bytes == 2) {
        const vshort shorts = narrow16(values);
        memcpy((uint16_t *)target.cells + cell, &shorts, (size_t)count * sizeof(uint16_t));
    } else if (target.cell_bytes == 4) {
        memcpy((uint32_t *)target.cells + cell, &values, (size_t)count * sizeof(uint32_t));
    }
}
