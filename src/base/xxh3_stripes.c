/* Sums stripes, with AVX2 where the processor has it: compilers do not find its 32-bit multiply themselves.
 */
#include "base/xxh3_stripes.h"

#include "base/numbers.h"

enum {
    BLOCK_STRIPES = 16,
    KEY_STEP = 8, /* Each stripe of a block has its key so much further into the secret. */
    SCRAMBLE_KEY = XXH3_SECRET_BYTES - XXH3_STRIPE_BYTES
};

void xxh3_sum_stripe(uint64_t lanes[XXH3_LANES], const uint8_t *stripe, const uint8_t *key)
{
    for (size_t lane = 0; lane < XXH3_LANES; lane++) {
        const uint64_t keyed = little_64(stripe + 8 * lane) ^ little_64(key + 8 * lane);
        lanes[lane] += little_64(stripe + 8 * (lane ^ 1)) + (keyed & UINT32_MAX) * (keyed >> 32);
    }
}

#if defined(__x86_64__)
#include <immintrin.h>

__attribute__((target("avx2"))) static inline __m256i sum_half(__m256i lanes, const uint8_t *half,
                                                               const uint8_t *key)
{
    const __m256i words = _mm256_loadu_si256((const void *)half);
    const __m256i keyed = words ^ _mm256_loadu_si256((const void *)key);
    const __m256i swapped = _mm256_shuffle_epi32(words, _MM_SHUFFLE(1, 0, 3, 2));
    return _mm256_add_epi64(lanes,
                            _mm256_add_epi64(swapped, _mm256_mul_epu32(keyed, _mm256_srli_epi64(keyed, 32))));
}

__attribute__((target("avx2"))) static void sum_run_avx2(uint64_t lanes[XXH3_LANES], const uint8_t *bytes,
                                                         const uint8_t *key, size_t count)
{
    __m256i *halves = (void *)lanes;
    __m256i low = _mm256_loadu_si256(halves);
    __m256i high = _mm256_loadu_si256(halves + 1);
    for (; count > 0; count--, bytes += XXH3_STRIPE_BYTES, key += KEY_STEP) {
        low = sum_half(low, bytes, key);
        high = sum_half(high, bytes + sizeof low, key + sizeof low);
    }
    _mm256_storeu_si256(halves, low);
    _mm256_storeu_si256(halves + 1, high);
}
#endif

/* Stripes of one block. */
static void sum_run(uint64_t lanes[XXH3_LANES], const uint8_t *bytes, const uint8_t *key, size_t count)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2")) {
        sum_run_avx2(lanes, bytes, key, count);
        return;
    }
#endif
    for (; count > 0; count--, bytes += XXH3_STRIPE_BYTES, key += KEY_STEP) {
        xxh3_sum_stripe(lanes, bytes, key);
    }
}

void xxh3_sum_stripes(xxh3_stream *stream, const uint8_t *bytes, size_t count)
{
    while (count > 0) {
        const size_t run = min_size(count, BLOCK_STRIPES - stream->stripe);
        sum_run(stream->lanes, bytes, stream->secret + stream->stripe * KEY_STEP, run);
        bytes += run * XXH3_STRIPE_BYTES;
        count -= run;

        stream->stripe = (stream->stripe + run) % BLOCK_STRIPES;
        for (size_t lane = 0; stream->stripe == 0 && lane < XXH3_LANES; lane++) {
            const uint64_t key = little_64(stream->secret + SCRAMBLE_KEY + 8 * lane);
            stream->lanes[lane] = (stream->lanes[lane] ^ stream->lanes[lane] >> 47 ^ key) * PRIME32_1;
        }
    }
}
