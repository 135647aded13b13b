/* Reads a file of names: as JSON, or heading by heading as a table or a typed list. */
#include <stdlib.h>

#include "base/error.h"
#include "base/text.h"
#include "os/in_file.h"
#include "store/names/marks.h"
#include "store/names/readers.h"

/* Takes a [heading] from the start of a row. A link, a footnote's number and an array are none. */
static bool take_heading(word *row, word *heading)
{
    word text = trimmed(*row);
    (void)(skip_text(&(word){text.text, text.length}, "\"[") && skip_text(&text, "\""));
    const char *end = memchr(text.text, ']', text.length);
    if (first_of(text) != '[' || end == NULL) {
        return false;
    }
    *heading = (word){text.text + 1, (size_t)(end - text.text - 1)};
    const word rest = word_from(text, heading->length + 2);
    const bool is_array =
        letter_is_in(first_of(trimmed(*heading)), OPENING_QUOTES) && holds_letter(*heading, U",");
    if (first_of(*heading) == '[' || first_of(rest) == '(' || is_array ||
        (has_letters(rest) && skip_numbering(&text))) {
        return false;
    }
    *row = has_letters(rest) && first_of(trimmed(rest)) != ';' ? rest : word_of("");
    return true;
}

static hw_status read_section(name_keeper *keeper, const list_row *rows, size_t count, hw_error *error)
{
    bool is_table = false;
    TRY(count > 0 && !keeper->is_avoiding ? table_read(keeper, rows, count, &is_table, error) : HW_OK);
    return is_table ? HW_OK : typed_list_read(keeper, rows, count, error);
}

static hw_status read_sections(name_keeper *keeper, const row_list *list, hw_error *error)
{
    size_t first = 0;
    for (size_t at = 0; at < list->count; at++) {
        list_row *row = &list->rows[at];
        const word text = trimmed(row->text);
        word heading;
        if (take_heading(&row->text, &heading)) {
            row->text =
                list->count == 1 && holds_letter(heading, U",") ? heading : row->text; /* [Alder, Birchby] */
            TRY(read_section(keeper, list->rows + first, at - first, error));
            keeper_head(keeper, heading);
            first = at + (row->text.length == 0);
        } else if (first_of(text) == '[' && !holds_letter(text, U"]\"'")) {
            keeper->line = row->line;
            return FAIL(error, HW_ERROR_INPUT, "a heading must end with ]");
        }
    }
    return first < list->count ? read_section(keeper, list->rows + first, list->count - first, error) : HW_OK;
}

static hw_status check_lone_row(const own_words *words, word row, hw_error *error)
{
    const bool is_one_name = words->culture_count == 1 && words->cultures[0].count == 1;
    return is_one_name && count_spaces(words->cultures[0].names[0].text) > 1 && !is_quoted(trimmed(row))
               ? refuse_text(trimmed(row),
                             "may be one name or a list; put commas between names, or quotes around one",
                             error)
               : HW_OK;
}

static hw_status read_rows(name_keeper *keeper, const char *text, const char *path, hw_error *error)
{
    row_list list = {0};
    hw_status status =
        rows_read(text, &list) ? read_sections(keeper, &list, error) : FAIL_MEMORY(error, "the names");
    status =
        status == HW_OK && list.count == 1 ? check_lone_row(keeper->words, list.rows[0].text, error) : status;
    free(list.rows);
    if (status == HW_ERROR_INPUT) {
        error_prefix(error, "%s: line %d", path, keeper->line);
    }
    return status;
}

/* Markdown puts ``` around what it gives as JSON. */
static void blank_fences(char *text)
{
    for (char *fence = strstr(text, "```"); fence != NULL; fence = strstr(fence + 1, "```")) {
        if (fence == text || fence[-1] == '\n') {
            memset(fence, ' ', strcspn(fence, "\n"));
        }
    }
}

hw_status name_file_read(const char *path, const char *typed, own_words *out, hw_error *error)
{
    char *text = NULL;
    TRY(file_read_decoded(path, NAMES_MAX_FILE_BYTES, &text, error));
    text_tidy(text);
    blank_fences(text);
    name_keeper keeper = {.words = out, .seen.block_bytes = 1};
    hw_status status = (is_json_list(text) ? json_list_read : read_rows)(&keeper, text, typed, error);
    if (status == HW_OK && out->culture_count == 0 && out->avoided.count == 0) {
        status = FAIL(error, HW_ERROR_INPUT, "%s: there are no names in it; write one on each line", typed);
    }
    block_table_free(&keeper.seen);
    free(text);
    return status;
}
