/* Cuts a list into rows, and rows into cells. */
#include "store/names/cells.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "store/names/vocabulary.h"

enum {
    MOST_ENCLOSED_BYTES = 400 /* But a spreadsheet's quotes may hold any number, and lines. */
};

static const char32_t *closers_of(uint32_t opener)
{
    static const struct {
        const char32_t *openers, *closers;
    } pairs[] = {{U"\"", U"\""},
                 {U"“„”＂", U"”“\"＂"},
                 {U"«»", U"«»"},
                 {U"‹›", U"‹›"},
                 {U"「『《〈【", U"」』》〉】"},
                 {U"'‘‚’", U"'’‘"},
                 {U"(（", U")）"},
                 {U"[", U"]"}};
    for (size_t index = 0; index < COUNT_OF(pairs); index++) {
        if (letter_is_in(opener, pairs[index].openers)) {
            return pairs[index].closers;
        }
    }
    return U"";
}

bool is_quoted(word text)
{
    const uint32_t opener = take_first(&text);
    return letter_is_in(opener, OPENING_QUOTES) && letter_is_in(last_of(text), closers_of(opener));
}

/* An apostrophe is followed by more of its name, and a closing quote is not. */
static bool may_follow_quote(word after)
{
    const bool is_spaced = skip_letter(&after, U" ");
    if (is_spaced && !starts_as(after, KIND_CAPITAL)) {
        return true;
    }
    return letter_kind_of(first_of(after)) > KIND_DIGIT || letter_is_in(first_of(after), U"和と");
}

static size_t spreadsheet_quote_length(word text)
{
    for (size_t at = 1; at < text.length; at++) {
        if (text.text[at] == '"' && (at + 1 == text.length || text.text[++at] != '"')) {
            const size_t end = at + (text.text[at] == '"');
            return may_follow_quote(word_from(text, end)) ? end : 0;
        }
    }
    return 0;
}

size_t enclosed_length(word text, size_t at)
{

    word rest = word_from(text, at);
    const uint32_t opener = take_first(&rest);
    const char32_t *closers = closers_of(opener);
    if (*closers == 0) {
        return 0;
    }
    const bool is_bracket = letter_is_in(opener, U"(（[");
    if (is_bracket ? opener == '[' && letter_is_in(first_of(rest), OPENING_QUOTES)
                   : letter_kind_of(last_of((word){text.text, at})) <= KIND_DIGIT) {
        return 0;
    }
    if (opener == '"') {
        return spreadsheet_quote_length(word_from(text, at));
    }
    const char *start = text.text + at;
    while (rest.length > 0 && *rest.text != '\n' && rest.text - start < MOST_ENCLOSED_BYTES) {
        const bool starts_word = rest.text[-1] == ' ';
        const uint32_t letter = take_first(&rest);
        if (letter_is_in(letter, closers) && (is_bracket || may_follow_quote(rest))) {
            return (size_t)(rest.text - start);
        }
        if (letter == opener && (starts_word || letter != '\'')) {
            return 0;
        }
    }
    return 0;
}

/* Takes a letter, or a run of spaces, and gives the separator that it is, or 0. */
static unsigned take_separator(word *text)
{
    const uint32_t letter = take_first(text);
    if (letter == ' ') {
        size_t spaces = 1;
        while (skip_letter(text, U" ")) {
            spaces++;
        }
        if (first_of(*text) == U'·') {
            return take_first(text) != 0 ? BY_DOT : 0;
        }
        return spaces > 2 || (spaces == 2 && starts_as(*text, KIND_DIGIT)) ? BY_GAP : 0;
    }
    return letter == '\t'                     ? BY_TAB
           : letter == U'\u3000'              ? BY_GAP
           : letter == U'•'                   ? BY_DOT
           : letter_is_in(letter, U"|｜")     ? BY_BAR
           : letter_is_in(letter, SEMICOLONS) ? BY_SEMICOLON
           : letter_is_in(letter, COMMAS)     ? BY_COMMA
                                              : 0;
}

