/* Small arithmetic that C lacks, with the same result on every machine. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* One past the last of `count` items. An empty list may be NULL, to which C allows nothing to be added. */
#define END_OF(items, count) ((count) > 0 ? (items) + (count) : (items))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

static inline int64_t clamp_int64(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

static inline uint64_t min_uint64(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static inline size_t min_size(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline size_t max_size(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* These three take any `value` and a positive `divisor`. */
static inline int floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int ceil_div(int value, int divisor)
{
    return value / divisor + (value % divisor > 0);
}

static inline int floor_mod(int value, int divisor)
{
    const int remainder = value % divisor;
    return remainder < 0 ? remainder + divisor : remainder;
}

/* The square root, rounded down. */
static inline int64_t root_of(int64_t value)
{
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << 31; bit != 0; bit >>= 1) {
        if ((root | bit) * (root | bit) <= (uint64_t)value) {
            root |= bit;
        }
    }
    return (int64_t)root;
}
