/* Finds the latitudes that release 1.1 misspelt. Within a string the key's quotes would have backslashes. */
#include "codec/json_latitudes.h"

#include <string.h>

#include "base/numbers.h"
#include "config/number.h"

#define KEY_START "\"latitude_"
#define KEY_BYTES (sizeof "\"latitude_north\":" - 1)

/* The space before the number gives it room to grow. */
static void mend_value(char *space, size_t left)
{
    char number[HW_VALUE_SIZE] = "";
    memcpy(number, space + 1, min_size(left - 1, sizeof number / 2));
    const size_t length = strspn(number, "-.0123456789");
    number[length] = '\0';
    if (number_mend_fraction(number)) {
        memset(space, ' ', 1 + length);
        /* NOLINTNEXTLINE(bugprone-not-null-terminated-result): JSON goes on. */
        memcpy(space, number, strlen(number));
    }
}

void json_mend_latitudes(char *text, size_t size)
{
    const char *end = text + size;
    while ((text = memmem(text, (size_t)(end - text), KEY_START, strlen(KEY_START))) != NULL &&
           (size_t)(end - text) > KEY_BYTES) {
        text += KEY_BYTES;
        if (memcmp(text - 3, "h\": ", 4) == 0) {
            mend_value(text, (size_t)(end - text));
        }
    }
}
