/* Fills in an hw_error, and names statuses. */
#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_format(hw_error *error, hw_status status, const char *format, ...)
{
    if (error == NULL) {
        return;
    }

    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);

    error->status = status;
    for (char *letter = error->message; *letter != '\0'; letter++) {
        if ((unsigned char)*letter < ' ' || *letter == '\x7f') {
            *letter = '?';
        }
    }
}

void error_prefix(hw_error *error, const char *format, ...)
{
    if (error == NULL) {
        return;
    }

    char place[HW_MESSAGE_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);

    const hw_error cause = *error;
    error_format(error, cause.status, "%s: %s", place, cause.message);
}

const char *hw_status_name(hw_status status)
{
    switch (status) {
    case HW_OK:
        return "done";
    case HW_ERROR_ARGUMENT:
        return "bad argument";
    case HW_ERROR_INPUT:
        return "bad input";
    case HW_ERROR_LIMIT:
        return "past a limit";
    case HW_ERROR_MEMORY:
        return "out of memory";
    case HW_ERROR_WRITE:
        return "cannot write";
    case HW_ERROR_GPU:
        return "OpenGL failed";
    case HW_ERROR_CANCELLED:
        return "cancelled";
    case HW_ERROR_NOT_FOUND:
        return "not found";
    }
    return "unknown status";
}
