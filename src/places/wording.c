/* Looks words up, and fills their blanks. */
#include "places/wording.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "config/names.h"
#include "places/spelling.h"

void wording_free(wording *words)
{
    for (wording_section section = 0; section < WORDS_SECTION_COUNT; section++) {
        for (size_t index = 0; index < words->sections[section].count; index++) {
            free(words->sections[section].entries[index].choices.words);
        }
        free(words->sections[section].entries);
    }
    free(words->built_in_text);
    free(words->own_text);
    *words = (wording){0};
}

wording_entry *wording_find(const wording *words, wording_section section, const char *key)
{
    for (size_t index = 0; index < words->sections[section].count; index++) {
        wording_entry *entry = &words->sections[section].entries[index];
        if (name_equals(key, entry->key)) {
            return entry;
        }
    }
    return NULL;
}

const char *wording_pick(const wording *words, wording_section section, const char *key, uint32_t luck,
                         const char *otherwise)
{
    const wording_entry *entry = wording_find(words, section, key);
    return entry != NULL ? entry->choices.words[hash_below(luck, (uint32_t)entry->choices.count)].text
                         : otherwise;
}

static word filling_for(word name, const blank *blanks)
{
    for (; blanks != NULL && blanks->name != NULL; blanks++) {
        if (strlen(blanks->name) == name.length && memcmp(blanks->name, name.text, name.length) == 0) {
            return (word){blanks->text, strlen(blanks->text)};
        }
    }
    return (word){"", 0};
}

void phrase_fill(const char *pattern, const blank *blanks, char *out, size_t size)
{
    size_t used = 0;
    for (bool fits = true; fits && *pattern != '\0';) {
        const bool is_blank = *pattern == '{';
        const size_t length = strcspn(pattern, is_blank ? "}" : "{");
        const word part =
            is_blank ? filling_for((word){pattern + 1, length - 1}, blanks) : (word){pattern, length};
        pattern += length + (is_blank && pattern[length] == '}');

        size_t kept = min_size(part.length, size - 1 - used);
        fits = kept == part.length;
        while (!fits && kept > 0 && is_continuation(part.text[kept])) {
            kept--;
        }
        memcpy(out + used, part.text, kept);
        used += kept;
    }
    out[used] = '\0';
}
