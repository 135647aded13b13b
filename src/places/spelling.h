/* The letters of made-up words. */
#pragma once

#include <locale.h>
#include <wctype.h>

#include <hexworld/places.h>

#include "places/word_lists.h"

typedef char name_text[HW_MAX_NAME_BYTES + 1];

enum {
    WORD_ROOM = 2 * NAMES_MAX_WORD_BYTES + 24,
    CONTINUATION_MASK = 0xc0,
    CONTINUATION = 0x80
};

/* Starts as all zeros. */
typedef struct draft {
    char text[WORD_ROOM];
    size_t length;
} draft;

/* Knows the cases of every script; 0 if the system has none such, and then only ASCII has cases. */
locale_t letters_open(void);
void letters_close(locale_t letters);

static inline bool is_continuation(char byte)
{
    return (byte & CONTINUATION_MASK) == CONTINUATION;
}

/* The letter of UTF-8 at `*at`, in lower case, which it moves past. */
static inline uint32_t take_letter(locale_t letters, word text, size_t *at)
{
    const unsigned char first = (unsigned char)text.text[(*at)++];
    if (first < CONTINUATION) {
        return (uint32_t)(first >= 'A' && first <= 'Z' ? first - 'A' + 'a' : first);
    }
    uint32_t letter = first & (0x7fU >> __builtin_clz(~((unsigned)first << 24)));
    for (; *at < text.length && is_continuation(text.text[*at]); ++*at) {
        letter = letter << 6 | (text.text[*at] & 0x3f);
    }
    return letters != (locale_t)0 ? towlower_l(letter, letters) : letter;
}

/* The first start of a letter from `at` on. An accent that is written after its letter is a part of that. */
size_t letter_from(word text, size_t at);

/* A part that does not fit is left out. */
void draft_append(draft *made, word part);

/* Only ASCII changes. */
void draft_capitalise(draft *made);

bool can_be_said(const draft *made);
