/* The parameter that is text. Its value is a hash of that, or 0 for none, so that values still compare. */
#pragma once

#include <hexworld/scale.h>

enum {
    TITLE_SPELT_SIZE = 6 * HW_VALUE_SIZE
};

/* Control characters become spaces, and bytes that are not UTF-8 `?`. A failure changes nothing. */
hw_status title_parse(const char *text, char title[HW_VALUE_SIZE], int64_t *value, hw_error *error);

/* The same for a value in a config file, which may have the escapes \uXXXX, \" and \\. */
hw_status title_parse_spelt(const char *text, char title[HW_VALUE_SIZE], int64_t *value, hw_error *error);

/* For between a config file's quotes, with an escape for each letter that reading it would change. */
void title_spell(const char *title, char text[TITLE_SPELT_SIZE]);

void config_copy_title(const hw_config *from, hw_config *to);
