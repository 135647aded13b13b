/* Reads a list as people type or paste it: tells its titles, labels and descriptions from its names. */
#include "base/error.h"
#include "base/numbers.h"
#include "store/names/columns.h"
#include "store/names/marks.h"
#include "store/names/readers.h"
#include "store/names/series.h"
#include "store/names/vocabulary.h"

#define COLONS U":："

enum {
    LEAST_SENTENCE_SPACES = 5,
    LEAST_DESCRIBED_ROWS = 3,
    MOST_LABEL_BYTES = 400
};

typedef struct list_reader {
    name_keeper *keeper;
    const list_row *rows;
    size_t count;
    size_t marked, dashed;  /* How many rows have a bullet or a number, and a dash between spaces. */
    size_t headings;        /* How many have no marker, follow a gap, and are above one that has. */
    bool ends_with_figures; /* As in `Alder 1,204`, but not as in `Sector 1` and `Sector 2`. */
    bool counts_plainly;    /* As in `1 Alder` or `a. Alder`. */
} list_reader;

static word without_padding(word text)
{
    while (skip_letter(&text, SPACES U",;") || drop_letter(&text, SPACES U",;")) {
    }
    return text;
}

static bool is_one_cell(word text)
{
    cell_reader reader = {.rest = without_padding(text), .separators = BY_ANY};
    return cell_next(&reader, &text) && reader.is_done;
}

/* Even a long name, such as Stow on the Wold, ends with a capital. */
static bool is_prose(word text)
{
    return starts_as(text, KIND_CAPITAL) && starts_as(last_word(text), KIND_SMALL) &&
           conjunction_of(last_word(text)) == AND_NONE && !is_filler(last_word(text));
}

bool is_remark(word cell)
{
    return holds_letter(cell, COLONS) || (is_prose(cell) && count_spaces(cell) >= LEAST_SENTENCE_SPACES);
}

/* Takes a number before a space, or a letter or a Roman number before a full stop, and gives its first
 * letter. */
static uint32_t skip_plain_count(word *text)
{
    word rest = trimmed(*text);
    const uint32_t first = first_of(rest);
    bool is_count = skip_kind(&rest, KIND_DIGIT) > 0;
    if (!is_count) {
        const bool is_roman = letter_is_in(take_first(&rest), U"ivxIVX");
        while (is_roman && skip_letter(&rest, U"ivxIVX")) {
        }
        is_count = skip_letter(&rest, U".");
    }
    is_count = is_count && skip_letter(&rest, SPACES);
    *text = is_count ? rest : *text;
    return is_count ? first : 0;
}

static bool counts_plainly(const list_row *rows, size_t count)
{
    for (size_t at = 0; at + 1 < min_size(count, MOST_TITLE_ROWS); at++) {
        word text = rows[at].text;
        word below = rows[at + 1].text;
        const uint32_t first = skip_plain_count(&text);
        const uint32_t second = skip_plain_count(&below);
        if (first != 0) {
            const bool is_roman = letter_is_in(first, U"iI") && second == first &&
                                  trimmed(rows[at + 1].text).text[1] == (char)first;
            return second == first + 1 || is_roman ||
                   (letter_is_in(first, U"가أا") && letter_is_in(second, U"나ب"));
        }
    }
    return false;
}

static bool skip_row_marker(const list_reader *reader, word *text)
{
    const bool is_counted = reader->counts_plainly && skip_plain_count(text) != 0;
    return skip_marker(text) || is_counted;
}

static bool is_marked(const list_reader *reader, size_t at)
{
    word text = at < reader->count ? reader->rows[at].text : word_of("");
    return skip_row_marker(reader, &text);
}

/* Parts a row at its first colon, or `=`, or dash between spaces, and gives that sign, or 0. */
static uint32_t part_row(word text, word *head, word *rest)
{
    for (size_t at = skip_plain(text, 0); at < min_size(text.length, MOST_LABEL_BYTES);
         at = skip_plain(text, at)) {
        const size_t enclosed = enclosed_length(text, at);
        *head = trimmed((word){text.text, at});
        *rest = word_from(text, at);
        const uint32_t sign = take_first(rest);
        const bool is_spaced = at > 0 && text.text[at - 1] == ' ' && first_of(*rest) == ' ';
        if (letter_is_in(sign, COLONS U"=—") || (is_spaced && letter_is_in(sign, U"-–"))) {
            while (skip_letter(rest, SPACES U"*_")) {
            }
            return sign;
        }
        at = enclosed > 0 ? at + enclosed : text.length - rest->length;
    }
    return 0;
}

static bool is_dash(uint32_t sign)
{
    return letter_is_in(sign, U"-–—");
}

