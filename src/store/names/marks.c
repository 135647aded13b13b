/* Takes from around a name what a document puts there. */
#include "store/names/marks.h"

#include "places/own_words.h"
#include "store/names/cells.h"
#include "store/names/vocabulary.h"

enum {
    MOST_COUNTING_LETTERS = 5,
    MOST_MARKED_BYTES = 2048 /* What is longer is no name, whatever is taken from it. */
};

static size_t skip_all(word *text, const char32_t *set)
{
    size_t count = 0;
    while (skip_letter(text, set)) {
        count++;
    }
    return count;
}

/* Such as 12, or 1.2 in an outline. */
static bool skip_digits(word *text)
{
    const bool has_digits = skip_kind(text, KIND_DIGIT) > 0;
    for (word more = *text; has_digits && skip_letter(&more, U".") && skip_kind(&more, KIND_DIGIT) > 0;) {
        *text = more;
    }
    return has_digits;
}

/* A letter before a full stop may be a name's own, as in S. Marco, so it counts only before a bracket. */
bool skip_numbering(word *text)
{
    word rest = *text;
    (void)skip_letter(&rest, U"(（[");
    bool is_number = false;
    if (skip_digits(&rest)) {
        word spaced = rest;
        (void)skip_letter(&spaced, U" ");
        const bool is_dashed =
            skip_letter(&spaced, U"-–—") && !starts_as(spaced, KIND_SMALL) && !starts_as(spaced, KIND_DIGIT);
        is_number =
            is_dashed || skip_all(&rest, U".)]/:．）、：।۔º°\t") > 0 || skip_text(&rest, "\ufe0f\u20e3");
        rest = is_dashed ? spaced : rest;
    } else if (skip_all(&rest, U"一二三四五六七八九十") > 0) {
        is_number = skip_letter(&rest, U"、.．)）");
    } else {
        const size_t romans = skip_all(&rest, U"ivxIVX");
        is_number = romans <= MOST_COUNTING_LETTERS && (romans > 0 || take_first(&rest) != 0) &&
                    skip_letter(&rest, U")]）");
    }
    *text = is_number ? rest : *text;
    return is_number;
}

bool is_emphasised(word text)
{
    const uint32_t sign = first_of(text);
    return skip_all(&text, U"*_") > 0 && first_of(text) != ' ' &&
           holds_letter(text, (const char32_t[]){sign, 0});
}

static bool skip_bullet(word *text)
{
    if (is_emphasised(*text) || letter_is_in(first_of(*text), U"`´<=")) {
        return false;
    }
    const bool is_symbol = skip_kind(text, KIND_SYMBOL) > 0;
    return is_symbol || skip_letter(text, U"*•‣⁃·・･※§¶\ufe0f\u200d") || skip_text(text, "o\t");
}

bool skip_marker(word *text)
{
    bool is_marked = false;
    for (*text = trimmed(*text); skip_numbering(text) || skip_bullet(text); *text = trimmed(*text)) {
        is_marked = true;
    }
    return is_marked;
}

/* Markdown's [name](address), or a wiki's [[page|name]]. */
static void unlink_name(word *text)
{
    word inner = *text;
    if (skip_text(&inner, "[[") && drop_letter(&inner, U"]") && drop_letter(&inner, U"]")) {
        const char *bar = memchr(inner.text, '|', inner.length);
        *text = bar != NULL ? word_from(inner, (size_t)(bar + 1 - inner.text)) : inner;
        return;
    }
    const size_t length = first_of(*text) == '[' ? enclosed_length(*text, 0) : 0;
    if (length > 0 && first_of(word_from(*text, length)) == '(') {
        *text = (word){text->text + 1, length - 2};
    }
}

/* Anything in square brackets, and a figure or a remark in round ones. The (Oder) of Frankfurt stays. */
static void drop_note(word *text)
{
    word before = *text;
    const uint32_t closer = take_last(&before);
    const bool is_round = letter_is_in(closer, U")）");
    if (!is_round && !letter_is_in(closer, U"]］】")) {
        return;
    }
    while (before.length > 0 && !letter_is_in(take_last(&before), is_round ? U"(（" : U"[［【")) {
    }
    word last = last_word(word_from(*text, before.length));
    (void)skip_letter(&last, U"(（");
    const bool is_remark = count_kinds(word_from(*text, before.length), KIND_DIGIT, KIND_DIGIT) > 0 ||
                           starts_as(last, KIND_SMALL);
    *text = before.length > 0 && (!is_round || is_remark) ? before : *text;
}

static bool ends_with_abbreviation(word text)
{
    word last = last_word(text);
    (void)take_last(&last);
    const bool is_initial = last.length < text.length - 1 &&
                            count_kinds(last, KIND_CAPITAL, KIND_CASELESS) == 1 &&
                            !starts_as(last, KIND_CASELESS);
    const bool has_initials =
        holds_letter(last, U".") && last_of(last) != '.' && last.length < sizeof "U.S.S.R";
    return is_initial || has_initials || is_abbreviation(last);
}

static void drop_ending(word *text)
{
    word before = *text;
    const uint32_t last = take_last(&before);
    const bool is_sign = letter_kind_of(last) == KIND_SYMBOL && last > U'´';
    const bool joins_signs = last == U'\u200d' && letter_kind_of(last_of(before)) == KIND_SYMBOL;
    *text = is_sign || joins_signs || (last == '.' && !ends_with_abbreviation(*text)) ? before : *text;
    (void)drop_letter(text, COMMAS SEMICOLONS U"。．｡।॥۔։።။…*†‡¹²³\\\ufe0f");
    drop_note(text);
}

static void unwrap(word *text)
{
    word inner = *text;
    const uint32_t first = take_first(&inner);
    const uint32_t last = take_last(&inner);
    *text = is_quoted(*text) || (first == last && letter_is_in(first, U"*_`")) ? inner : *text;
}

word without_figures(word text)
{
    for (word last = last_word(text);
         last.length < text.length && starts_as(last, KIND_DIGIT) && !has_letters(last);
         last = last_word(text)) {
        text = trimmed((word){text.text, text.length - last.length});
    }
    return text;
}

word bare_name(word cell)
{
    for (size_t length = MOST_MARKED_BYTES; cell.length < length;) {
        length = cell.length;
        cell = trimmed(cell);
        unwrap(&cell);
        if (cell.length == length) {
            unlink_name(&cell);
            (void)skip_marker(&cell);
            drop_ending(&cell);
        }
    }
    return cell;
}
