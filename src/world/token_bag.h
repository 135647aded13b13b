/* Tokens come from bag after bag. One that a cell's neighbours forbid waits in its bag for a later cell, so
 * the shares stay those of the bag although 6 and 8 are refused most. A set of tokens has a bit for each. */
#pragma once

#include "base/hash.h"

enum {
    BAG_SIZE = 18,
    FULL_BAG = (1 << BAG_SIZE) - 1
};

static const uint8_t token_numbers[BAG_SIZE] = {2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12};

/* The tokens that may not touch a number. Six neighbours forbid at most fourteen. */
static const uint32_t tokens_forbidden_by[13] = {
    [2] = 1,       [3] = 3 << 1,  [4] = 3 << 3,   [5] = 3 << 5,   [6] = 15 << 7,
    [8] = 15 << 7, [9] = 3 << 11, [10] = 3 << 13, [11] = 3 << 15, [12] = 1 << 17};

typedef struct token_bags {
    uint32_t open, next;
} token_bags;

#define FRESH_BAGS ((token_bags){FULL_BAG, FULL_BAG})

/* Draws one of the `allowed` tokens: the first from a random place, going round the bag. */
static inline uint8_t token_bags_draw(token_bags *bags, uint32_t allowed, uint32_t hash)
{
    const uint32_t from_open = bags->open & allowed;
    const uint32_t from_next = bags->next & allowed;
    const uint32_t tokens = from_open ? from_open : from_next ? from_next : allowed;
    const uint32_t start = hash_below(hash, BAG_SIZE);
    const uint32_t later = tokens >> start << start;
    const int token = __builtin_ctz(later != 0 ? later : tokens);

    bags->next &= from_open ? FULL_BAG : ~(1U << token);
    bags->open &= ~(1U << token);
    if (bags->open == 0) {
        *bags = (token_bags){bags->next, FULL_BAG};
    }
    return token_numbers[token];
}

/* One of the `allowed` tokens, each as likely, for a cell that is dealt by itself. */
static inline uint8_t token_any_of(uint32_t allowed, uint32_t hash)
{
    for (uint32_t skipped = hash_below(hash, (uint32_t)__builtin_popcount(allowed)); skipped > 0; skipped--) {
        allowed &= allowed - 1;
    }
    return token_numbers[__builtin_ctz(allowed)];
}
