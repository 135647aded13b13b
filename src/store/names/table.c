/* Reads the names of a spreadsheet, or of a table in Markdown. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "store/names/columns.h"
#include "store/names/marks.h"
#include "store/names/readers.h"
#include "store/names/vocabulary.h"

typedef struct table_reader {
    name_keeper *keeper;
    const list_row *rows;
    size_t count;
    unsigned separator;
    table_shape shape;
    table_sample sample;
    struct sample_row row;
} table_reader;

/* A number stays, though alone it may look like a list's marker. */
static void cut_row(const list_row *row, unsigned by, struct sample_row *out)
{
    memset(out->cells, 0, out->width * sizeof *out->cells);
    out->width = out->filled = 0;
    out->follows_gap = row->follows_gap;
    out->is_underlined = row->is_underlined;
    cell_reader reader = {.rest = row->text, .separators = by};
    size_t column = 0;
    for (word cell; column < SAMPLE_COLUMNS && cell_next(&reader, &cell); column++) {
        const bool is_number = !has_letters(cell) && count_kinds(cell, KIND_DIGIT, KIND_DIGIT) > 0;
        sample_put(out, column, is_number ? cell : bare_name(cell));
    }
}

/* A separator that is not the table's would leave several names in a cell, or a name and half a figure. */
static bool has_loose_lists(const table_reader *reader)
{
    size_t lists = 0;
    for (size_t at = reader->shape.first_row; at < reader->sample.count; at++) {
        cell_reader cells = {.rest = reader->rows[at].text, .separators = reader->separator};
        size_t column = 0;
        for (word cell; column < SAMPLE_COLUMNS && cell_next(&cells, &cell); column++) {
            lists += reader->shape.has_names[column] && !is_quoted(cell) &&
                     (holds_letter(cell, COMMAS SEMICOLONS) || without_figures(cell).length < cell.length);
        }
    }
    return 2 * lists > reader->sample.count;
}

static hw_status find_shape(table_reader *reader, hw_error *error)
{
    reader->sample.count = min_size(reader->count, SAMPLE_ROWS);
    for (int by_content = 0; by_content < 2; by_content++) {
        for (reader->separator = BY_TAB; reader->separator <= BY_COMMA; reader->separator <<= 1) {
            for (size_t at = 0; at < reader->sample.count; at++) {
                cut_row(&reader->rows[at], reader->separator, &reader->sample.rows[at]);
            }
            const hw_status status =
                (by_content ? columns_by_content : columns_by_header)(&reader->sample, &reader->shape, error);
            if (status != HW_OK) {
                reader->keeper->line = reader->rows[reader->shape.first_row].line;
                return status;
            }
            reader->shape.is_table &= reader->shape.has_header || !has_loose_lists(reader);
            if (reader->shape.is_table) {
                return HW_OK;
            }
        }
    }
    return HW_OK;
}

/* A title, a source, a sum, or the header again. */
static bool is_beside_the_names(const table_reader *reader, size_t at, size_t column)
{
    const word cell = reader->row.cells[column];
    const table_shape *shape = &reader->shape;
    const bool is_apart = at + 1 < reader->count && reader->rows[at + 1].follows_gap;
    const bool is_title = at == 0 && (is_apart || speaks_of_names(cell) || header_rank(cell) > RANK_PARTLY);
    const bool is_unit = at == shape->first_row && letter_is_in(first_of(cell), U"([");
    return (reader->row.filled == 1 && (is_title || is_remark(cell))) || is_total(cell) || is_unit ||
           is_total(reader->row.cells[0]) ||
           (shape->has_header && is_same(cell, reader->sample.rows[shape->first_row - 1].cells[column]));
}

static hw_status read_row(table_reader *reader, size_t at, hw_error *error)
{
    const list_row *row = &reader->rows[at];
    reader->keeper->line = row->line;
    cut_row(row, reader->separator, &reader->row);
    for (size_t column = 0; column < reader->shape.width; column++) {
        if (!reader->shape.has_names[column]) {
            continue;
        }
        if (column > reader->row.width && row->ends_at_hash) {
            return FAIL(error, HW_ERROR_INPUT,
                        "a # starts a comment before the name; put its cell in quotes");
        }
        if (column > 0 && reader->shape.has_header && reader->row.width > reader->shape.width) {
            return FAIL(
                error, HW_ERROR_INPUT,
                "this row has more cells than the header; put quotes around a cell that holds a separator");
        }
        if (at == reader->shape.first_row && column == 0 && is_other_header(reader->row.cells[0])) {
            return FAIL(error, HW_ERROR_INPUT,
                        "the headers run down this table; turn it, so that the names do");
        }
        if (reader->row.cells[column].length > 0 && !is_beside_the_names(reader, at, column)) {
            TRY(keeper_add(reader->keeper, reader->row.cells[column], error));
        }
    }
    return HW_OK;
}

hw_status table_read(name_keeper *keeper, const list_row *rows, size_t count, bool *is_table, hw_error *error)
{
    *is_table = false;
    table_reader *reader = array_new(1, sizeof *reader);
    if (reader == NULL) {
        return FAIL_MEMORY(error, "the names");
    }
    reader->keeper = keeper;
    reader->rows = rows;
    reader->count = count;
    hw_status status = find_shape(reader, error);
    *is_table = reader->shape.is_table;
    for (size_t at = reader->shape.first_row; *is_table && status == HW_OK && at < count; at++) {
        status = read_row(reader, at, error);
    }
    free(reader);
    return status;
}
