/* Lists of words. */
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

/* False if there is no memory. */
bool word_list_add(word_list *list, word added);

/* Appends the words of `text`, which has one space between each two. False if there is no memory. */
bool word_list_split(word_list *list, const char *text);
