/* Threads, locks and conditions. Each system's folder has a thread.c. The viewer compiles that too, so it
 * uses nothing else of the library. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* os_thread, os_lock and os_condition, with OS_LOCK_INIT and OS_CONDITION_INIT. Neither needs freeing. */
#include "system/thread_types.h"

/* The thread blocks every signal, so the program's handlers run on its own threads. With `stack_bytes` of 0
 * it has the system's usual stack. False if the system grants no thread. */
bool os_thread_start(os_thread *thread, size_t stack_bytes, void *(*function)(void *), void *argument);
void os_thread_join(os_thread thread);

/* Lets another thread have the processor. */
void os_thread_yield(void);

void os_lock_take(os_lock *lock);
void os_lock_give(os_lock *lock);

/* False, at once, if it is taken. */
bool os_lock_try(os_lock *lock);

/* Gives up `lock` while it sleeps. It may wake for no reason. */
void os_condition_wait(os_condition *condition, os_lock *lock);
void os_condition_wake_all(os_condition *condition);
