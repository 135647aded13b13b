/* Matches typed names, and finds the nearest to a misspelt one. */
#include "config/names.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"

enum {
    LONGEST_NAME = 48,
    MOST_SLIPS = 3,
    SHORTEST_PART = 3 /* Fewer letters than this are a part of too many names. */
};

static bool starts_with(const char *typed, const char *word)
{
    while (*word != '\0' && name_fold(*typed) == *word) {
        typed++;
        word++;
    }
    return *word == '\0';
}

bool name_equals(const char *typed, const char *name)
{
    while (*typed != '\0' && name_fold(*typed) == name_fold(*name)) {
        const size_t step =
            starts_with(name, "centre") && starts_with(typed, "center") ? strlen("centre") : 1;
        typed += step;
        name += step;
    }
    return *typed == '\0' && *name == '\0';
}

int name_index(const char *typed, const char *const *names)
{
    for (int index = 0; names[index] != NULL; index++) {
        if (name_equals(typed, names[index])) {
            return index;
        }
    }
    return -1;
}

/* Returns the length, cut to LONGEST_NAME. */
static int fold_copy(const char *name, char folded[LONGEST_NAME + 1])
{
    int length = 0;
    for (; length < LONGEST_NAME && name[length] != '\0'; length++) {
        folded[length] = name_fold(name[length]);
    }
    folded[length] = '\0';
    return length;
}

/* The fewest letters added, dropped, changed or swapped with the next that turn `a` into `b`. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int edits[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int fewest = i + j;
            if (i > 0 && j > 0) {
                fewest = min_int(edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]),
                                 min_int(edits[i - 1][j], edits[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                fewest = min_int(fewest, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = fewest;
        }
    }
    return edits[a_length][b_length];
}

const char *hw_nearest_name(const char *typed, const char *const *names)
{
    char wanted[LONGEST_NAME + 1];
    const int wanted_length = fold_copy(typed, wanted);

    const char *nearest = NULL;
    int fewest = INT_MAX;
    for (; *names != NULL; names++) {
        char name[LONGEST_NAME + 1];
        const int length = fold_copy(*names, name);
        const int edits = edit_distance(wanted, wanted_length, name, length);
        const bool is_part = min_int(wanted_length, length) >= SHORTEST_PART &&
                             (strstr(name, wanted) != NULL || strstr(wanted, name) == wanted);
        const int most_edits = min_int(ceil_div(max_int(wanted_length, length), 3), MOST_SLIPS);
        if (edits < fewest && (is_part || edits <= most_edits)) {
            nearest = *names;
            fewest = edits;
        }
    }
    return nearest;
}

hw_status name_find(const char *typed, const char *const *names, const char *kind, const char *hint, int *out,
                    hw_error *error)
{
    *out = name_index(typed, names);
    if (*out >= 0) {
        return HW_OK;
    }
    if (error == NULL) {
        return HW_ERROR_ARGUMENT; /* Nobody would read the suggestion. */
    }

    const char *nearest = hw_nearest_name(typed, names);
    if (nearest != NULL) {
        return FAIL(error, HW_ERROR_ARGUMENT, "unknown %s '%.80s'; did you mean '%s'?", kind, typed, nearest);
    }

    char choices[HW_MESSAGE_SIZE / 2] = "";
    for (size_t index = 0; hint == NULL && names[index] != NULL; index++) {
        const size_t used = strlen(choices);
        (void)snprintf(choices + used, sizeof choices - used, "%s%s", index == 0 ? "use one of " : ", ",
                       names[index]);
    }
    return FAIL(error, HW_ERROR_ARGUMENT, "unknown %s '%.80s'; %s", kind, typed, hint ? hint : choices);
}
