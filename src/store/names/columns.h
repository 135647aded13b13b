/* Tells a table from a list, and finds its column of names. */
#pragma once

#include "store/names/keeper.h"

enum {
    SAMPLE_ROWS = 48,
    SAMPLE_COLUMNS = 256,
    MOST_TITLE_ROWS = 12
};

/* A table's first rows, as bare names. */
typedef struct table_sample {
    struct sample_row {
        word cells[SAMPLE_COLUMNS];
        size_t width, filled; /* To its last cell that is not empty, and how many are not. */
        bool follows_gap, is_underlined;
    } rows[SAMPLE_ROWS];
    size_t count;
} table_sample;

typedef struct table_shape {
    bool is_table;
    bool has_header; /* It is the row before the first. */
    size_t first_row;
    size_t width;
    bool has_names[SAMPLE_COLUMNS];
} table_shape;

/* Adds a cell to a row, which starts as all zeros. */
void sample_put(struct sample_row *row, size_t column, word cell);

/* By its header, or failing that by a column of figures. Each fails if it is a table whose names could be in
 * several columns, and leaves the row to blame in `first_row`. */
hw_status columns_by_header(const table_sample *sample, table_shape *out, hw_error *error);
hw_status columns_by_content(const table_sample *sample, table_shape *out, hw_error *error);
