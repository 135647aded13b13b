/* Gathers the reply of a call. */
#include "reply.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

enum {
    NUMBER_BYTES = 32
};

static struct {
    char *bytes;
    size_t size, capacity;
    bool is_short; /* Of memory. */
    hw_error error;
} reply;

hw_error *reply_start(void)
{
    reply.size = 0;
    reply.is_short = false;
    reply.error.status = HW_OK;
    return &reply.error;
}

void reply_text(const char *text)
{
    const size_t size = strlen(text) + 1;
    if (size > reply.capacity - reply.size) {
        const size_t capacity = 2 * (reply.size + size);
        char *larger = reply.size + size <= SIZE_MAX / 2 ? realloc(reply.bytes, capacity) : NULL;
        if (larger == NULL) {
            reply.is_short = true;
            return;
        }
        reply.bytes = larger;
        reply.capacity = capacity;
    }
    memcpy(reply.bytes + reply.size, text, size);
    reply.size += size;
}

void reply_integer(int64_t number)
{
    char text[NUMBER_BYTES];
    (void)snprintf(text, sizeof text, "%" PRId64, number);
    reply_text(text);
}

void reply_real(double number)
{
    char text[NUMBER_BYTES];
    (void)snprintf(text, sizeof text, "%.17g", number);
    reply_text(text);
}

void reply_pointer(const void *pointer)
{
    reply_integer((int64_t)(uintptr_t)pointer);
}

hw_status reply_end(hw_status status)
{
    reply.error.status = status == HW_OK && reply.is_short ? FAIL_MEMORY(&reply.error, "the answer") : status;
    return reply.error.status;
}

const char *js_reply_bytes(void)
{
    return reply.error.status == HW_OK ? reply.bytes : reply.error.message;
}

size_t js_reply_size(void)
{
    return reply.error.status == HW_OK ? reply.size : strlen(reply.error.message) + 1;
}
