/* Checks the names that a reader finds, and keeps them. */
#pragma once

#include "hex/block_table.h"
#include "places/own_words.h"

typedef struct name_keeper {
    own_words *words;
    block_table seen; /* Names by culture, and letters. */
    bool is_avoiding;
    bool has_culture; /* The last is the one being read. */
    int line;         /* That a failure is about, or 0. */
} name_keeper;

/* What follows is another culture's, or is to be avoided. A heading with no names makes no culture. */
void keeper_head(name_keeper *keeper, word heading);

/* Passes over what has no letters, and a name that the culture has. */
hw_status keeper_add(name_keeper *keeper, word name, hw_error *error);

/* Fails with HW_ERROR_INPUT, the start of `text` and the advice; or if that is not UTF-8, for that. */
hw_status refuse_text(word text, const char *advice, hw_error *error);
