/* What Unicode says of letters, through utf8proc. The core has none of this. */
#pragma once

#include <uchar.h>

#include "places/folding.h"

typedef enum letter_kind {
    KIND_CAPITAL,
    KIND_SMALL,
    KIND_CASELESS, /* The last that is a letter proper. */
    KIND_MARK,
    KIND_DIGIT,
    KIND_SYMBOL, /* Dashes too, circled or raised numbers, and the private signs that are Word's bullets. */
    KIND_CONTROL,
    KIND_OTHER
} letter_kind;

letter_kind letter_kind_of(uint32_t letter);

static inline bool letter_is_in(uint32_t letter, const char32_t *set)
{
    while (*set != 0 && *set != letter) {
        set++;
    }
    return *set != 0;
}

/* Normal form C, in `room`. False if it is not UTF-8 or does not fit. */
bool letters_compose(word text, folding *room, word *out);

/* Gives each byte of a composed name, of at most NAMES_MAX_WORD_BYTES, the bits of own_name's `traits`. */
void letters_find_traits(word name, uint8_t *traits);
