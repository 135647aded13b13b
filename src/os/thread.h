/* Threads, locks and conditions. The viewer compiles this too, so it uses nothing else of the library. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

typedef pthread_t os_thread;
typedef pthread_mutex_t os_lock;
typedef pthread_cond_t os_condition;

/* Neither needs freeing. */
#define OS_LOCK_INIT PTHREAD_MUTEX_INITIALIZER
#define OS_CONDITION_INIT PTHREAD_COND_INITIALIZER

/* The thread blocks every signal, so the program's handlers run on its own threads. With `stack_bytes` of 0
 * it has the system's usual stack. False if the system grants no thread. */
bool os_thread_start(os_thread *thread, size_t stack_bytes, void *(*function)(void *), void *argument);

static inline void os_thread_join(os_thread thread)
{
    pthread_join(thread, NULL);
}

static inline void os_lock_take(os_lock *lock)
{
    pthread_mutex_lock(lock);
}

/* False, at once, if another thread has it. */
static inline bool os_lock_try(os_lock *lock)
{
    return pthread_mutex_trylock(lock) == 0;
}

static inline void os_lock_give(os_lock *lock)
{
    pthread_mutex_unlock(lock);
}

/* Gives up `lock` while it sleeps. It may wake for no reason. */
static inline void os_condition_wait(os_condition *condition, os_lock *lock)
{
    pthread_cond_wait(condition, lock);
}

static inline void os_condition_wake_all(os_condition *condition)
{
    pthread_cond_broadcast(condition);
}
