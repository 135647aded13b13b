/* Takes letters and words off the ends of a part of a string. A byte that is not UTF-8 counts as a letter. */
#pragma once

#include <string.h>

#include "places/unicode/letters.h"

#define SPACES U" \t\n\u3000"

static inline word word_of(const char *text)
{
    return (word){text, strlen(text)};
}

static inline word word_from(word text, size_t at)
{
    return at == 0 ? text : (word){text.text + at, text.length - at}; /* An empty cell has no text. */
}

static inline bool is_same(word a, word b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.text, b.text, a.length) == 0);
}

/* Each gives 0 if there is no letter. */
uint32_t take_first(word *text);
uint32_t take_last(word *text);

static inline uint32_t first_of(word text)
{
    return take_first(&text);
}

static inline uint32_t last_of(word text)
{
    return take_last(&text);
}

/* Each takes what it is given if the text starts or ends with it, and says whether it did. */
bool skip_text(word *text, const char *start);
bool skip_letter(word *text, const char32_t *set);
bool drop_letter(word *text, const char32_t *set);

/* Takes all such letters from the start, and counts them. */
size_t skip_kind(word *text, letter_kind kind);

/* Passes over letters and digits, among which nothing parts or encloses names. */
size_t skip_plain(word text, size_t at);

word trimmed(word text);

/* What follows the last space, or all of it. */
word last_word(word text);

bool holds_letter(word text, const char32_t *set);
size_t count_spaces(word text);
size_t count_kinds(word text, letter_kind first, letter_kind last);

static inline bool has_letters(word text)
{
    return count_kinds(text, KIND_CAPITAL, KIND_CASELESS) > 0;
}

static inline bool starts_as(word text, letter_kind kind)
{
    return letter_kind_of(first_of(text)) == kind;
}

/* `choices` has a space between each two. */
bool is_one_of(word text, const char *choices);
