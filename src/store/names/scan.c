/* Takes letters and words off the ends of a part of a string. */
#include "store/names/scan.h"

#include "base/utf8.h"
#include "places/spelling.h"

enum {
    STRAY_BYTE = 0x4e00 /* Any letter with no case and no other meaning here. */
};

uint32_t take_first(word *text)
{
    if (text->length == 0) {
        return 0;
    }
    uint32_t letter = 0;
    const size_t bytes = utf8_read(text->text, &letter);
    const bool is_whole = bytes > 0 && bytes <= text->length;
    *text = word_from(*text, is_whole ? bytes : 1);
    return is_whole ? letter : STRAY_BYTE;
}

uint32_t take_last(word *text)
{
    if (text->length == 0) {
        return 0;
    }
    size_t bytes = 1;
    while (bytes < text->length && bytes < sizeof(uint32_t) &&
           is_continuation(text->text[text->length - bytes])) {
        bytes++;
    }
    word last = word_from(*text, text->length - bytes);
    const uint32_t letter = take_first(&last);
    text->length -= last.length == 0 ? bytes : 1;
    return last.length == 0 ? letter : STRAY_BYTE;
}

bool skip_text(word *text, const char *start)
{
    const size_t length = strlen(start);
    const bool is_there = length <= text->length && memcmp(text->text, start, length) == 0;
    *text = word_from(*text, is_there ? length : 0);
    return is_there;
}

bool skip_letter(word *text, const char32_t *set)
{
    return letter_is_in(first_of(*text), set) && take_first(text) != 0;
}

bool drop_letter(word *text, const char32_t *set)
{
    return letter_is_in(last_of(*text), set) && take_last(text) != 0;
}

size_t skip_kind(word *text, letter_kind kind)
{
    size_t count = 0;
    while (starts_as(*text, kind) && take_first(text) != 0) {
        count++;
    }
    return count;
}

size_t skip_plain(word text, size_t at)
{
    for (word rest = word_from(text, at); letter_kind_of(take_first(&rest)) <= KIND_DIGIT;) {
        at = text.length - rest.length;
    }
    return at;
}

word trimmed(word text)
{
    while (skip_letter(&text, SPACES) || drop_letter(&text, SPACES)) {
    }
    return text;
}

word last_word(word text)
{
    size_t at = text.length;
    while (at > 0 && text.text[at - 1] != ' ') {
        at--;
    }
    return word_from(text, at);
}

bool holds_letter(word text, const char32_t *set)
{
    while (text.length > 0) {
        if (letter_is_in(take_first(&text), set)) {
            return true;
        }
    }
    return false;
}

size_t count_spaces(word text)
{
    size_t count = 0;
    for (size_t at = 0; at < text.length; at++) {
        count += text.text[at] == ' ';
    }
    return count;
}

size_t count_kinds(word text, letter_kind first, letter_kind last)
{
    size_t count = 0;
    while (text.length > 0) {
        const letter_kind kind = letter_kind_of(take_first(&text));
        count += kind >= first && kind <= last;
    }
    return count;
}

bool is_one_of(word text, const char *choices)
{
    while (*choices != '\0') {
        const size_t length = strcspn(choices, " ");
        if (length == text.length && memcmp(choices, text.text, length) == 0) {
            return true;
        }
        choices += length + (choices[length] == ' ');
    }
    return false;
}
