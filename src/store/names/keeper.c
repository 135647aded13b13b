/* Checks the names that a reader finds, and keeps them. */
#include "store/names/keeper.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/names/vocabulary.h"

enum {
    MOST_QUOTED_BYTES = 80,
    LAST_ASCII = 0x7f
};

void keeper_head(name_keeper *keeper, word heading)
{
    keeper->is_avoiding = is_avoid_heading(heading);
    keeper->has_culture = false;
}

hw_status refuse_text(word text, const char *advice, hw_error *error)
{
    TRY(text_check(text.text, text.length, error));
    word rest = text;
    while (rest.length > 0 && rest.text - text.text < MOST_QUOTED_BYTES) {
        (void)take_first(&rest);
    }
    return FAIL(error, HW_ERROR_INPUT, "'%.*s%s' %s", (int)(rest.text - text.text), text.text,
                rest.length > 0 ? "..." : "", advice);
}

/* With one space for many, and one quote for a spreadsheet's two. `text` has room for a copy. */
static word even_out(word name, char *text)
{
    memcpy(text, name.text, name.length);
    text[name.length] = '\0';
    text_tidy(text);
    char *to = text;
    for (word rest = trimmed(word_of(text)); rest.length > 0;) {
        const bool is_space = skip_letter(&rest, SPACES);
        if (!is_space || to[-1] != ' ') {
            *to++ = (char)(is_space ? ' ' : *rest.text);
        }
        rest = is_space || skip_text(&rest, "\"\"") ? rest : word_from(rest, 1);
    }
    word even = {text, (size_t)(to - text)};
    while (drop_letter(&even, U"\u200c")) {
    }
    return even;
}

static hw_status check_name(word name, hw_error *error)
{
    if (count_kinds(name, KIND_CONTROL, KIND_CONTROL) > 0 || holds_letter(name, U"\ufffd")) {
        return refuse_text(name, "has a character that is not text; " SAVE_AS_UTF8 " from its original",
                           error);
    }
    const char *ampersand = memchr(name.text, '&', name.length);
    const word entity = word_from(name, ampersand != NULL ? (size_t)(ampersand - name.text) : 0);
    if (holds_letter(name, U"<>{}=") || is_one_of(entity, "&amp &nbsp &quot &apos")) {
        return refuse_text(name, "is markup or a setting; give plain names, a spreadsheet's CSV or JSON",
                           error);
    }
    return name.length <= NAMES_MAX_WORD_BYTES &&
                   count_kinds(name, KIND_CAPITAL, KIND_OTHER) <= NAMES_MAX_WORD_LETTERS
               ? HW_OK
               : refuse_text(name,
                             "is past a name's limit of 64 characters or 128 bytes; put each name on a line "
                             "of its own, and # before other text",
                             error);
}

/* Sets `*is_new`. False if there is no memory. */
static bool note_key(name_keeper *keeper, uint64_t key, bool *is_new)
{
    *is_new = block_find(&keeper->seen, key) == NO_BLOCK;
    return block_obtain(&keeper->seen, key) != NO_BLOCK;
}

static char *join(word first, word second, size_t spare_bytes)
{
    char *text = array_new(first.length + second.length + 1 + spare_bytes, 1);
    if (text != NULL) {
        memcpy(text, first.text, first.length);
        memcpy(text + first.length, second.text, second.length);
    }
    return text;
}

static bool add_joined(word_list *list, word first, word second)
{
    char *text = join(first, second, 0);
    const bool ok = text != NULL && word_list_add(list, (word){text, first.length + second.length});
    if (!ok) {
        free(text);
    }
    return ok;
}

static bool add_folds(name_keeper *keeper, word name)
{
    bool ok = true;
    while (ok && name.length > 0) {
        const char *start = name.text;
        const uint32_t code = take_first(&name);
        const word letter = {start, (size_t)(name.text - start)};
        bool is_new = false;
        ok = code <= LAST_ASCII || note_key(keeper, code, &is_new);
        folding room;
        const word folded = is_new ? fold(letter, &room) : letter;
        if (ok && (folded.length != letter.length || memcmp(folded.text, letter.text, letter.length) != 0)) {
            ok = add_joined(&keeper->words->folds, letter, folded);
        }
    }
    return ok;
}

static bool add_name(own_list *list, word name, word folded)
{
    char *text = array_reserve(&list->names, &list->capacity, list->count + 1, sizeof *list->names)
                     ? join(name, folded, name.length)
                     : NULL;
    if (text != NULL) {
        uint8_t *traits = (uint8_t *)text + name.length + folded.length + 1;
        letters_find_traits((word){text, name.length}, traits);
        list->names[list->count++] =
            (own_name){{text, name.length}, {text + name.length, folded.length}, traits};
    }
    return text != NULL;
}

static hw_status keep(name_keeper *keeper, word name, hw_error *error)
{
    own_words *words = keeper->words;
    folding room;
    const word folded = fold(name, &room);
    if (folded.length == 0) {
        return HW_OK;
    }
    if (!keeper->is_avoiding && !keeper->has_culture) {
        if (words->culture_count == NAMES_MAX_CULTURES) {
            return FAIL(error, HW_ERROR_INPUT, "there can be at most %d cultures; join some of the lists",
                        NAMES_MAX_CULTURES);
        }
        words->culture_count++;
        keeper->has_culture = true;
    }
    bool is_new = false;
    const uint64_t key = hash_mix(folded_key(folded) + (keeper->is_avoiding ? 0 : words->culture_count));
    const bool ok = note_key(keeper, key, &is_new) &&
                    (!is_new || (keeper->is_avoiding
                                     ? add_joined(&words->avoided, folded, word_of(""))
                                     : add_name(&words->cultures[words->culture_count - 1], name, folded) &&
                                           add_folds(keeper, name)));
    return ok ? HW_OK : FAIL_MEMORY(error, "the names");
}

hw_status keeper_add(name_keeper *keeper, word name, hw_error *error)
{
    if (!has_letters(name) || is_filler(name)) {
        return HW_OK;
    }
    TRY(text_check(name.text, name.length, error));
    char text[FOLDING_ROOM];
    folding room;
    word composed = name;
    if (name.length >= sizeof text || !letters_compose(even_out(name, text), &room, &composed)) {
        return check_name(name, error);
    }
    TRY(check_name(composed, error));
    return keep(keeper, composed, error);
}
