/* Matches the names that people type: in any letter case, with `-`, `_` or a space between words, and with
 * `center` for `centre`. */
#pragma once

#include <hexworld/config.h>

/* ASCII only, whatever the locale. */
static inline char name_fold(char letter)
{
    if (letter == '-' || letter == ' ') {
        return '_';
    }
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool name_equals(const char *typed, const char *name);

/* The index of `typed` in `names`, which end with NULL, or -1. */
int name_index(const char *typed, const char *const *names);

/* The same, or an error that calls `typed` an unknown `kind` and gives the nearest name. Failing that, it
 * gives `hint`, or with a NULL one all the names. */
hw_status name_find(const char *typed, const char *const *names, const char *kind, const char *hint, int *out,
                    hw_error *error);
