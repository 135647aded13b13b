/* The inner loop of XXH3, for xxh3.c alone. */
#pragma once

#include "base/xxh3.h"

#define PRIME32_1 UINT64_C(0x9e3779b1)

static inline uint64_t little_32(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline uint64_t little_64(const uint8_t *bytes)
{
    return little_32(bytes) | little_32(bytes + 4) << 32;
}

void xxh3_sum_stripe(uint64_t lanes[XXH3_LANES], const uint8_t *stripe, const uint8_t *key);

/* Adds `count` stripes to the lanes, and scrambles them after each block. */
void xxh3_sum_stripes(xxh3_stream *stream, const uint8_t *bytes, size_t count);
