/* Fills in an hw_error. */
#pragma once

#include <hexworld/status.h>

#include "base/printf_like.h"

/* Keeps the message to one line, whatever a file name holds. `error` may be NULL. */
void error_format(hw_error *error, hw_status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Puts a place, such as a file and a line, and ": " before the message. `error` may be NULL. */
void error_prefix(hw_error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Records a failure and yields `status`. A macro, so that static analysis sees what it yields. */
#define FAIL(error, status, ...) (error_format((error), (status), __VA_ARGS__), (hw_status)(status))

#define FAIL_MEMORY(error, what) FAIL((error), HW_ERROR_MEMORY, "out of memory for %s", (what))

/* Returns a failure to the caller. Only for functions that hold nothing to free at that point. */
#define TRY(call)                                                                                            \
    do {                                                                                                     \
        const hw_status tried = (call);                                                                      \
        if (tried != HW_OK) {                                                                                \
            return tried;                                                                                    \
        }                                                                                                    \
    } while (0)
