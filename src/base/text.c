/* Evens out what editors and web pages leave in text. */
#include "base/text.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

enum {
    LAST_ASCII = 0x7f,
    NON_JOINER = 0x200c,
    JOINER = 0x200d
};

/* Letters from `first` to `last` become `twin`, or with 0 are dropped. */
typedef struct twin_range {
    uint32_t first, last;
    char twin;
} twin_range;

static const twin_range unseen[] = {
    {'\v', '\r', '\n'},    {0x1a, 0x1a, 0},     {0x85, 0x85, '\n'},     {0xa0, 0xa0, ' '},
    {0xad, 0xad, 0},       {0x61c, 0x61c, 0},   {0x2000, 0x200a, ' '},  {0x200b, 0x200f, 0},
    {0x2010, 0x2011, '-'}, {0x202a, 0x202e, 0}, {0x2028, 0x2029, '\n'}, {0x202f, 0x202f, ' '},
    {0x205f, 0x205f, ' '}, {0x2060, 0x206f, 0}, {0xfeff, 0xfeff, 0},    {0xfffc, 0xfffc, 0}};

static const twin_range typographic[] = {{'\t', '\t', ' '},     {0x2012, 0x2013, '-'}, {0x2018, 0x201b, '\''},
                                         {0x201c, 0x201f, '"'}, {0x2212, 0x2212, '-'}, {0x3000, 0x3000, ' '}};

static const twin_range *find_range(uint32_t letter, const twin_range *ranges, size_t count)
{
    const bool is_plain = letter >= ' ' && letter <= LAST_ASCII;
    for (size_t index = 0; index < count && !is_plain; index++) {
        if (letter >= ranges[index].first && letter <= ranges[index].last) {
            return &ranges[index];
        }
    }
    return NULL;
}

static void replace_twins(char *text, const twin_range *ranges, size_t count)
{
    char *to = text;
    for (const char *from = text; *from != '\0';) {
        from += from[0] == '\r' && from[1] == '\n';
        uint32_t letter = 0;
        const size_t bytes = utf8_read(from, &letter);
        const bool joins =
            (letter == NON_JOINER || letter == JOINER) && to > text && (unsigned char)to[-1] > LAST_ASCII;
        const twin_range *range = bytes > 0 && !joins ? find_range(letter, ranges, count) : NULL;
        const char *end = from + max_size(bytes, 1);
        while (range == NULL && from < end) {
            *to++ = *from++;
        }
        if (range != NULL && range->twin != 0) {
            *to++ = range->twin;
        }
        from = end;
    }
    *to = '\0';
}

void text_tidy(char *text)
{
    replace_twins(text, unseen, COUNT_OF(unseen));
}

hw_status text_plain(const char *text, size_t length, char **out, hw_error *error)
{
    *out = array_new(length + 1, 1);
    if (*out == NULL) {
        return FAIL_MEMORY(error, "the file's text");
    }
    text_tidy(memcpy(*out, text, length));
    replace_twins(*out, typographic, COUNT_OF(typographic));
    return HW_OK;
}

hw_status text_check(const char *text, size_t length, hw_error *error)
{
    uint32_t letter = 0;
    for (size_t at = 0, bytes = 0; at < length; at += bytes) {
        bytes = utf8_read(text + at, &letter);
        if (bytes == 0) {
            return FAIL(error, HW_ERROR_INPUT, "this text is not UTF-8; " SAVE_AS_UTF8);
        }
    }
    return HW_OK;
}
