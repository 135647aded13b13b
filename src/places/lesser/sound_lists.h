/* The lists that lesser places' words are made from, as features of the kind `tongue`. A feature's subtype is
 * its role, and its name has its words, with one space between. A list may go on in further features. */
#pragma once

#include "places/own_words.h"
#include "world/features.h"

typedef enum sound_role {
    ROLE_HEAD,
    ROLE_MIDDLE,
    ROLE_TAIL,
    ROLE_AVOIDED, /* No word holds it. */
    ROLE_TAKEN,   /* No word is it. */
    ROLE_FOLDED, /* A letter and then what it is compared as, so that no table of Unicode is needed. First. */
    ROLE_COUNT
} sound_role;

enum {
    PART_COUNT = ROLE_TAIL + 1,
    TONGUE_CULTURE = 0, /* The attribute. */
    MOST_SOUNDS = 256,  /* Of one role in one culture. */
    MOST_SOUND_BYTES = 24
};

extern const char *const role_names[ROLE_COUNT];

/* From a user's cultures if there are any, and otherwise the built-in ones. False if there is no memory.
 * `out` starts as all zeros, and always needs sound_lists_free. */
bool sound_lists_derive(const own_words *own, feature_set *out);
void sound_lists_free(feature_set *lists);

/* Of ASCII it has only letters, so that nothing made of it can pass for two words or a number. */
bool is_plain_word(word text);
