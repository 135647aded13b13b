/* Cuts the text of a config file into keys and values, written as in INI, TOML, YAML or Python. */
#pragma once

#include <hexworld/status.h>

typedef struct statement_reader {
    char *next; /* Plain text, as from text_plain, which is cut up in place. NULL at its end. */
    int lines_read;
} statement_reader;

/* Its strings lie in the reader's text. */
typedef struct statement {
    const char *key;
    const char *value; /* NULL if the line has a key alone. */
    int line;          /* From 1. */
} statement;

/* Passes over blank lines, comments and headings. False at the end. */
bool statement_next(statement_reader *reader, statement *out);

/* Fails unless its key and value are UTF-8. */
hw_status statement_check(const statement *said, hw_error *error);
