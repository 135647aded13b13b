/* Writes JSON through YAJL's generator, and lays it out so that short lists stay on one line. */
#include "codec/json_out.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <yajl/yajl_gen.h>

#include "base/error.h"

enum {
    INDENT_SPACES = 2
};

/* YAJL does not check every allocation. It makes two small ones, so they come from the writer itself. */
static void *arena_take(void *context, size_t size)
{
    json_out *json = context;
    const size_t start = json->arena_used;
    json->arena_used += (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
    return json->arena_used <= sizeof json->arena ? json->arena + start : NULL;
}

static void *arena_resize(void *context, void *pointer, size_t size)
{
    return pointer == NULL ? arena_take(context, size) : NULL;
}

static void arena_keep(void *context, void *pointer)
{
    (void)context;
    (void)pointer;
}

static void start_line(const json_out *json)
{
    out_printf(json->file, "\n%*s", json->depth * INDENT_SPACES, "");
}

static void print(void *context, const char *text, size_t length)
{
    json_out *json = context;
    if (json->file == NULL) {
        return;
    }
    out_write(json->file, text, length);

    if (json->owes_line) {
        start_line(json);
    } else if (json->owes_space) {
        out_text(json->file, " ");
    }
    json->owes_line = json->owes_space = false;
}

static void check(json_out *json, yajl_gen_status status)
{
    json->has_failed |= status != yajl_gen_status_ok;
}

/* Writes what goes before a value. False if the value must be left out. */
static bool begin_item(json_out *json, const char *key)
{
    struct json_level *level = &json->levels[json->depth];
    json->has_failed |= level->is_object != (key != NULL);
    if (json->has_failed) {
        return false;
    }

    if (level->has_items) {
        json->owes_line = !level->is_inline;
        json->owes_space = level->is_object;
    } else if (json->depth > 0 && !level->is_inline && json->file != NULL) {
        start_line(json);
    }
    level->has_items = true;
    if (key != NULL) {
        check(json, yajl_gen_string(json->generator, (const unsigned char *)key, strlen(key)));
        json->owes_space = true;
    }
    return true;
}

void json_start(json_out *json, out_file *file)
{
    *json = (json_out){.file = file};
    const yajl_alloc_funcs allocator = {
        .malloc = arena_take, .realloc = arena_resize, .free = arena_keep, .ctx = json};
    json->generator = yajl_gen_alloc(&allocator);
    json->has_failed =
        json->generator == NULL || !yajl_gen_config(json->generator, yajl_gen_print_callback, print, json);
}

void json_start_members(json_out *json, out_file *file)
{
    json_start(json, NULL);
    json_open_object(json, NULL, JSON_LINES);
    json_put_raw(json, "", "");
    json->file = file;
}

hw_status json_finish(const json_out *json, hw_error *error)
{
    if (json->has_failed) {
        return FAIL(error, HW_ERROR_WRITE, "the JSON being written is not well formed; this is a bug");
    }
    return out_status(json->file, error);
}

static void open_level(json_out *json, const char *key, json_layout layout, bool is_object)
{
    json->has_failed |= json->depth + 1 == JSON_OUT_MAX_DEPTH;
    if (begin_item(json, key)) {
        check(json, is_object ? yajl_gen_map_open(json->generator) : yajl_gen_array_open(json->generator));
        const bool is_inline = layout == JSON_INLINE || json->levels[json->depth].is_inline;
        json->levels[++json->depth] = (struct json_level){.is_object = is_object, .is_inline = is_inline};
    }
}

void json_open_object(json_out *json, const char *key, json_layout layout)
{
    open_level(json, key, layout, true);
}

void json_open_list(json_out *json, const char *key, json_layout layout)
{
    open_level(json, key, layout, false);
}

void json_close(json_out *json)
{
    json->has_failed |= json->depth == 0;
    if (json->has_failed) {
        return;
    }

    const struct json_level level = json->levels[json->depth--];
    if (level.has_items && !level.is_inline) {
        start_line(json);
    }
    check(json,
          level.is_object ? yajl_gen_map_close(json->generator) : yajl_gen_array_close(json->generator));
    if (json->depth == 0) {
        out_text(json->file, "\n");
    }
}

void json_put_string(json_out *json, const char *key, const char *text)
{
    if (begin_item(json, key)) {
        check(json, yajl_gen_string(json->generator, (const unsigned char *)text, strlen(text)));
    }
}

void json_put_integer(json_out *json, const char *key, int64_t value)
{
    if (begin_item(json, key)) {
        check(json, yajl_gen_integer(json->generator, value));
    }
}

void json_put_raw(json_out *json, const char *key, const char *text)
{
    if (begin_item(json, key)) {
        check(json, yajl_gen_number(json->generator, text, strlen(text)));
    }
}

void json_put_boolean(json_out *json, const char *key, bool value)
{
    json_put_raw(json, key, value ? "true" : "false");
}

/* YAJL's own prints 20 digits, with the decimal comma of a host program's locale. */
void json_format_real(double value, char text[JSON_REAL_SIZE])
{
    memcpy(text, "null", sizeof "null");
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG && isfinite(value); digits++) {
        (void)snprintf(text, JSON_REAL_SIZE, "%.*g", digits, value);
        if (strtod(text, NULL) == value) {
            break;
        }
    }
    char *comma = strchr(text, ',');
    if (comma != NULL) {
        *comma = '.';
    }
}

void json_put_real(json_out *json, const char *key, double value)
{
    char text[JSON_REAL_SIZE];
    json_format_real(value, text);
    json_put_raw(json, key, text);
}

void json_put_cell(json_out *json, const char *key, hw_offset at)
{
    json_open_list(json, key, JSON_INLINE);
    json_put_integer(json, NULL, at.row);
    json_put_integer(json, NULL, at.col);
    json_close(json);
}
