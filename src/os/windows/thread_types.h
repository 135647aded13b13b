/* The types of os/thread.h. They stand for Windows's own, since <windows.h> defines words such as `near` and
 * `far`, which the library uses. */
#pragma once

#include <stddef.h>

typedef void *os_thread;

typedef struct os_lock {
    void *state;
} os_lock;

typedef struct os_condition {
    void *state;
} os_condition;

/* clang-format off */
#define OS_LOCK_INIT {NULL}
#define OS_CONDITION_INIT {NULL}
/* clang-format on */
