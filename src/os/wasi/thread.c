/* WebAssembly without shared memory grants no thread, so nothing ever waits. */
#include "os/thread.h"

bool os_thread_start(os_thread *thread, size_t stack_bytes, void *(*function)(void *), void *argument)
{
    (void)stack_bytes;
    (void)function;
    (void)argument;
    *thread = 0;
    return false;
}

void os_thread_join(os_thread thread)
{
    (void)thread;
}

void os_thread_yield(void)
{
}

void os_lock_take(os_lock *lock)
{
    *lock = true;
}

void os_lock_give(os_lock *lock)
{
    *lock = false;
}

bool os_lock_try(os_lock *lock)
{
    const bool was_free = !*lock;
    *lock = true;
    return was_free;
}

void os_condition_wait(os_condition *condition, os_lock *lock)
{
    (void)condition;
    (void)lock;
}

void os_condition_wake_all(os_condition *condition)
{
    (void)condition;
}
