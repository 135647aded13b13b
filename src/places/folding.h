/* Names in the form in which they are compared. */
#pragma once

#include <hexworld/places.h>

#include "places/word_lists.h"

enum {
    FOLDING_ROOM = 2 * HW_MAX_NAME_BYTES
};

typedef union folding {
    char text[FOLDING_ROOM * sizeof(int32_t)];
    int32_t letters[FOLDING_ROOM];
} folding;

/* In lower case, with accents composed, plain apostrophes and hyphens, and nothing unseen. The result lies in
 * `room`. What is not UTF-8, or is far too long for a name, is folded only in its ASCII. */
word fold(word text, folding *room);
uint64_t folded_key(word folded);

/* Of places/unicode, for text beyond ASCII. False if it cannot. */
bool fold_unicode(word text, folding *room, word *out);
