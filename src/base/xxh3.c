/* Yann Collet's XXH3 algorithm, written here so that the core needs no library. Inputs of up to 240 bytes
 * have a formula for each range of sizes; longer ones are summed in eight lanes. Its numbers are the
 * algorithm's, and the tests compare the results with xxHash's. */
#include "base/xxh3.h"

#include <string.h>

#include "base/xxh3_stripes.h"

#define PRIME32_2 UINT64_C(0x85ebca77)
#define PRIME32_3 UINT64_C(0xc2b2ae3d)
#define PRIME64_1 UINT64_C(0x9e3779b185ebca87)
#define PRIME64_2 UINT64_C(0xc2b2ae3d27d4eb4f)
#define PRIME64_3 UINT64_C(0x165667b19e3779f9)
#define PRIME64_4 UINT64_C(0x85ebca77c2b2ae63)
#define PRIME64_5 UINT64_C(0x27d4eb2f165667c5)
#define MIXER_1 UINT64_C(0x165667919e3779f9)
#define MIXER_2 UINT64_C(0x9fb21c651e98df25)

enum {
    MOST_SHORT_BYTES = 240,
    PAIR_BYTES = 16,

    /* Places in the secret. */
    LATE_PAIRS_KEY = 3,
    MERGE_KEY = 11,
    LAST_PAIR_KEY = 119,
    LAST_STRIPE_KEY = 121
};

static const uint8_t plain_secret[XXH3_SECRET_BYTES] = {
    0xb8, 0xfe, 0x6c, 0x39, 0x23, 0xa4, 0x4b, 0xbe, 0x7c, 0x01, 0x81, 0x2c, 0xf7, 0x21, 0xad, 0x1c,
    0xde, 0xd4, 0x6d, 0xe9, 0x83, 0x90, 0x97, 0xdb, 0x72, 0x40, 0xa4, 0xa4, 0xb7, 0xb3, 0x67, 0x1f,
    0xcb, 0x79, 0xe6, 0x4e, 0xcc, 0xc0, 0xe5, 0x78, 0x82, 0x5a, 0xd0, 0x7d, 0xcc, 0xff, 0x72, 0x21,
    0xb8, 0x08, 0x46, 0x74, 0xf7, 0x43, 0x24, 0x8e, 0xe0, 0x35, 0x90, 0xe6, 0x81, 0x3a, 0x26, 0x4c,
    0x3c, 0x28, 0x52, 0xbb, 0x91, 0xc3, 0x00, 0xcb, 0x88, 0xd0, 0x65, 0x8b, 0x1b, 0x53, 0x2e, 0xa3,
    0x71, 0x64, 0x48, 0x97, 0xa2, 0x0d, 0xf9, 0x4e, 0x38, 0x19, 0xef, 0x46, 0xa9, 0xde, 0xac, 0xd8,
    0xa8, 0xfa, 0x76, 0x3f, 0xe3, 0x9c, 0x34, 0x3f, 0xf9, 0xdc, 0xbb, 0xc7, 0xc7, 0x0b, 0x4f, 0x1d,
    0x8a, 0x51, 0xe0, 0x4b, 0xcd, 0xb4, 0x59, 0x31, 0xc8, 0x9f, 0x7e, 0xc9, 0xd9, 0x78, 0x73, 0x64,
    0xea, 0xc5, 0xac, 0x83, 0x34, 0xd3, 0xeb, 0xc3, 0xc5, 0x81, 0xa0, 0xff, 0xfa, 0x13, 0x63, 0xeb,
    0x17, 0x0d, 0xdd, 0x51, 0xb7, 0xf0, 0xda, 0x49, 0xd3, 0x16, 0x55, 0x26, 0x29, 0xd4, 0x68, 0x9e,
    0x2b, 0x16, 0xbe, 0x58, 0x7d, 0x47, 0xa1, 0xfc, 0x8f, 0xf8, 0xb8, 0xd1, 0x7a, 0xd0, 0x31, 0xce,
    0x45, 0xcb, 0x3a, 0x8f, 0x95, 0x16, 0x04, 0x28, 0xaf, 0xd7, 0xfb, 0xca, 0xbb, 0x4b, 0x40, 0x7e};

