/* Turns text, as any editor saved it, into UTF-8. */
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

enum {
    LAST_ASCII = 0x7f,
    FIRST_LATIN_1 = 0xa0,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_BITS = 10,
    FIRST_PAIRED = 0x10000,
    LAST_LETTER = 0x10ffff,
    MOST_LETTER_BYTES = 4
};

text_encoding text_encoding_of(const unsigned char *bytes, size_t size)
{
    static const struct {
        text_encoding encoding;
        const char *mark;
    } forms[] = {
        {{4, 0, 4}, "\xff\xfe\0\0"}, {{4, 3, 4}, "\0\0\xfe\xff"}, {{2, 0, 2}, "\xff\xfe"},
        {{2, 1, 2}, "\xfe\xff"},     {{1, 0, 3}, "\xef\xbb\xbf"},
    };
    text_encoding form = {0};
    for (size_t index = 0; index < COUNT_OF(forms); index++) {
        form = forms[index].encoding;
        if (size >= form.mark_bytes && memcmp(bytes, forms[index].mark, form.mark_bytes) == 0) {
            return form;
        }

        form.mark_bytes = 0;
        bool is_ascii = size >= form.unit_bytes;
        for (size_t byte = 0; byte < form.unit_bytes && is_ascii; byte++) {
            is_ascii =
                byte == form.ascii_byte ? bytes[byte] > 0 && bytes[byte] <= LAST_ASCII : bytes[byte] == 0;
        }
        if (is_ascii) {
            return form;
        }
    }
    return form;
}

static uint32_t windows_1252(unsigned char byte)
{
    static const uint16_t below_latin_1[] = {0x20ac, '?',    0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
                                             0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, '?',    0x017d, '?',
                                             '?',    0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                             0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, '?',    0x017e, 0x0178};
    return byte > LAST_ASCII && byte < FIRST_LATIN_1 ? below_latin_1[byte - LAST_ASCII - 1] : byte;
}

static bool is_cut_off(const unsigned char *bytes, size_t size)
{
    bool is_cut = bytes[0] >= 0xc2 && bytes[0] <= 0xf4 && size < utf8_length(bytes[0]);
    for (size_t at = 1; is_cut && at < size; at++) {
        is_cut = (bytes[at] & 0xc0) == 0x80;
    }
    return is_cut;
}

/* This and read_wide return the bytes of the next letter, or 0 if it goes on past `size`. */
static size_t read_narrow(const unsigned char *bytes, size_t size, uint32_t *letter)
{
    char padded[MOST_LETTER_BYTES] = "";
    const char *text = size < MOST_LETTER_BYTES ? memcpy(padded, bytes, size) : (const void *)bytes;
    const size_t length = utf8_read(text, letter);
    if (length > 0 || is_cut_off(bytes, size)) {
        return length;
    }
    *letter = windows_1252(bytes[0]);
    return 1;
}

static uint32_t read_unit(text_encoding encoding, const unsigned char *bytes)
{
    uint32_t unit = 0;
    for (size_t byte = 0; byte < encoding.unit_bytes; byte++) {
        unit |= (uint32_t)bytes[byte ^ encoding.ascii_byte] << 8 * byte;
    }
    return unit;
}

static bool is_half(uint32_t unit, uint32_t first_surrogate)
{
    return unit - first_surrogate < 1U << SURROGATE_BITS;
}

static size_t read_wide(text_encoding encoding, const unsigned char *bytes, size_t size, uint32_t *letter)
{
    if (size < encoding.unit_bytes) {
        return 0;
    }
    const uint32_t unit = read_unit(encoding, bytes);
    if (encoding.unit_bytes == 2 && is_half(unit, HIGH_SURROGATE)) {
        if (size < MOST_LETTER_BYTES) {
            return 0;
        }
        const uint32_t low = read_unit(encoding, bytes + 2);
        if (is_half(low, LOW_SURROGATE)) {
            *letter = FIRST_PAIRED + ((unit - HIGH_SURROGATE) << SURROGATE_BITS) + (low - LOW_SURROGATE);
            return MOST_LETTER_BYTES;
        }
    }
    *letter =
        unit > LAST_LETTER || is_half(unit, HIGH_SURROGATE) || is_half(unit, LOW_SURROGATE) ? '?' : unit;
    return encoding.unit_bytes;
}

size_t text_convert(text_encoding encoding, const unsigned char *bytes, size_t *size, char *to)
{
    char *end = to;
    while (*size > 0) {
        uint32_t letter = 0;
        const size_t length = encoding.unit_bytes == 1 ? read_narrow(bytes, *size, &letter)
                                                       : read_wide(encoding, bytes, *size, &letter);
        if (length == 0) {
            break;
        }
        end = utf8_write(end, letter);
        bytes += length;
        *size -= length;
    }
    return (size_t)(end - to);
}

/* Copies the next letter, or its twin in ASCII, and returns how many bytes it had. */
static size_t copy_plain_letter(const char *from, char **to)
{
    /* UTF-8 sorts as its letters do. */
    static const struct {
        const char *first, *last, *twin;
    } twins[] = {
        {"\r\n", "\r\n", "\n"},
        {"\r", "\r", "\n"},
        {"\t", "\t", " "},
        {"\v", "\f", " "},
        {"\x1a", "\x1a", ""},
        {"\xc2\x91", "\xc2\x92", "'"},
        {"\xc2\x93", "\xc2\x94", "\""},
        {"\xc2\x96", "\xc2\x96", "-"},
        {"\u00a0", "\u00a0", " "},
        {"\u2000", "\u200a", " "},
        {"\u200b", "\u200f", ""},
        {"\u2010", "\u2013", "-"},
        {"\u2018", "\u201b", "'"},
        {"\u201c", "\u201f", "\""},
        {"\u2028", "\u2029", "\n"},
        {"\u202f", "\u202f", " "},
        {"\u2212", "\u2212", "-"},
        {"\u3000", "\u3000", " "},
        {"\ufeff", "\ufeff", ""},
    };
    const bool is_plain = *from >= ' ' && (unsigned char)*from <= LAST_ASCII;
    for (size_t index = 0; index < COUNT_OF(twins) && !is_plain; index++) {
        const size_t length = strlen(twins[index].first);
        if (strncmp(from, twins[index].first, length) >= 0 && strncmp(from, twins[index].last, length) <= 0) {
            *to = mempcpy(*to, twins[index].twin, strlen(twins[index].twin));
            return length;
        }
    }
    *(*to)++ = *from;
    return 1;
}

hw_status text_decode(const unsigned char *bytes, size_t size, char **out, hw_error *error)
{
    *out = NULL;
    char *text = array_new(size + 1, TEXT_MOST_GROWTH);
    if (text == NULL) {
        return FAIL_MEMORY(error, "the file's text");
    }

    const text_encoding encoding = text_encoding_of(bytes, size);
    const size_t length = text_convert(encoding, bytes, &size, text);
    if (strlen(text) < length) {
        free(text);
        return FAIL(error, HW_ERROR_INPUT, "this is not text");
    }

    char *end = text;
    for (const char *from = text; *from != '\0';) {
        from += copy_plain_letter(from, &end);
    }
    strcpy(end, size > 0 && encoding.unit_bytes == 1 ? "?" : ""); /* The file ends within a letter. */
    *out = text;
    return HW_OK;
}
