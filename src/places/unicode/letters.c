/* Sorts, composes and folds letters. */
#include "places/unicode/letters.h"

#include <string.h>

#include <utf8proc.h>

enum {
    DOT_ABOVE = 0x307
};

letter_kind letter_kind_of(uint32_t letter)
{
    switch (utf8proc_category((int32_t)letter)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LT:
        return KIND_CAPITAL;
    case UTF8PROC_CATEGORY_LL: /* Georgian is all small. */
        return letter >= U'ა' && letter <= U'ჿ' ? KIND_CASELESS : KIND_SMALL;
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_NL:
    case UTF8PROC_CATEGORY_CN: /* Newer than the library. */
        return KIND_CASELESS;
    case UTF8PROC_CATEGORY_MN ... UTF8PROC_CATEGORY_ME:
        return KIND_MARK;
    case UTF8PROC_CATEGORY_ND:
        return KIND_DIGIT;
    case UTF8PROC_CATEGORY_SM ... UTF8PROC_CATEGORY_SO:
    case UTF8PROC_CATEGORY_NO:
    case UTF8PROC_CATEGORY_PD:
        return KIND_SYMBOL;
    case UTF8PROC_CATEGORY_CO: /* The rest of these are the letters of invented scripts. */
        return letter >= 0xf000 && letter <= 0xf0ff ? KIND_SYMBOL : KIND_CASELESS;
    case UTF8PROC_CATEGORY_CC:
        return KIND_CONTROL;
    default:
        return KIND_OTHER;
    }
}

static int32_t plain_twin(int32_t letter, void *context)
{
    (void)context;
    return letter_is_in((uint32_t)letter, U"‘’ʻʼ´`")  ? '\''
           : letter_is_in((uint32_t)letter, U"‐‑‒–—") ? '-'
                                                      : letter;
}

static bool convert(word text, bool folds, folding *room, word *out)
{
    const utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                      (folds ? UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE : 0);
    const utf8proc_ssize_t count =
        utf8proc_decompose_custom((const uint8_t *)text.text, (utf8proc_ssize_t)text.length, room->letters,
                                  FOLDING_ROOM - 1, options, folds ? plain_twin : NULL, NULL);
    if (count < 0 || count >= FOLDING_ROOM) {
        return false;
    }

    /* İ folds to an i with a second dot. */
    utf8proc_ssize_t kept = 0;
    for (utf8proc_ssize_t at = 0; at < count; at++) {
        if (!folds || kept == 0 || room->letters[at] != DOT_ABOVE || room->letters[kept - 1] != 'i') {
            room->letters[kept++] = room->letters[at];
        }
    }
    const utf8proc_ssize_t length = utf8proc_reencode(room->letters, kept, options);
    *out = (word){room->text, (size_t)length};
    return length >= 0;
}

bool letters_compose(word text, folding *room, word *out)
{
    return convert(text, false, room, out);
}

bool fold_unicode(word text, folding *room, word *out)
{
    return convert(text, true, room, out);
}

bool hw_same_name(const char *a, const char *b)
{
    folding rooms[2];
    const word first = fold((word){a, strlen(a)}, &rooms[0]);
    const word second = fold((word){b, strlen(b)}, &rooms[1]);
    return first.length == second.length && memcmp(first.text, second.text, first.length) == 0;
}
