/* The built-in cultures' sounds. Each list is of words with one space between. */
#pragma once

#include "places/lattice.h"

/* A word is a head, any number of middles, and a tail. */
typedef struct tongue {
    uint32_t homeland; /* The tiles that suit it. */
    const char *heads, *middles, *tails;
    const char *realm_tails;
} tongue;

enum {
    TONGUE_COUNT = 12
};

extern const tongue tongues[TONGUE_COUNT];

/* No made-up word has one of these in it. */
extern const char words_to_avoid[];
