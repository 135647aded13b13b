/* Cuts a list into rows, and rows into cells. libcsv would take one separator and one kind of quote, and no
 * comments. */
#pragma once

#include "store/names/scan.h"

#define COMMAS U",，、､،﹐﹑՝፣၊"
#define SEMICOLONS U";；؛፤"
#define OPENING_QUOTES U"\"“„”«»‹›「『《〈【＂'‘‚’"

/* In the order in which a table is likely to be cut by them. */
typedef enum separator {
    BY_TAB = 1,
    BY_BAR = 2,
    BY_SEMICOLON = 4,
    BY_GAP = 8, /* Spaces that line up columns. */
    BY_COMMA = 16,
    BY_DOT = 32, /* A • between names. */
    BY_ANY = 63
} separator;

typedef struct list_row {
    word text; /* With its indent, and without its comment. It is not blank. */
    int line;
    bool follows_gap;   /* It is the first, or a blank line or a comment is above it. */
    bool is_underlined; /* As by Markdown. */
    bool ends_at_hash;  /* Its comment starts a cell, as #N/A does. */
} list_row;

typedef struct row_list {
    list_row *rows;
    size_t count, capacity;
} row_list;

/* From tidy text. False if there is no memory. `out` starts as all zeros, and the caller frees its rows. */
bool rows_read(const char *text, row_list *out);

typedef struct cell_reader {
    word rest;
    unsigned separators;
    unsigned passed; /* The separator before the next cell. */
    bool is_done;
} cell_reader;

/* A cell keeps its quotes, and may be empty. False at the end. */
bool cell_next(cell_reader *reader, word *out);

/* The length of what is in quotes or brackets at `at`, with them, or else 0. */
size_t enclosed_length(word text, size_t at);

/* Whether `text` starts and ends with a pair of quotes. */
bool is_quoted(word text);
