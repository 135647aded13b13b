/* Writes JSON to a file, with the commas, escapes and indents that it needs.
 *
 * `key` names a member of an object, and is NULL in a list and for the outermost value. After a failure the
 * calls do nothing, and json_finish reports it. */
#pragma once

#include <hexworld/coords.h>

#include "os/out_file.h"

enum {
    JSON_OUT_MAX_DEPTH = 16,
    JSON_OUT_ARENA_BYTES = 1024,
    JSON_REAL_SIZE = 32
};

typedef enum json_layout {
    JSON_LINES, /* An indented line for each item. */
    JSON_INLINE /* On one line, with all that it holds. */
} json_layout;

/* Holds nothing to free, and must not be moved. */
typedef struct json_out {
    struct yajl_gen_t *generator;
    out_file *file;
    bool has_failed;

    int depth;
    struct json_level {
        bool is_object, is_inline, has_items;
    } levels[JSON_OUT_MAX_DEPTH];
    bool owes_space, owes_line; /* After the comma or colon that comes next. */

    size_t arena_used;
    _Alignas(max_align_t) unsigned char arena[JSON_OUT_ARENA_BYTES];
} json_out;

/* Starts a document, which ends with a newline once its outermost value is closed. */
void json_start(json_out *json, out_file *file);

/* Starts inside an outermost object that the caller has opened in `file`, has given a member, and will
 * close. */
void json_start_members(json_out *json, out_file *file);

hw_status json_finish(const json_out *json, hw_error *error);

void json_open_object(json_out *json, const char *key, json_layout layout);
void json_open_list(json_out *json, const char *key, json_layout layout);
void json_close(json_out *json);

void json_put_string(json_out *json, const char *key, const char *text);
void json_put_integer(json_out *json, const char *key, int64_t value);
void json_put_boolean(json_out *json, const char *key, bool value);

/* In the fewest digits that read back the same; `null` if it is not finite. */
void json_put_real(json_out *json, const char *key, double value);
void json_format_real(double value, char text[JSON_REAL_SIZE]);

/* [row, col] */
void json_put_cell(json_out *json, const char *key, hw_offset at);

/* `text` is JSON already. With "", the caller writes the value to the file itself before the next call. */
void json_put_raw(json_out *json, const char *key, const char *text);
