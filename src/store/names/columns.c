/* Tells a table from a list, and finds its column of names. */
#include "store/names/columns.h"

#include "base/error.h"
#include "base/numbers.h"
#include "store/names/vocabulary.h"

enum {
    MOST_CODE_LETTERS = 3
};

typedef struct sample_row sample_row;

void sample_put(sample_row *row, size_t column, word cell)
{
    if (cell.length > 0 && column < SAMPLE_COLUMNS) {
        row->cells[column] = cell;
        row->width = column + 1;
        row->filled++;
    }
}

static hw_status refuse_columns(size_t row, table_shape *out, hw_error *error)
{
    out->first_row = row;
    return FAIL(
        error, HW_ERROR_INPUT,
        "this is a table, and no one column is plainly that of the names; put the header `name` above one");
}

/* Such as 1204, 12 km or Q42. */
static bool is_figure(word cell)
{
    word unit = cell;
    while (unit.length > 0 && letter_kind_of(first_of(unit)) > KIND_CASELESS) {
        (void)take_first(&unit);
    }
    return cell.length > 0 &&
           (count_kinds(cell, KIND_DIGIT, KIND_DIGIT) >= count_kinds(cell, KIND_CAPITAL, KIND_CASELESS) ||
            (starts_as(cell, KIND_DIGIT) && starts_as(unit, KIND_SMALL)) || is_filler(cell));
}

static bool has_figure(const sample_row *row)
{
    bool found = false;
    for (size_t column = 0; column < row->width; column++) {
        found |=
            !has_letters(row->cells[column]) && count_kinds(row->cells[column], KIND_DIGIT, KIND_DIGIT) > 0;
    }
    return found;
}

static bool has_other_header(const sample_row *row)
{
    bool found = false;
    for (size_t column = 0; column < row->width; column++) {
        found |= is_other_header(row->cells[column]);
    }
    return found;
}

/* A town may be called Nome or City, so a header has only titles above it, or else a gap. */
static bool may_be_header(const table_sample *sample, size_t at)
{
    const sample_row *row = &sample->rows[at];
    bool is_widest = true;
    for (size_t above = 0; above < at; above++) {
        is_widest &= sample->rows[above].filled < row->filled;
    }
    return row->filled > 1 && (is_widest || row->follows_gap || has_other_header(row));
}

static name_rank best_rank(const sample_row *row)
{
    name_rank best = RANK_NONE;
    for (size_t column = 0; column < row->width; column++) {
        const name_rank rank = header_rank(row->cells[column]);
        best = rank > best ? rank : best;
    }
    return best;
}

/* Towns and villages may each have a column, but name_en and name_fr are the same places twice. */
static hw_status take_header(const sample_row *row, size_t at, name_rank rank, table_shape *out,
                             hw_error *error)
{
    *out = (table_shape){.is_table = true, .has_header = true, .first_row = at + 1, .width = row->width};
    size_t count = 0;
    for (size_t column = 0; column < row->width; column++) {
        out->has_names[column] = header_rank(row->cells[column]) == rank;
        count += out->has_names[column];
    }
    return count > 1 && rank == RANK_PARTLY ? refuse_columns(at, out, error) : HW_OK;
}

hw_status columns_by_header(const table_sample *sample, table_shape *out, hw_error *error)
{
    *out = (table_shape){0};
    for (size_t at = 0; at < min_size(sample->count, MOST_TITLE_ROWS); at++) {
        const sample_row *row = &sample->rows[at];
        const name_rank rank = may_be_header(sample, at) ? best_rank(row) : RANK_NONE;
        const bool is_last = at + 1 == sample->count;
        const bool is_borne_out =
            has_other_header(row) || row->is_underlined || (!is_last && has_figure(row + 1));
        const bool heads_rows = !is_last && (row[1].filled > 1 || row[1].filled == row[1].width) &&
                                (!row[1].follows_gap || best_rank(row + 1) <= RANK_PARTLY);
        if (rank > RANK_PARTLY ? is_borne_out || heads_rows
                               : rank == RANK_PARTLY && is_borne_out && !has_figure(row)) {
            return take_header(row, at, rank, out, error);
        }
    }
    return HW_OK;
}

