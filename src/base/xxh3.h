/* XXH3 with 64 bits: the hash of digests and of stored files, so its results never change. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    XXH3_LANES = 8,
    XXH3_STRIPE_BYTES = 64,
    XXH3_SECRET_BYTES = 192,
    XXH3_WAITING_BYTES = 256
};

/* Hashes bytes that come in pieces. It owns no memory. */
typedef struct xxh3_stream {
    uint64_t lanes[XXH3_LANES];
    uint64_t seed, size;
    size_t stripe; /* The next one's place in its block. */
    size_t waiting;
    uint8_t secret[XXH3_SECRET_BYTES];
    uint8_t
        tail[XXH3_STRIPE_BYTES + XXH3_WAITING_BYTES]; /* The last stripe taken, then the bytes that wait. */
} xxh3_stream;

/* Here and below, `bytes` may be NULL if `size` is 0. */
uint64_t xxh3(const void *bytes, size_t size, uint64_t seed);

void xxh3_begin(xxh3_stream *stream, uint64_t seed);
void xxh3_take(xxh3_stream *stream, const void *bytes, size_t size);

/* The hash of all that was taken so far. */
uint64_t xxh3_result(const xxh3_stream *stream);
