/* Reads and spells a world's title. */
#include "config/title.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "base/xxh3.h"
#include "config/settings.h"

static hw_status refuse_length(const char *text, hw_error *error)
{
    return FAIL(error, HW_ERROR_ARGUMENT, "title may have %d bytes, and this one has %zu; shorten it",
                HW_VALUE_SIZE - 1, strlen(text));
}

hw_status title_parse(const char *text, char title[HW_VALUE_SIZE], int64_t *value, hw_error *error)
{
    if (strlen(text) >= HW_VALUE_SIZE) {
        return refuse_length(text, error);
    }
    char clean[HW_VALUE_SIZE] = "";
    size_t length = 0;
    for (size_t bytes = 0; *text != '\0'; text += bytes) {
        uint32_t letter = 0;
        bytes = utf8_read(text, &letter);
        if (bytes == 0) {
            return FAIL(error, HW_ERROR_ARGUMENT, "title is not UTF-8; type it, or save its file, as UTF-8");
        }
        if (letter > ' ' && letter != 0x7f) {
            memcpy(clean + length, text, bytes);
            length += bytes;
        } else if (length > 0) {
            clean[length++] = ' ';
        }
    }
    while (length > 0 && clean[length - 1] == ' ') {
        clean[--length] = '\0';
    }
    memcpy(title, clean, sizeof clean);
    *value = length == 0 ? 0 : (int64_t)(xxh3(clean, length, 0) >> 1 | 1);
    return HW_OK;
}

hw_status title_parse_spelt(const char *text, char title[HW_VALUE_SIZE], int64_t *value, hw_error *error)
{
    char plain[TITLE_SPELT_SIZE];
    if (strlen(text) >= sizeof plain) {
        return refuse_length(text, error);
    }
    char *to = plain;
    while (*text != '\0') {
        if (text[0] == '\\' && text[1] == 'u' && strspn(text + 2, "0123456789abcdefABCDEF") >= 4) {
            const char digits[] = {text[2], text[3], text[4], text[5], '\0'};
            const uint32_t letter = (uint32_t)strtoul(digits, NULL, 16);
            to = utf8_write(to, letter != 0 ? letter : ' ');
            text += strlen("\\uXXXX");
        } else {
            text += text[0] == '\\' && (text[1] == '"' || text[1] == '\\');
            *to++ = *text++;
        }
    }
    *to = '\0';
    return title_parse(plain, title, value, error);
}

/* Config files turn typographic quotes, dashes and spaces into plain ones. */
static bool needs_escape(uint32_t letter)
{
    return letter == '"' || letter == '\\' || (letter >= 0x80 && letter <= 0xa0) || letter == 0xad ||
           letter == 0x61c || (letter >= 0x2000 && letter <= 0x206f) || letter == 0x2212 ||
           letter == 0x3000 || letter == 0xfeff || letter == 0xfffc;
}

void title_spell(const char *title, char text[TITLE_SPELT_SIZE])
{
    while (*title != '\0') {
        uint32_t letter = 0;
        const size_t bytes = utf8_read(title, &letter);
        text = needs_escape(letter) ? text + sprintf(text, "\\u%04x", letter) : mempcpy(text, title, bytes);
        title += bytes;
    }
    *text = '\0';
}

const char *hw_config_title(const hw_config *config)
{
    return config->title_text;
}
