/* A growing text of JSON. A failure sticks, and text_finish reports it. */
#pragma once

#include <hexworld/places.h>

#include "page/page.h"

/* Starts as all zeros. */
typedef struct json_text {
    char *bytes;
    size_t size, capacity;
    bool has_failed;
} json_text;

void text_add(json_text *text, const char *bytes, size_t size);
void text_print(json_text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds a comma, unless a list or an object has just been opened. */
void text_next(json_text *text);

/* Each of these starts with text_next. `key` is NULL in a list, and `bracket` is '[' or '{'. */
void text_open(json_text *text, const char *key, char bracket);
void text_number(json_text *text, const char *key, int64_t value);
void text_boolean(json_text *text, const char *key, bool value);
void text_string(json_text *text, const char *key, const char *value);

/* Opens an object with the members of a Place. */
void text_open_place(json_text *text, const hw_place *place);

/* Hands the text over if `status` is HW_OK and nothing failed, and otherwise frees it. */
hw_status text_finish(json_text *text, hw_status status, page_text *out, hw_error *error);
