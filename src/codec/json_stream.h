/* Reads JSON of any size as a stream of events, in bounded memory. */
#pragma once

#include <stdio.h>

#include <hexworld/config.h>

#include "os/runtime.h"

#define JSON_MAX_BYTES (UINT64_C(64) << 30)

enum {
    JSON_MAX_DEPTH = 64,
    JSON_MAX_TOKEN_BYTES = 1 << 20 /* With the space and comments before it. */
};

typedef enum json_kind {
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_KEY,
    JSON_OBJECT,
    JSON_OBJECT_END,
    JSON_LIST,
    JSON_LIST_END
} json_kind;

typedef struct json_event {
    json_kind kind;
    int depth;        /* The objects and lists around it; an end has the depth of its start. */
    const char *text; /* Of a key or a value, with no zero at its end. */
    size_t length;
} json_event;

typedef hw_status json_handler(void *context, const json_event *event, hw_error *error);

/* Calls `handler` for each event of UTF-8 or marked UTF-16. A failure, the handler's too, gets `path`, the
 * line and the character before its message. `rt` may be NULL. */
hw_status json_stream_read(runtime *rt, FILE *stream, const char *path, json_handler *handler, void *context,
                           hw_error *error);

/* The same for any number of values, as in JSON Lines. */
hw_status json_stream_read_values(FILE *stream, const char *path, json_handler *handler, void *context,
                                  hw_error *error);

/* Copies an event's text, with `?` for what is not printable ASCII. False if it had to be cut. */
bool json_text(const json_event *event, char text[HW_VALUE_SIZE]);

/* Reads a whole number from `low` to `high`, however it is written: 5, 5.0, 0.5e1 or "5". */
hw_status json_integer(const json_event *event, int64_t low, int64_t high, int64_t *out, hw_error *error);

/* Fails with "must be `wanted`, not" and what the event is. */
hw_status json_refuse(const json_event *event, const char *wanted, hw_error *error);
