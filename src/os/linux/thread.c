/* Threads, locks and conditions, from POSIX. */
#include "os/thread.h"

#include <sched.h>
#include <signal.h>

bool os_thread_start(os_thread *thread, size_t stack_bytes, void *(*function)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    if (stack_bytes != 0) {
        (void)pthread_attr_setstacksize(&attributes, stack_bytes);
    }

    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(thread, &attributes, function, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void os_thread_join(os_thread thread)
{
    pthread_join(thread, NULL);
}

void os_thread_yield(void)
{
    (void)sched_yield();
}

void os_lock_take(os_lock *lock)
{
    pthread_mutex_lock(lock);
}

void os_lock_give(os_lock *lock)
{
    pthread_mutex_unlock(lock);
}

bool os_lock_try(os_lock *lock)
{
    return pthread_mutex_trylock(lock) == 0;
}

void os_condition_wait(os_condition *condition, os_lock *lock)
{
    pthread_cond_wait(condition, lock);
}

void os_condition_wake_all(os_condition *condition)
{
    pthread_cond_broadcast(condition);
}
