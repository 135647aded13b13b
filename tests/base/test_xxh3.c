/* Our XXH3 against its author's. */
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "base/xxh3.h"
#include "support/testing.h"

enum {
    MOST_BYTES = 4200 /* Past four blocks. */
};

static const uint64_t seeds[] = {0, 1, 300, UINT64_C(0xfedcba9876543210), UINT64_MAX};
static uint8_t bytes[MOST_BYTES + 1];

static int fill_bytes(void **state)
{
    (void)state;
    for (size_t at = 0; at < sizeof bytes; at++) {
        bytes[at] = (uint8_t)hash_at(7, at);
    }
    return 0;
}

static void every_size_and_seed_gives_xxhashs_result(void **state)
{
    (void)state;
    for (const uint64_t *seed = seeds; seed < seeds + COUNT_OF(seeds); seed++) {
        assert_int_equal(xxh3(NULL, 0, *seed), XXH3_64bits_withSeed(NULL, 0, *seed));
        for (size_t size = 0; size <= MOST_BYTES; size++) {
            assert_int_equal(xxh3(bytes + 1, size, *seed), XXH3_64bits_withSeed(bytes + 1, size, *seed));
        }
    }
}

static void a_stream_gives_the_same_however_it_is_cut(void **state)
{
    (void)state;
    for (uint32_t longest = 1; longest < 1500; longest++) {
        const uint64_t seed = seeds[longest % COUNT_OF(seeds)];
        xxh3_stream stream;
        xxh3_begin(&stream, seed);
        for (size_t done = 0, turn = 0; done < MOST_BYTES; turn++) {
            const size_t piece = min_size(hash_below(hash_at(longest, turn), longest + 1), MOST_BYTES - done);
            xxh3_take(&stream, piece > 0 ? bytes + done : NULL, piece);
            done += piece;
            assert_int_equal(xxh3_result(&stream), XXH3_64bits_withSeed(bytes, done, seed));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_size_and_seed_gives_xxhashs_result),
                                       cmocka_unit_test(a_stream_gives_the_same_however_it_is_cut)};
    return cmocka_run_group_tests(tests, fill_bytes, NULL);
}
