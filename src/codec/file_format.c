/* Tells a file's format from its first bytes. */
#include "codec/file_format.h"

#include <string.h>

#include <png.h>

#include "codec/container.h"
#include "os/file_text.h"

typedef enum comment_state {
    OUTSIDE,
    AFTER_SLASH,
    IN_LINE,
    IN_BLOCK,
    AFTER_STAR
} comment_state;

static comment_state after_letter(comment_state state, int letter)
{
    switch (state) {
    case OUTSIDE:
        return letter == '/' ? AFTER_SLASH : OUTSIDE;
    case AFTER_SLASH:
        return letter == '*' ? IN_BLOCK : IN_LINE;
    case IN_LINE:
        return letter == '\n' || letter == '\r' ? OUTSIDE : IN_LINE;
    default:
        return letter == '*' ? AFTER_STAR : letter == '/' && state == AFTER_STAR ? OUTSIDE : IN_BLOCK;
    }
}

file_format file_format_of(const unsigned char *bytes, size_t size)
{
    /* Of a byte order mark, or the zero that ends this string, with which unmarked UTF-16 may start. */
    static const char wide_starts[] = "\xef\xfe\xff";
    if (size == 0 || (size == 1 && memchr(wide_starts, bytes[0], sizeof wide_starts) != NULL)) {
        return FORMAT_UNKNOWN;
    }
    if (container_has_magic(bytes, size)) {
        return FORMAT_HEXW;
    }
    if (png_sig_cmp(bytes, 0, size) == 0) {
        return FORMAT_PNG;
    }

    const text_encoding text = text_encoding_of(bytes, size);
    comment_state state = OUTSIDE;
    for (size_t at = text.mark_bytes + text.ascii_byte; at < size; at += text.unit_bytes) {
        const int letter = bytes[at];
        if (state == OUTSIDE && (letter == '\0' || strchr(" \t\r\n/", letter) == NULL)) {
            return letter == '{' ? FORMAT_JSON : FORMAT_OTHER;
        }
        state = after_letter(state, letter);
    }
    return FORMAT_UNKNOWN;
}