bool cell_next(cell_reader *reader, word *out)
{
    if (reader->is_done) {
        return false;
    }
    word text = reader->rest;
    while (skip_letter(&text, U" ")) {
    }
    for (size_t at = skip_plain(text, 0); at < text.length; at = skip_plain(text, at)) {
        const size_t enclosed = enclosed_length(text, at);
        word after = word_from(text, at + enclosed);
        const bool is_quote = enclosed > 0 && is_quoted((word){text.text + at, enclosed});
        word next = after;
        (void)skip_letter(&next, U" ");
        const bool meets_quote = is_quote && reader->separators == BY_ANY && enclosed_length(next, 0) > 0 &&
                                 letter_is_in(first_of(next), OPENING_QUOTES);
        const unsigned found = meets_quote ? BY_COMMA : enclosed > 0 ? 0 : take_separator(&after);
        if (found & reader->separators) {
            *out = trimmed((word){text.text, at + enclosed});
            reader->rest = after;
            reader->passed = found;
            return true;
        }
        at = text.length - after.length;
    }
    *out = trimmed(text);
    reader->is_done = true;
    return true;
}

/* As in `#,Name,Population`, where the # starts no comment. */
static bool is_numbered_header(word line)
{
    bool has_hash = false;
    bool has_name = false;
    cell_reader reader = {.rest = line, .separators = BY_ANY & ~BY_GAP};
    for (word cell; cell_next(&reader, &cell);) {
        if (first_of(cell) == '#' && cell.length > 1) {
            return false;
        }
        has_hash |= first_of(cell) == '#';
        has_name |= header_rank(cell) >= RANK_PLACE;
    }
    return has_hash && has_name;
}

static size_t row_length(word rest)
{
    const word line = {rest.text, strcspn(rest.text, "\n")};
    word start = trimmed(line);
    if (skip_text(&start, "//") || skip_text(&start, "sep=") || skip_text(&start, "\"sep=")) {
        return 0;
    }
    if (memchr(line.text, '#', line.length) != NULL && is_numbered_header(line)) {
        return line.length;
    }
    size_t at = skip_plain(rest, 0);
    while (at < rest.length && rest.text[at] != '\n' && rest.text[at] != '#') {
        const size_t enclosed = enclosed_length(rest, at);
        word after = word_from(rest, at);
        (void)take_first(&after);
        at = skip_plain(rest, enclosed > 0 ? at + enclosed : rest.length - after.length);
    }
    return at;
}

static bool is_underline(word text)
{
    return memmem(text.text, text.length, "---", 3) != NULL ||
           memmem(text.text, text.length, "===", 3) != NULL ||
           memmem(text.text, text.length, "-|", 2) != NULL;
}

/* Where a row has a mark such as [1] or [^1], or else its length. */
static size_t find_footnote_mark(word text)
{
    size_t at = 0;
    while (at < text.length && !(text.text[at] == '[' && strchr("^123456789", text.text[at + 1]) != NULL)) {
        at++;
    }
    return at;
}

bool rows_read(const char *text, row_list *out)
{
    list_row row = {.line = 1, .follows_gap = true};
    bool has_footnotes = false;
    for (word rest = word_of(text); rest.length > 0;) {
        row.text = (word){rest.text, row_length(rest)};
        row.ends_at_hash = rest.text[row.text.length] == '#' && letter_is_in(last_of(row.text), U",;\t");
        const size_t mark = find_footnote_mark(row.text);
        const bool is_footnote = has_footnotes && mark == 0 && last_of(trimmed(row.text)) != ']';
        const bool is_blank = is_footnote || count_kinds(row.text, KIND_CAPITAL, KIND_DIGIT) == 0;
        has_footnotes |= mark < row.text.length && has_letters((word){row.text.text, mark});
        if (is_blank && !row.follows_gap) {
            out->rows[out->count - 1].is_underlined = is_underline(row.text);
        } else if (!is_blank) {
            if (!array_reserve(&out->rows, &out->capacity, out->count + 1, sizeof row)) {
                return false;
            }
            out->rows[out->count++] = row;
        }
        row.follows_gap = is_blank;
        const size_t end = row.text.length + strcspn(rest.text + row.text.length, "\n");
        for (size_t at = 0; at <= end; at++) {
            row.line += rest.text[at] == '\n';
        }
        rest = word_from(rest, min_size(end + 1, rest.length));
    }
    return true;
}