/* The first row may be a header. */
static bool ends_with_figures(const list_row *rows, size_t count)
{
    bool all_do = count >= LEAST_DESCRIBED_ROWS;
    word above = word_of("");
    for (size_t at = 0; all_do && at < count; at++) {
        const word text = trimmed(rows[at].text);
        const word name = without_figures(text);
        const bool is_header = at == 0 && count_spaces(text) > 0 && header_rank(text) != RANK_NONE;
        all_do = is_header || (name.length < text.length && !is_same(name, above));
        above = name;
    }
    return all_do;
}

static void survey(list_reader *reader)
{
    reader->ends_with_figures = ends_with_figures(reader->rows, reader->count);
    reader->counts_plainly = counts_plainly(reader->rows, reader->count);
    for (size_t at = 0; at < reader->count; at++) {
        word text = reader->rows[at].text;
        word head;
        word rest;
        const bool has_marker = skip_row_marker(reader, &text);
        reader->marked += has_marker;
        reader->dashed += is_dash(part_row(text, &head, &rest));
        reader->headings += !has_marker && reader->rows[at].follows_gap && is_marked(reader, at + 1);
    }
}

static word bare_row(const list_reader *reader, size_t at)
{
    return bare_name(without_padding(reader->rows[at].text));
}

/* What stands above a column's `name`, if that is near the top, is no part of the list. */
static size_t first_row(const list_reader *reader)
{
    for (size_t at = 1; at < min_size(reader->count, MOST_TITLE_ROWS / 2); at++) {
        const word text = bare_row(reader, at);
        if (is_one_of(text, "name Name NAME") ||
            (is_one_cell(text) && header_rank(text) == RANK_BOTH && at == 1)) {
            return at;
        }
    }
    return 0;
}

typedef enum row_role {
    ROW_NAMES,
    ROW_HEADING, /* Or a title, or a remark. */
    ROW_UNCLEAR
} row_role;

/* Of a first row of one cell, which may be a one-column table's header. */
static row_role judge_first_row(const list_reader *reader)
{
    const word text = bare_row(reader, 0);
    if (header_rank(text) > (reader->ends_with_figures ? RANK_NONE : RANK_PARTLY) || is_other_header(text) ||
        names_places(text) || reader->rows[0].is_underlined) {
        return ROW_HEADING;
    }
    size_t gaps = 0;
    size_t alike = 0;
    for (size_t at = 1; at < reader->count; at++) {
        gaps += reader->rows[at].follows_gap;
        alike += is_prose(trimmed(reader->rows[at].text));
    }
    const bool is_apart = gaps == 1 && reader->count > 2 && reader->rows[1].follows_gap;
    const bool stands_out = is_prose(text) && alike == 0 && reader->count > 2;
    if (stands_out && (is_apart || count_spaces(text) > 1)) {
        return ROW_HEADING;
    }
    /* English names have a capital in each word that matters, and those of other tongues need not. */
    const bool is_ascii = count_kinds(text, KIND_CAPITAL, KIND_OTHER) == text.length;
    return (stands_out && is_ascii) || (is_apart && count_spaces(text) > 0) ? ROW_UNCLEAR : ROW_NAMES;
}

/* Of a row with no bullet, among rows that have them. */
static row_role judge_unmarked_row(const list_reader *reader, size_t at)
{
    const list_row *row = &reader->rows[at];
    const word text = without_padding(row->text);
    if (!is_marked(reader, at + 1) || !is_one_cell(text)) {
        return is_prose(text) && count_spaces(text) > 1 ? ROW_HEADING : ROW_NAMES;
    }
    return row[1].follows_gap || is_prose(text) || reader->headings > 1 || is_emphasised(text) ? ROW_HEADING
                                                                                               : ROW_UNCLEAR;
}

static row_role judge_row(const list_reader *reader, size_t at)
{
    const list_row *row = &reader->rows[at];
    word text = without_padding(row->text);
    const bool is_alone = is_one_cell(text);
    while (drop_letter(&text, U"*_\" ")) {
    }
    if (letter_is_in(last_of(text), COLONS)) {
        return ROW_HEADING;
    }
    if (reader->keeper->is_avoiding || is_marked(reader, at) || holds_letter(text, COLONS U"=")) {
        return ROW_NAMES;
    }
    if (is_alone && ((row->follows_gap && (speaks_of_names(text) || header_rank(text) == RANK_BOTH)) ||
                     (is_remark(text) && !holds_letter(text, U"-–—(")))) {
        return ROW_HEADING;
    }
    word head;
    word rest;
    const row_role role =
        is_alone && at == 0 && !is_dash(part_row(text, &head, &rest)) ? judge_first_row(reader) : ROW_NAMES;
    const bool is_among_bullets =
        2 * reader->marked >= reader->count && (row->follows_gap || is_emphasised(trimmed(row->text)));
    return role != ROW_HEADING && is_among_bullets ? judge_unmarked_row(reader, at) : role;
}

