/* Reads lists of words. */
#include "places/word_lists.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/error.h"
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

word word_trimmed(const char *text, size_t length)
{
    while (length > 0 && (unsigned char)text[0] <= ' ') {
        text++;
        length--;
    }
    while (length > 0 && (unsigned char)text[length - 1] <= ' ') {
        length--;
    }
    const bool is_quoted = length >= 2 && text[0] == '"' && text[length - 1] == '"';
    return is_quoted ? (word){text + 1, length - 2} : (word){text, length};
}

/* A heading with no names under it makes no culture. */
static hw_status open_culture(own_words *words, word_list **current, hw_error *error)
{
    if (words->culture_count == NAMES_MAX_CULTURES) {
        return FAIL(error, HW_ERROR_INPUT, "there can be at most %d cultures", NAMES_MAX_CULTURES);
    }
    *current = &words->cultures[words->culture_count++];
    return HW_OK;
}

static hw_status read_line(own_words *words, word line, word_list **current, hw_error *error)
{
    if (line.length > 0 && line.text[0] == '[') {
        const char *end = memchr(line.text, ']', line.length);
        if (end == NULL) {
            return FAIL(error, HW_ERROR_INPUT, "a heading must end with ]");
        }
        const word heading = word_trimmed(line.text + 1, (size_t)(end - line.text) - 1);
        const bool is_avoid =
            heading.length == strlen("avoid") && strncasecmp(heading.text, "avoid", heading.length) == 0;
        *current = is_avoid ? &words->avoided : NULL;
        return HW_OK;
    }

    for (size_t start = 0, end = 0; start < line.length; start = ++end) {
        while (end < line.length && strchr(",;\t", line.text[end]) == NULL) {
            end++;
        }
        const word name = word_trimmed(line.text + start, end - start);
        if (name.length > NAMES_MAX_WORD_BYTES) {
            return FAIL(error, HW_ERROR_INPUT,
                        "a name can have at most %d bytes; put each on a line of its own",
                        NAMES_MAX_WORD_BYTES);
        }
        if (name.length > 0 && *current == NULL) {
            TRY(open_culture(words, current, error));
        }
        if (name.length > 0 && !word_list_add(*current, name)) {
            return FAIL_MEMORY(error, "the names");
        }
    }
    return HW_OK;
}

hw_status own_words_parse(const char *text, own_words *out, hw_error *error)
{
    word_list *current = NULL;
    for (size_t number = 1; *text != '\0'; number++) {
        const hw_status status = read_line(out, word_trimmed(text, strcspn(text, "#\n")), &current, error);
        if (status != HW_OK) {
            error_prefix(error, "line %zu", number);
            return status;
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    if (out->culture_count == 0 && out->avoided.count == 0) {
        return FAIL(error, HW_ERROR_INPUT, "there are no names in it; write one on each line");
    }
    return HW_OK;
}

void own_words_free(own_words *words)
{
    for (size_t index = 0; index < words->culture_count; index++) {
        free(words->cultures[index].words);
    }
    free(words->avoided.words);
}
