/* Fills lists of words. */
#include "places/word_lists.h"

#include <string.h>

#include "base/memory.h"

bool word_list_add(word_list *list, word added)
{
    if (!array_reserve(&list->words, &list->capacity, list->count + 1, sizeof *list->words)) {
        return false;
    }
    list->words[list->count++] = added;
    return true;
}

bool word_list_split(word_list *list, const char *text)
{
    bool ok = true;
    while (ok && *text != '\0') {
        const size_t length = strcspn(text, " ");
        ok = word_list_add(list, (word){text, length});
        text += length + (text[length] == ' ');
    }
    return ok;
}
