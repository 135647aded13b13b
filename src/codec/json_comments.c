/* Looks for a slash outside strings. */
#include "codec/json_comments.h"

#include <stdio.h>
#include <string.h>

#include "os/file_text.h"

enum {
    BLOCK_BYTES = 16384
};

typedef struct scan {
    text_encoding encoding;
    bool is_in_string, is_escaped;
} scan;

static bool block_has_comment(scan *state, const unsigned char *block, size_t size)
{
    /* Most of a map has neither slash, and then only the number of quotes matters. */
    const size_t unit = state->encoding.unit_bytes;
    if (unit == 1 && !state->is_escaped && memchr(block, '/', size) == NULL &&
        memchr(block, '\\', size) == NULL) {
        unsigned char quotes = 0;
        for (size_t at = 0; at < size; at++) {
            quotes ^= block[at] == '"';
        }
        state->is_in_string ^= quotes != 0;
        return false;
    }

    for (size_t at = 0; at + unit <= size; at += unit) {
        const int letter = block[at + state->encoding.ascii_byte];
        const bool is_wide = unit > 1 && block[at + (state->encoding.ascii_byte ^ 1)] != 0;
        const bool counts = !state->is_escaped && !is_wide;
        state->is_escaped = counts && letter == '\\';
        state->is_in_string ^= counts && letter == '"';
        if (counts && letter == '/' && !state->is_in_string) {
            return true;
        }
    }
    return false;
}

bool json_file_has_comment(const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (file == NULL) {
        return true;
    }
    scan state = {0};
    bool found = false;
    while (!found && !feof(file)) {
        unsigned char block[BLOCK_BYTES];
        const size_t size = fread(block, 1, sizeof block, file);
        state.encoding = state.encoding.name != NULL ? state.encoding : text_encoding_of(block, size);
        found = ferror(file) || block_has_comment(&state, block, size);
    }
    (void)fclose(file);
    return found;
}
