/* Makes names that no other place has. */
#pragma once

#include "hex/block_table.h"
#include "places/lesser/names.h"
#include "places/tongues.h"
#include "places/wording.h"

typedef struct sounds {
    word_list heads, middles, tails, realm_tails;
} sounds;

typedef struct namer {
    uint64_t salt;
    uint64_t draws; /* Where it is in the stream of its luck. */
    sounds built_in[TONGUE_COUNT];
    word_list avoided;
    wording words; /* The caller of namer_begin loads them, before any namer_make. */
    own_words own;
    bool is_spent[NAMES_MAX_CULTURES]; /* No word of its list is free. */
    block_table taken;                 /* Its keys are hashes of folded names. */
    lesser_namer *lesser;              /* If it is not NULL, the words that it claims are not made. */
} namer;

/* Reads the file of names, if `settings` has one. `out` always needs namer_free. */
hw_status namer_begin(uint64_t salt, const hw_config *settings, namer *out, hw_error *error);
void namer_free(namer *n);

/* The user's cultures if there are any, and otherwise the built-in ones. */
size_t namer_culture_count(const namer *n);

/* The culture whose words start most as `name` does. */
size_t namer_culture_of(const namer *n, const char *name);

/* Keeps a name from being made. False, here and in namer_make, if there is no memory. */
bool namer_reserve(namer *n, const char *name);
bool namer_has_taken(const namer *n, const char *name);

/* `kind` is NULL for one of a user's own. */
bool namer_make(namer *n, size_t culture, hw_place_type type, const place_kind *kind, name_text name);
