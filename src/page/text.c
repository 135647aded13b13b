/* Writes JSON into memory, since the core has neither YAJL nor files. */
#include "page/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/utf8.h"

enum {
    MOST_PRINTED_BYTES = 64
};

void text_add(json_text *text, const char *bytes, size_t size)
{
    text->has_failed = text->has_failed || size >= SIZE_MAX - text->size ||
                       !array_reserve(&text->bytes, &text->capacity, text->size + size + 1, 1);
    if (!text->has_failed) {
        memcpy(text->bytes + text->size, bytes, size);
        text->size += size;
        text->bytes[text->size] = '\0';
    }
}

void text_print(json_text *text, const char *format, ...)
{
    char printed[MOST_PRINTED_BYTES];
    va_list values;
    va_start(values, format);
    const int size = vsnprintf(printed, sizeof printed, format, values);
    va_end(values);
    text->has_failed |= size < 0 || size >= MOST_PRINTED_BYTES;
    text_add(text, printed, (size_t)size);
}

void text_next(json_text *text)
{
    if (text->size > 0 && strchr("[{", text->bytes[text->size - 1]) == NULL) {
        text_add(text, ",", 1);
    }
}

static void start_item(json_text *text, const char *key)
{
    text_next(text);
    if (key != NULL) {
        text_print(text, "\"%s\":", key);
    }
}

void text_open(json_text *text, const char *key, char bracket)
{
    start_item(text, key);
    text_add(text, &bracket, 1);
}

void text_number(json_text *text, const char *key, int64_t value)
{
    start_item(text, key);
    text_print(text, "%" PRId64, value);
}

void text_boolean(json_text *text, const char *key, bool value)
{
    start_item(text, key);
    text_print(text, "%s", value ? "true" : "false");
}

/* `<` is escaped too, or a name could end the <script> that it is in. */
void text_string(json_text *text, const char *key, const char *value)
{
    start_item(text, key);
    text_add(text, "\"", 1);
    while (*value != '\0') {
        uint32_t letter = 0;
        const size_t size = utf8_read(value, &letter);
        if (size == 0 || letter < ' ' || letter == '"' || letter == '\\' || letter == '<') {
            text_print(text, "\\u%04x", size == 0 ? 0xfffdU : (unsigned)letter);
        } else {
            text_add(text, value, size);
        }
        value += size > 0 ? size : 1;
    }
    text_add(text, "\"", 1);
}

void text_open_place(json_text *text, const hw_place *place)
{
    const bool is_area = place->type == HW_PLACE_REALM || place->type == HW_PLACE_LANDMARK;
    text_open(text, NULL, '{');
    text_string(text, "type", hw_place_type_name(place->type));
    text_string(text, "kind", place->kind);
    text_string(text, "name", place->name);
    text_number(text, "rank", place->rank);
    text_number(text, "row", place->cell.row);
    text_number(text, "col", place->cell.col);
    text_number(text, "width", is_area ? place->width : 0);
}

hw_status text_finish(json_text *text, hw_status status, page_text *out, hw_error *error)
{
    status = status == HW_OK && text->has_failed ? FAIL_MEMORY(error, "the page") : status;
    if (status != HW_OK) {
        free(text->bytes);
    }
    *out = status == HW_OK ? (page_text){text->bytes, text->size} : (page_text){0};
    return status;
}
