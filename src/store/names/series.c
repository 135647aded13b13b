/* Reads the names of one row. */
#include "store/names/series.h"

#include "base/error.h"
#include "base/numbers.h"
#include "store/names/cells.h"
#include "store/names/marks.h"
#include "store/names/vocabulary.h"

#define FULL_STOPS U".。．।۔։"

/* An "and" within the last cell. */
typedef struct joint {
    conjunction kind;
    size_t start, end, count;
} joint;

static size_t count_commas(word text)
{
    size_t count = 0;
    while (text.length > 0) {
        count += letter_is_in(take_first(&text), COMMAS SEMICOLONS);
    }
    return count;
}

static bool has_twice(word text, const char *part)
{
    size_t count = 0;
    while (text.length > 0) {
        count += skip_text(&text, part);
        (void)take_first(&text);
    }
    return count > 1;
}

/* As in "The towns are Alder", but not in "Seven Cities of Gold". */
static bool is_sentence_start(word name)
{
    return count_spaces(name) > 2 && speaks_of_names(name) &&
           2 * count_kinds(name, KIND_CAPITAL, KIND_CAPITAL) <= count_spaces(name) + 1;
}

static word without_leading_and(word cell)
{
    const char *space = memchr(cell.text, ' ', cell.length);
    const size_t length = space != NULL ? (size_t)(space - cell.text) : 0;
    return conjunction_of((word){cell.text, length}) == AND_SURELY ? word_from(cell, length) : cell;
}

static hw_status add_cell(name_keeper *keeper, word cell, hw_error *error)
{
    const word name = bare_name(without_leading_and(cell));
    const bool has_one_quote = letter_is_in(first_of(name), U"\"“„«「『")
                                   ? !holds_letter(word_from(name, name.length > 0), U"\"“”»」』")
                                   : letter_is_in(last_of(name), U"\"”»」』") &&
                                         !holds_letter((word){name.text, name.length - 1}, U"\"“„«「『");
    if (has_one_quote && has_letters(name)) {
        return refuse_text(name, "has half a pair of quotes; add the other, or take it away", error);
    }
    if (!is_quoted(cell) && is_sentence_start(name)) {
        return refuse_text(name, "is part of a sentence; put a colon before the first name", error);
    }
    if (count_commas(name) > 1 || holds_letter(name, U"\n") || has_twice(name, " / ")) {
        return refuse_text(
            name, "may be one name or a list; part a list by commas, with no quotes or brackets around it",
            error);
    }
    return conjunction_of(name) == AND_SURELY ? HW_OK : keeper_add(keeper, name, error);
}

/* Chinese and Japanese put no spaces around theirs, and Arabic, Hebrew and Thai none after. */
static conjunction take_conjunction(word before, word *rest)
{
    word after = *rest;
    if (skip_letter(&after, U"和と")) {
        const bool is_between = count_kinds(before, KIND_CASELESS, KIND_CASELESS) > 1 &&
                                count_kinds(after, KIND_CASELESS, KIND_CASELESS) > 1;
        *rest = after;
        return is_between ? AND_SURELY : AND_NONE;
    }
    if (before.length > 0 && !skip_letter(&after, U" ")) {
        return AND_NONE;
    }
    const char *space = memchr(after.text, ' ', after.length);
    const word first = {after.text, space != NULL ? (size_t)(space - after.text) : 0};
    conjunction kind = conjunction_of(first);
    if (kind != AND_NONE) {
        after = word_from(after, first.length);
    } else if (skip_text(&after, "และ")) {
        kind = AND_SURELY;
    } else if (skip_letter(&after, U"وו")) {
        kind = skip_text(&(word){after.text, after.length}, "ال") ? AND_SURELY : AND_MAYBE;
    }
    *rest = kind != AND_NONE ? after : *rest;
    return kind;
}

/* One that starts the cell is the only one that counts. */
static joint find_joint(word cell)
{
    joint found = {0};
    for (size_t at = 0; at < cell.length && (found.count == 0 || found.start > 0);) {
        const size_t enclosed = enclosed_length(cell, at);
        word rest = word_from(cell, at);
        const conjunction kind = enclosed > 0 ? AND_NONE : take_conjunction((word){cell.text, at}, &rest);
        if (kind != AND_NONE && kind >= found.kind) {
            found = (joint){kind, at, cell.length - rest.length, kind == found.kind ? found.count + 1 : 1};
        }
        rest = word_from(cell, at);
        (void)take_first(&rest);
        at = enclosed > 0 ? at + enclosed : cell.length - rest.length;
    }
    return found;
}

static hw_status add_last_cell(name_keeper *keeper, word cell, bool ends_the_list, hw_error *error)
{
    const bool is_sentence = letter_is_in(last_of(cell), FULL_STOPS);
    const joint found = cell.length <= FOLDING_ROOM ? find_joint(cell) : (joint){0};
    const bool is_attached = found.count > 0 && first_of(word_from(cell, found.end)) != ' ';
    const bool leads = found.start == 0 && (found.kind == AND_SURELY || !is_attached);
    if (found.count == 0 || !(leads || is_sentence || (ends_the_list && found.start > 0))) {
        return add_cell(keeper, cell, error);
    }
    if (found.count > 1 || (found.kind == AND_MAYBE && !leads && (!is_sentence || found.start == 0))) {
        return refuse_text(
            cell, "may be one name or hold an \"and\"; put a name in quotes, or only a comma between two",
            error);
    }
    TRY(add_cell(keeper, (word){cell.text, found.start}, error));
    return add_cell(keeper, word_from(cell, found.end), error);
}

/* Adds what is before each further number, as in `1. Alder 2. Birchby`, and leaves the rest. */
static hw_status add_numbered(name_keeper *keeper, word *cell, hw_error *error)
{
    for (size_t at = 1; at + 1 < cell->length; at++) {
        word rest = word_from(*cell, at);
        if (skip_letter(&rest, U" ") && starts_as(rest, KIND_DIGIT) && skip_numbering(&rest) &&
            first_of(rest) == ' ') {
            TRY(add_cell(keeper, (word){cell->text, at}, error));
            *cell = word_from(rest, 1);
            at = 0;
        }
    }
    return HW_OK;
}

hw_status series_read(name_keeper *keeper, series row, hw_error *error)
{
    cell_reader reader = {
        .rest = trimmed(row.text), .separators = BY_ANY, .passed = row.is_continued ? BY_COMMA : 0};
    for (word cell; cell_next(&reader, &cell);) {
        TRY(row.is_numbered ? add_numbered(keeper, &cell, error) : HW_OK);
        const bool is_two_quotes =
            letter_is_in(first_of(cell), OPENING_QUOTES) && enclosed_length(cell, 0) > 0;
        const bool may_hold_and =
            reader.is_done && (is_two_quotes || reader.passed & (BY_COMMA | BY_SEMICOLON));
        TRY(may_hold_and ? add_last_cell(keeper, cell, row.ends_the_list, error)
                         : add_cell(keeper, cell, error));
    }
    return HW_OK;
}
