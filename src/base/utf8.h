/* Single letters of UTF-8. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The bytes of the letter at `text`, or 0 if it is not UTF-8. */
static inline size_t utf8_read(const char *text, uint32_t *letter)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *letter = bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) {
        return bytes[0] < 0x80;
    }
    const size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    *letter &= 0x7fU >> length;
    for (size_t index = 1; index < length; index++) {
        if ((bytes[index] & 0xc0) != 0x80) {
            return 0;
        }
        *letter = *letter << 6 | (bytes[index] & 0x3fU);
    }
    const int is_surrogate = *letter >= 0xd800 && *letter <= 0xdfff;
    return *letter < least[length] || *letter > 0x10ffff || is_surrogate ? 0 : length;
}

/* Writes a letter below 0x10000, and returns where it ends. */
static inline char *utf8_write(char *to, uint32_t letter)
{
    if (letter >= 0x800) {
        *to++ = (char)(0xe0 | letter >> 12);
        *to++ = (char)(0x80 | (letter >> 6 & 0x3f));
    } else if (letter >= 0x80) {
        *to++ = (char)(0xc0 | letter >> 6);
    }
    *to++ = (char)(letter < 0x80 ? letter : 0x80 | (letter & 0x3f));
    return to;
}
