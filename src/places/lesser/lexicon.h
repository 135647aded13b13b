/* The sounds of all cultures, and the ways in which a word can be read as them. */
#pragma once

#include "places/lesser/sound_lists.h"
#include "places/spelling.h"

enum {
    LETTER_CLASSES = 32
};

typedef struct lexicon {
    word_list parts[NAMES_MAX_CULTURES][PART_COUNT]; /* By sound_role. None has a sound twice. */
    size_t culture_count;                            /* At least 1. */

    char *text; /* What the words point into. */
    struct lexicon_entry *entries;
    uint32_t entry_count;
    uint32_t *table; /* 1 plus an entry's index, by the hash of its letters. */
    size_t table_mask;
    size_t longest[ROLE_COUNT];              /* In letters. */
    uint32_t avoided_starts[LETTER_CLASSES]; /* By first letter, a bit for each second. */
} lexicon;

/* False if there is no memory. `out` starts as all zeros, and always needs lexicon_free. */
bool lexicon_read(const feature_set *lists, lexicon *out);
void lexicon_free(lexicon *known);

/* In how many ways, over all cultures, a word is a head, one or more middles and a tail; 2 stands for any
 * more. It is 0 for a word that is taken or holds one to avoid. */
int lexicon_readings(const lexicon *known, const draft *made);
