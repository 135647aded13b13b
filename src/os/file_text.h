/* Turns a file's bytes into text: UTF-16 after its byte order mark, and otherwise UTF-8. */
#pragma once

#include <iconv.h>

#include <hexworld/status.h>

enum {
    TEXT_MOST_GROWTH = 2 /* Bytes of UTF-8 for each byte read. */
};

typedef struct text_encoding {
    const char *name; /* As iconv knows it. */
    size_t unit_bytes;
    size_t ascii_byte; /* Which byte of a unit holds an ASCII letter. */
    size_t mark_bytes; /* Of the byte order mark that the text starts with, or 0. */
} text_encoding;

text_encoding text_encoding_of(const unsigned char *bytes, size_t size);

/* Starts as all zeros but for `encoding`. */
typedef struct text_decoder {
    text_encoding encoding;
    iconv_t converter;
} text_decoder;

/* Converts `*size` bytes of UTF-16 to `to`, which has room for TEXT_MOST_GROWTH times as many. Leaves in
 * `*size` how many at the end are only a part of a letter, and in `*length` how many it wrote. */
hw_status text_decoder_run(text_decoder *decoder, const unsigned char *bytes, size_t *size, char *to,
                           size_t *length, hw_error *error);
void text_decoder_close(text_decoder *decoder);

/* A whole file, without its mark. UTF-8 is copied unchecked: see base/text.h. The caller frees `*out`. The
 * error does not name the file. */
hw_status text_decode(const unsigned char *bytes, size_t size, char **out, hw_error *error);
