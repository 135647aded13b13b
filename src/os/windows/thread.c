/* Threads, locks and conditions, from Windows itself, so that a program needs no DLL beside it. */
#include "os/thread.h"

#include <process.h>
#include <stdlib.h>
#include <windows.h>

_Static_assert(sizeof(os_lock) == sizeof(SRWLOCK), "os_lock stands for SRWLOCK");
_Static_assert(sizeof(os_condition) == sizeof(CONDITION_VARIABLE), "os_condition is CONDITION_VARIABLE");

typedef struct errand {
    void *(*function)(void *);
    void *argument;
} errand;

static unsigned __stdcall run_errand(void *given)
{
    const errand work = *(errand *)given;
    free(given);
    (void)work.function(work.argument);
    return 0;
}

bool os_thread_start(os_thread *thread, size_t stack_bytes, void *(*function)(void *), void *argument)
{
    errand *work = malloc(sizeof *work);
    if (work == NULL) {
        return false;
    }
    *work = (errand){function, argument};

    const uintptr_t handle = _beginthreadex(NULL, (unsigned)stack_bytes, run_errand, work,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (handle == 0) {
        free(work);
        return false;
    }
    *thread = (HANDLE)handle;
    return true;
}

void os_thread_join(os_thread thread)
{
    (void)WaitForSingleObject(thread, INFINITE);
    (void)CloseHandle(thread);
}

void os_thread_yield(void)
{
    (void)SwitchToThread();
}

void os_lock_take(os_lock *lock)
{
    AcquireSRWLockExclusive((SRWLOCK *)lock);
}

void os_lock_give(os_lock *lock)
{
    ReleaseSRWLockExclusive((SRWLOCK *)lock);
}

bool os_lock_try(os_lock *lock)
{
    return TryAcquireSRWLockExclusive((SRWLOCK *)lock);
}

void os_condition_wait(os_condition *condition, os_lock *lock)
{
    (void)SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)lock, INFINITE, 0);
}

void os_condition_wake_all(os_condition *condition)
{
    WakeAllConditionVariable((CONDITION_VARIABLE *)condition);
}