/* The halves of the 128-bit product, folded together. */
static uint64_t fold_product(uint64_t a, uint64_t b)
{
    const uint64_t lows = (a & UINT32_MAX) * (b & UINT32_MAX);
    const uint64_t first_cross = (a >> 32) * (b & UINT32_MAX) + (lows >> 32);
    const uint64_t second_cross = (a & UINT32_MAX) * (b >> 32) + (first_cross & UINT32_MAX);
    return (a * b) ^ ((a >> 32) * (b >> 32) + (first_cross >> 32) + (second_cross >> 32));
}

static uint64_t rotate_left(uint64_t value, int bits)
{
    return value << bits | value >> (64 - bits);
}

static uint64_t avalanche(uint64_t value)
{
    value = (value ^ value >> 37) * MIXER_1;
    return value ^ value >> 32;
}

static uint64_t secret_pair(size_t at)
{
    return little_64(plain_secret + at) ^ little_64(plain_secret + at + 8);
}

static uint64_t hash_up_to_3(const uint8_t *bytes, size_t size, uint64_t seed)
{
    uint64_t value = seed ^ secret_pair(56);
    if (size > 0) {
        const uint8_t packed[] = {bytes[size - 1], (uint8_t)size, bytes[0], bytes[size / 2]};
        value = ((little_32(plain_secret) ^ little_32(plain_secret + 4)) + seed) ^ little_32(packed);
    }
    value = (value ^ value >> 33) * PRIME64_2;
    value = (value ^ value >> 29) * PRIME64_3;
    return value ^ value >> 32;
}

static uint64_t hash_up_to_8(const uint8_t *bytes, size_t size, uint64_t seed)
{
    seed ^= (uint64_t)__builtin_bswap32((uint32_t)seed) << 32;
    uint64_t value = (secret_pair(8) - seed) ^ (little_32(bytes) << 32 | little_32(bytes + size - 4));
    value = (value ^ rotate_left(value, 49) ^ rotate_left(value, 24)) * MIXER_2;
    value = (value ^ ((value >> 35) + size)) * MIXER_2;
    return value ^ value >> 28;
}

static uint64_t hash_up_to_16(const uint8_t *bytes, size_t size, uint64_t seed)
{
    const uint64_t first = (secret_pair(24) + seed) ^ little_64(bytes);
    const uint64_t last = (secret_pair(40) - seed) ^ little_64(bytes + size - 8);
    return avalanche(size + __builtin_bswap64(first) + last + fold_product(first, last));
}

static uint64_t mix_pair(const uint8_t *bytes, size_t key, uint64_t seed)
{
    return fold_product(little_64(bytes) ^ (little_64(plain_secret + key) + seed),
                        little_64(bytes + 8) ^ (little_64(plain_secret + key + 8) - seed));
}

/* From both ends toward the middle. */
static uint64_t hash_up_to_128(const uint8_t *bytes, size_t size, uint64_t seed)
{
    uint64_t sum = size * PRIME64_1;
    for (size_t at = 0; 2 * at < size; at += PAIR_BYTES) {
        sum += mix_pair(bytes + at, 2 * at, seed);
        sum += mix_pair(bytes + size - at - PAIR_BYTES, 2 * at + PAIR_BYTES, seed);
    }
    return avalanche(sum);
}

static uint64_t hash_up_to_240(const uint8_t *bytes, size_t size, uint64_t seed)
{
    uint64_t sum = size * PRIME64_1;
    for (size_t at = 0; at < 128; at += PAIR_BYTES) {
        sum += mix_pair(bytes + at, at, seed);
    }
    sum = avalanche(sum);
    for (size_t at = 128; at + PAIR_BYTES <= size; at += PAIR_BYTES) {
        sum += mix_pair(bytes + at, at - 128 + LATE_PAIRS_KEY, seed);
    }
    return avalanche(sum + mix_pair(bytes + size - PAIR_BYTES, LAST_PAIR_KEY, seed));
}

