/* Turns text, as any editor saved it, into UTF-8. */
#pragma once

#include <hexworld/status.h>

enum {
    TEXT_MOST_GROWTH = 3 /* Bytes of UTF-8 for each byte read. */
};

typedef struct text_encoding {
    size_t unit_bytes;
    size_t ascii_byte; /* Which byte of a unit holds an ASCII letter. */
    size_t mark_bytes; /* Of the byte order mark that the text starts with, or 0. */
} text_encoding;

/* UTF-16 or UTF-32 if the first letter is a byte order mark or ASCII in one of those, and otherwise UTF-8. */
text_encoding text_encoding_of(const unsigned char *bytes, size_t size);

/* Converts `*size` bytes to `to`, which has room for TEXT_MOST_GROWTH times as many, and returns how many it
 * wrote. Leaves in `*size` how many at the end are only a part of a letter. A byte that is not UTF-8 is read
 * as Windows-1252, and what has no meaning becomes `?`. */
size_t text_convert(text_encoding encoding, const unsigned char *bytes, size_t *size, char *to);

/* Converts a whole file. Lines end with '\n', and a word processor's spaces, quotes and dashes become
 * ASCII's. The caller frees `*out`. Fails with HW_ERROR_INPUT if it is not text; the error does not name the
 * file. */
hw_status text_decode(const unsigned char *bytes, size_t size, char **out, hw_error *error);
