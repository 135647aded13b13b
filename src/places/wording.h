/* All the words of names, the key and the legend: those of words.ini, under any of a user's own. */
#pragma once

#include <hexworld/config.h>

#include "places/word_lists.h"

typedef enum wording_section {
    WORDS_NAMES,
    WORDS_LISTS,
    WORDS_TERRAIN,
    WORDS_KINDS,
    WORDS_LEGEND,
    WORDS_MEASURES,
    WORDS_HEADINGS,
    WORDS_POSTER,
    WORDS_KEY,
    WORDS_SIZES,
    WORDS_LIVING,
    WORDS_RESOURCES,
    WORDS_RULERS,
    WORDS_HOLDERS,
    WORDS_LORE,
    WORDS_SENTENCES,
    WORDS_SECTION_COUNT
} wording_section;

enum {
    WORDS_MAX_FILE_BYTES = 1 << 20,
    WORDS_MAX_KEYS = 1000, /* In a section. */
    WORDS_MAX_CHOICE_BYTES = 400,
    WORDS_MAX_TERM_BYTES = 48, /* Of a choice in [names] or [lists]. */
    WORDS_MAX_PATTERNS = 64,   /* Choices of a key in [names]. */
    PHRASE_BYTES = 2048
};

typedef struct wording_entry {
    const char *key;
    word_list choices; /* At least one. Each ends with a zero. */
    int line;          /* The first that gave it; 0 if it is built in. */
    bool is_added;     /* Its section has no such key built in. */
} wording_entry;

typedef struct wording {
    struct {
        wording_entry *entries;
        size_t count, capacity;
    } sections[WORDS_SECTION_COUNT];
    char *built_in_text, *own_text; /* What the entries point into. */
} wording;

/* `own_text` may be NULL. The error has the line. `out` always needs wording_free, which takes all zeros. */
hw_status wording_parse(const char *own_text, wording *out, hw_error *error);

/* The same from the file that the parameter `words` names, if any. */
hw_status wording_load(const hw_config *settings, wording *out, hw_error *error);
void wording_free(wording *words);

/* NULL if there is no such key. */
wording_entry *wording_find(const wording *words, wording_section section, const char *key);

/* The choice that `luck` picks, or `otherwise` if there is no such key. */
const char *wording_pick(const wording *words, wording_section section, const char *key, uint32_t luck,
                         const char *otherwise);

/* What a legend calls a terrain (WORDS_TERRAIN), a kind of place (WORDS_KINDS) or a line (WORDS_LEGEND) whose
 * name in English is `name`, with spaces or underscores. */
static inline const char *wording_term(const wording *words, wording_section section, const char *name)
{
    return wording_pick(words, section, name, 0, name);
}

/* What to put for {name}. A list of these ends with a row of zeros. */
typedef struct blank {
    const char *name, *text;
} blank;

#define BLANKS(...) ((const blank[]){__VA_ARGS__, {0}})

/* Copies `pattern` with its blanks filled; one that is not listed is left empty. What does not fit is cut. */
void phrase_fill(const char *pattern, const blank *blanks, char *out, size_t size);