static uint64_t hash_short(const uint8_t *bytes, size_t size, uint64_t seed)
{
    return size <= 3     ? hash_up_to_3(bytes, size, seed)
           : size <= 8   ? hash_up_to_8(bytes, size, seed)
           : size <= 16  ? hash_up_to_16(bytes, size, seed)
           : size <= 128 ? hash_up_to_128(bytes, size, seed)
                         : hash_up_to_240(bytes, size, seed);
}

void xxh3_begin(xxh3_stream *stream, uint64_t seed)
{
    *stream = (xxh3_stream){
        .lanes = {PRIME32_3, PRIME64_1, PRIME64_2, PRIME64_3, PRIME64_4, PRIME32_2, PRIME64_5, PRIME32_1},
        .seed = seed};
    for (size_t at = 0; at < XXH3_SECRET_BYTES; at += 8) {
        const uint64_t word = little_64(plain_secret + at) + (at % PAIR_BYTES == 0 ? seed : 0 - seed);
        for (size_t byte = 0; byte < 8; byte++) {
            stream->secret[at + byte] = (uint8_t)(word >> 8 * byte);
        }
    }
}

/* The last stripe has a key of its own, so some bytes always wait. */
void xxh3_take(xxh3_stream *stream, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    uint8_t *waiting = stream->tail + XXH3_STRIPE_BYTES;
    const size_t room = XXH3_WAITING_BYTES - stream->waiting;
    stream->size += size;
    if (size > room) {
        memcpy(waiting + stream->waiting, next, room);
        xxh3_sum_stripes(stream, waiting, XXH3_WAITING_BYTES / XXH3_STRIPE_BYTES);
        next += room;
        size -= room;

        const size_t count = (size - 1) / XXH3_STRIPE_BYTES;
        xxh3_sum_stripes(stream, next, count);
        next += count * XXH3_STRIPE_BYTES;
        size -= count * XXH3_STRIPE_BYTES;

        const uint8_t *end_of_summed = count > 0 ? next : waiting + XXH3_WAITING_BYTES;
        memcpy(stream->tail, end_of_summed - XXH3_STRIPE_BYTES, XXH3_STRIPE_BYTES);
        stream->waiting = 0;
    }
    if (size > 0) {
        memcpy(waiting + stream->waiting, next, size);
        stream->waiting += size;
    }
}

uint64_t xxh3_result(const xxh3_stream *stream)
{
    const uint8_t *waiting = stream->tail + XXH3_STRIPE_BYTES;
    if (stream->size <= MOST_SHORT_BYTES) {
        return hash_short(waiting, stream->waiting, stream->seed);
    }
    xxh3_stream end = *stream;
    xxh3_sum_stripes(&end, waiting, (end.waiting - 1) / XXH3_STRIPE_BYTES);
    xxh3_sum_stripe(end.lanes, waiting + end.waiting - XXH3_STRIPE_BYTES, end.secret + LAST_STRIPE_KEY);

    uint64_t sum = end.size * PRIME64_1;
    for (size_t lane = 0; lane < XXH3_LANES; lane += 2) {
        const uint8_t *key = end.secret + MERGE_KEY + 8 * lane;
        sum += fold_product(end.lanes[lane] ^ little_64(key), end.lanes[lane + 1] ^ little_64(key + 8));
    }
    return avalanche(sum);
}

uint64_t xxh3(const void *bytes, size_t size, uint64_t seed)
{
    if (size <= MOST_SHORT_BYTES) {
        return hash_short(bytes, size, seed);
    }
    xxh3_stream stream;
    xxh3_begin(&stream, seed);
    xxh3_take(&stream, bytes, size);
    return xxh3_result(&stream);
}
