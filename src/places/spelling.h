/* The letters of made-up words. */
#pragma once

#include <hexworld/places.h>

#include "places/own_words.h"

typedef char name_text[HW_MAX_NAME_BYTES + 1];

enum {
    WORD_ROOM = NAMES_MAX_WORD_BYTES + 24,
    CONTINUATION_MASK = 0xc0,
    CONTINUATION = 0x80
};

/* Starts as all zeros. */
typedef struct draft {
    char text[WORD_ROOM];
    size_t length;
} draft;

static inline bool is_continuation(char byte)
{
    return (byte & CONTINUATION_MASK) == CONTINUATION;
}

/* A part that does not fit is left out. */
void draft_append(draft *made, word part);

/* Only ASCII changes. */
void draft_capitalise(draft *made);

bool can_be_said(const draft *made);
