/* Lists of words, and the file of a user's own. */
#pragma once

#include <hexworld/status.h>

typedef struct word {
    const char *text; /* With no zero at its end. */
    size_t length;
} word;

typedef struct word_list {
    word *words;
    size_t count, capacity;
} word_list;

enum {
    NAMES_MAX_FILE_BYTES = 4 << 20,
    NAMES_MAX_CULTURES = 64,
    NAMES_MAX_WORD_BYTES = 64
};

/* Starts as all zeros. Its words point into the text that it was read from. */
typedef struct own_words {
    word_list cultures[NAMES_MAX_CULTURES];
    size_t culture_count;
    word_list avoided;
} own_words;

/* False if there is no memory. */
bool word_list_add(word_list *list, word added);

/* Appends the words of `text`, which has one space between each two. False if there is no memory. */
bool word_list_split(word_list *list, const char *text);

/* Reads a name on each line, or several with commas between. `[heading]` starts a culture, and `[avoid]` the
 * words that no made-up name may hold. The error has the line. `out` always needs own_words_free. */
hw_status own_words_parse(const char *text, own_words *out, hw_error *error);
void own_words_free(own_words *words);

/* `text` without the spaces, and then the quotes, around it. */
word word_trimmed(const char *text, size_t length);
