/* Turns a text file, as any editor saved it, into plain text. */
#include "config/text.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

enum {
    BYTE_ORDER_MARK = 0xfeff,
    END_OF_DOS_FILE = 0x1a,
    MOST_BYTES_A_LETTER = 3 /* In UTF-8, for all that is kept. */
};

typedef struct decoder {
    const unsigned char *next, *end;
    int unit_bytes;
    bool big_endian;
} decoder;

static uint32_t peek_unit(const decoder *from)
{
    uint32_t unit = 0;
    for (int index = 0; index < from->unit_bytes; index++) {
        unit = unit << 8 | from->next[from->big_endian ? index : from->unit_bytes - 1 - index];
    }
    return unit;
}

/* A wide encoding shows in its first letter, which is a byte order mark or ASCII. */
static decoder detect_encoding(const unsigned char *bytes, size_t size)
{
    for (int form = 0; form < 4; form++) {
        const decoder wide = {bytes, bytes + size, .unit_bytes = form < 2 ? 4 : 2, .big_endian = form % 2};
        const uint32_t first = size >= (size_t)wide.unit_bytes ? peek_unit(&wide) : 0;
        if (first == BYTE_ORDER_MARK || (first > 0 && first < 0x80)) {
            return wide;
        }
    }
    return (decoder){bytes, bytes + size, .unit_bytes = 1};
}

static bool continues_utf8(const decoder *from, int count)
{
    return from->end - from->next >= count && (from->next[0] & 0xc0) == 0x80 &&
           (from->next[count - 1] & 0xc0) == 0x80;
}

static uint32_t take_letter(decoder *from)
{
    uint32_t letter = peek_unit(from);
    from->next += from->unit_bytes;
    if (from->unit_bytes > 1 || letter < 0x80) {
        return letter;
    }

    const int following = letter >= 0xe0 ? 2 : 1;
    if (letter >= 0xc2 && letter < 0xf0 && continues_utf8(from, following)) {
        letter &= 0x3fU >> following;
        for (int index = 0; index < following; index++) {
            letter = letter << 6 | (*from->next++ & 0x3fU);
        }
    }
    return letter;
}

/* The letter in ASCII if it has a twin there, or 0 for one that takes no room. */
static uint32_t plain_twin(uint32_t letter)
{
    static const struct {
        uint32_t first, last;
        char twin;
    } twins[] = {
        {'\t', '\t', ' '},          {'\v', '\f', ' '},      {END_OF_DOS_FILE, END_OF_DOS_FILE, 0},
        {0x91, 0x92, '\''},         {0x93, 0x94, '"'},      {0x96, 0x96, '-'}, /* Windows-1252. */
        {0xa0, 0xa0, ' '},          {0x2000, 0x200a, ' '},  {0x200b, 0x200f, 0},
        {0x2010, 0x2013, '-'},      {0x2018, 0x201b, '\''}, {0x201c, 0x201f, '"'},
        {0x2028, 0x2029, '\n'},     {0x202f, 0x202f, ' '},  {0x2212, 0x2212, '-'},
        {0x3000, 0x3000, ' '},      {0xd800, 0xdfff, '?'},  {BYTE_ORDER_MARK, BYTE_ORDER_MARK, 0},
        {0x10000, UINT32_MAX, '?'},
    };
    for (size_t index = 0; index < COUNT_OF(twins) && letter >= twins[index].first; index++) {
        if (letter <= twins[index].last) {
            return (unsigned char)twins[index].twin;
        }
    }
    return letter;
}

static char *put_utf8(char *to, uint32_t letter)
{
    const int following = letter < 0x80 ? 0 : letter < 0x800 ? 1 : 2;
    static const unsigned char leads[] = {0x00, 0xc0, 0xe0};
    *to++ = (char)(leads[following] | letter >> (6 * following));
    for (int index = following - 1; index >= 0; index--) {
        *to++ = (char)(0x80 | (letter >> (6 * index) & 0x3f));
    }
    return to;
}

hw_status text_decode(const unsigned char *bytes, size_t size, char **out, hw_error *error)
{
    *out = NULL;
    char *text = array_new(size + 1, MOST_BYTES_A_LETTER);
    if (text == NULL) {
        return FAIL_MEMORY(error, "the file's text");
    }

    decoder from = detect_encoding(bytes, size);
    char *to = text;
    for (uint32_t before = 0; from.end - from.next >= from.unit_bytes;) {
        const uint32_t letter = take_letter(&from);
        if (letter == 0) {
            free(text);
            return FAIL(error, HW_ERROR_INPUT,
                        "this is not text; give `key = value` lines, a map.json or a .hexw");
        }
        const uint32_t plain = letter == '\r' ? '\n' : plain_twin(letter);
        if (plain != 0 && !(letter == '\n' && before == '\r')) {
            to = put_utf8(to, plain);
        }
        before = letter;
    }
    *out = text;
    return HW_OK;
}