typedef struct column_tally {
    size_t filled, figures, repeats, small, codes;
} column_tally;

static column_tally count_column(const table_sample *sample, size_t first_row, size_t column)
{
    column_tally found = {0};
    for (size_t at = first_row; at < sample->count; at++) {
        const word cell = sample->rows[at].cells[column];
        if (cell.length == 0) {
            continue;
        }
        bool is_repeat = false;
        for (size_t above = first_row; above < at; above++) {
            is_repeat |= is_same(sample->rows[above].cells[column], cell);
        }
        found.filled++;
        found.figures += is_figure(cell);
        found.repeats += is_repeat;
        found.small += starts_as(last_word(cell), KIND_SMALL);
        found.codes +=
            cell.length <= MOST_CODE_LETTERS && count_kinds(cell, KIND_CAPITAL, KIND_CAPITAL) == cell.length;
    }
    return found;
}

static bool is_of_figures(column_tally column)
{
    return 2 * column.figures >= column.filled && column.figures > 0;
}

/* A header of unknown words: it is above figures, or in lower case above capitals, or has a known neighbour.
 */
static bool is_header(const table_sample *sample, size_t at, size_t width)
{
    const sample_row *row = &sample->rows[at];
    bool is_above_figures = false;
    bool is_small = true;
    for (size_t column = 0; column < width; column++) {
        const word cell = row->cells[column];
        const bool is_index = column == 0 && cell.length == 0;
        is_above_figures |= (is_index || (has_letters(cell) && !is_figure(cell) && row->filled > 1)) &&
                            is_of_figures(count_column(sample, at + 1, column));
        is_small &= starts_as(cell, KIND_SMALL) && starts_as(row[1].cells[column], KIND_CAPITAL);
    }
    return !has_figure(row) && (is_above_figures || is_small ||
                                (may_be_header(sample, at) && (row->is_underlined || has_other_header(row))));
}

/* Of several columns of words, that of names has capitals, no codes, and nothing twice. */
static size_t choose_columns(const table_sample *sample, bool is_strict, table_shape *out)
{
    size_t count = 0;
    for (size_t column = 0; column < out->width; column++) {
        const column_tally found = count_column(sample, out->first_row, column);
        const bool is_other =
            out->has_header && is_other_header(sample->rows[out->first_row - 1].cells[column]);
        const bool is_likely = 8 * found.repeats < found.filled && 2 * found.small <= found.filled &&
                               2 * found.codes <= found.filled;
        out->has_names[column] =
            found.filled > 0 && !is_other && !is_of_figures(found) && (is_likely || !is_strict);
        count += out->has_names[column];
    }
    return count;
}

hw_status columns_by_content(const table_sample *sample, table_shape *out, hw_error *error)
{
    *out = (table_shape){0};
    size_t wide_rows = 0;
    for (size_t at = 0; at < sample->count; at++) {
        out->width = max_size(out->width, sample->rows[at].width);
        wide_rows += sample->rows[at].filled > 1;
    }
    if (wide_rows < 2) {
        return HW_OK;
    }
    for (size_t at = 0; at < min_size(sample->count - 1, MOST_TITLE_ROWS) && !out->has_header; at++) {
        out->has_header = is_header(sample, at, out->width);
        out->first_row = out->has_header ? at + 1 : 0;
        if (sample->rows[at].filled > 1 && !sample->rows[at + 1].follows_gap) {
            break;
        }
    }

    size_t figure_columns = 0;
    for (size_t column = 0; column < out->width; column++) {
        const column_tally found = count_column(sample, out->first_row, column);
        figure_columns += is_of_figures(found) && 2 * found.filled >= sample->count - out->first_row;
    }
    const size_t word_columns = choose_columns(sample, false, out);
    out->is_table = out->has_header || (word_columns > 0 && figure_columns > 0);
    return !out->is_table || word_columns == 1 || choose_columns(sample, true, out) == 1
               ? HW_OK
               : refuse_columns(out->first_row - out->has_header, out, error);
}