static size_t indent_of(word text)
{
    size_t indent = 0;
    for (uint32_t letter = 0; (letter = take_first(&text)) == ' ' || letter == '\t';) {
        indent += letter == ' ' ? 1 : 2;
    }
    return indent;
}

/* Leaves in `*text` the names of `Elves: A, B`, or the name of `A: a fishing village`. */
static hw_status drop_label_or_description(const list_reader *reader, size_t at, word *text, hw_error *error)
{
    word head;
    word rest;
    const uint32_t sign = part_row(*text, &head, &rest);
    if (sign == 0 || head.length == 0) {
        return HW_OK;
    }
    const bool is_bold = is_emphasised(*text);
    while (skip_letter(&head, U"*_") || drop_letter(&head, U"*_")) {
    }
    const bool is_described = !has_letters(rest) || starts_as(rest, KIND_DIGIT) || is_prose(rest) ||
                              (starts_as(rest, KIND_SMALL) && !starts_as(head, KIND_SMALL));
    if (is_dash(sign)) {
        const bool is_usual = reader->dashed >= LEAST_DESCRIBED_ROWS && 2 * reader->dashed > reader->count;
        *text = is_one_cell(head) && (is_described || is_bold || is_usual) ? head : *text;
        return HW_OK;
    }

    const bool is_array = skip_letter(&rest, U"[(");
    const bool names_names =
        header_rank(head) > RANK_PARTLY || speaks_of_names(head) || is_avoid_heading(head);
    if (names_names || is_array || (!is_described && !is_one_cell(rest))) {
        if (!is_one_cell(rest) || !has_letters(rest) || is_avoid_heading(head)) {
            keeper_head(reader->keeper, head);
        }
        while (is_array && drop_letter(&rest, U"]);, ")) {
        }
        *text = rest;
        return HW_OK;
    }
    const bool is_field = is_other_header(head) || is_metadata_key(head) || starts_as(head, KIND_SMALL);
    if (!is_field && sign != '=' && (is_described || is_bold || is_marked(reader, at))) {
        *text = head;
        return HW_OK;
    }
    return refuse_text(
        *text, "has two parts, and either may be the name; keep the name alone, or put # before the line",
        error);
}

/* The brackets of an array from a program, such as ['Alder', 'Birchby']. */
static word without_brackets(word text)
{
    word inner = text;
    text = skip_letter(&inner, U"[") && letter_is_in(first_of(trimmed(inner)), OPENING_QUOTES) ? inner : text;
    inner = without_padding(text);
    return drop_letter(&inner, U"]") && letter_is_in(last_of(without_padding(inner)), U"\"'”’") ? inner
                                                                                                : text;
}

static hw_status read_row(const list_reader *reader, size_t at, hw_error *error)
{
    const list_row *row = &reader->rows[at];
    const row_role role = judge_row(reader, at);
    if (role == ROW_UNCLEAR) {
        return refuse_text(
            without_padding(row->text),
            "may be a title or a name; end a title with a colon, or move a name in among the others", error);
    }
    if (role == ROW_HEADING) {
        keeper_head(reader->keeper, row->text);
        return HW_OK;
    }

    series names = {.text = row->text,
                    .is_numbered = starts_as(trimmed(row->text), KIND_DIGIT),
                    .is_continued = at > 0 && !row->follows_gap && !is_one_cell(row[-1].text) &&
                                    letter_is_in(last_of(trimmed(row[-1].text)), COMMAS),
                    .ends_the_list = at + 1 == reader->count || row[1].follows_gap};
    const bool has_marker = skip_row_marker(reader, &names.text);
    if (has_marker && is_marked(reader, at + 1) && indent_of(row[1].text) > indent_of(row->text) + 1) {
        return refuse_text(
            names.text, "has a list under it; end a heading with a colon, or put # before what is not a name",
            error);
    }
    const char *start = names.text.text;
    TRY(drop_label_or_description(reader, at, &names.text, error));
    names.ends_the_list |= has_marker || names.text.text != start;
    names.text =
        reader->ends_with_figures ? without_figures(trimmed(names.text)) : without_brackets(names.text);
    return series_read(reader->keeper, names, error);
}

hw_status typed_list_read(name_keeper *keeper, const list_row *rows, size_t count, hw_error *error)
{
    list_reader reader = {.keeper = keeper, .rows = rows, .count = count};
    const size_t first = keeper->is_avoiding ? 0 : first_row(&reader);
    reader.rows += first;
    reader.count -= first;
    survey(&reader);
    for (size_t at = 0; at < reader.count; at++) {
        keeper->line = reader.rows[at].line;
        TRY(read_row(&reader, at, error));
    }
    return HW_OK;
}
