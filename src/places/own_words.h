/* A user's own names. Whatever takes a table of Unicode is worked out as they are read, and kept with them.
 */
#pragma once

#include <hexworld/config.h>

#include "places/word_lists.h"

enum {
    NAMES_MAX_FILE_BYTES = 4 << 20,
    NAMES_MAX_CULTURES = 64,
    NAMES_MAX_WORD_LETTERS = 64,
    NAMES_MAX_WORD_BYTES = 128
};

enum {
    LETTER_FOLLOWS_CUT = 1, /* On a letter's first byte: the name may be cut there, and no syllable is. */
    LETTER_IS_VOWEL = 2,    /* Of Latin, Greek or Cyrillic. */
    LETTER_IS_SMALL = 4,
    LETTER_ENDS_WORDS = 8 /* Its form, such as ς, is only for that. */
};

typedef struct own_name {
    word text, folded;
    const uint8_t *traits; /* LETTER_ bits, for each byte of `text`. */
} own_name;

typedef struct own_list {
    own_name *names; /* No two are alike. */
    size_t count, capacity;
} own_list;

/* Starts as all zeros. The `text` of each name and word is an allocation, which holds the rest. */
typedef struct own_words {
    own_list cultures[NAMES_MAX_CULTURES]; /* None is empty. */
    size_t culture_count;
    word_list avoided; /* Folded. */
    word_list folds;   /* Each letter beyond ASCII that folding changes, and then what it becomes. */
} own_words;

/* From the file that the parameter `names` gives, if any. `out` always needs own_words_free. */
hw_status own_words_load(const hw_config *settings, own_words *out, hw_error *error);
void own_words_free(own_words *words);

/* The first cut from `at` on, or else the length. */
size_t own_name_cut_from(const own_name *name, size_t at);

/* Of store/names. Errors call the file `typed`, and name the line. */
hw_status name_file_read(const char *path, const char *typed, own_words *out, hw_error *error);
