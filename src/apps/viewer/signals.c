/* The thread that waits for signals. */
#include "signals.h"

#include <GLFW/glfw3.h>
#include <signal.h>
#include <stdatomic.h>

#include "os/thread.h"

/* A signal this soon after the first is an echo, such as `timeout` sends. */
static const double echo_seconds = 0.1;

static sigset_t watched;
static atomic_int caught;
static os_lock lock = OS_LOCK_INIT;
static bool wakes_window; /* Under the lock. */

static void *wait_for_signals(void *unused)
{
    (void)unused;
    double first_seconds = 0;
    for (int number = 0; sigwait(&watched, &number) == 0;) {
        os_lock_take(&lock);
        first_seconds = atomic_exchange(&caught, number) == 0 ? report_seconds() : first_seconds;
        if (wakes_window && report_seconds() - first_seconds < echo_seconds) {
            glfwPostEmptyEvent();
        } else {
            signals_die_if_caught();
        }
        os_lock_give(&lock);
    }
    return NULL;
}

hw_status signals_watch(hw_error *error)
{
    sigemptyset(&watched);
    sigaddset(&watched, SIGINT);
    sigaddset(&watched, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &watched, NULL);

    os_thread thread; /* It lasts as long as the process. */
    return os_thread_start(&thread, 0, wait_for_signals, NULL)
               ? HW_OK
               : report_fail(error, HW_ERROR_MEMORY, "cannot start a thread");
}

void signals_wake_window(bool wakes)
{
    os_lock_take(&lock);
    wakes_window = wakes;
    os_lock_give(&lock);
}

int signals_caught(void)
{
    return caught;
}

void signals_forget(void)
{
    caught = 0;
}

void signals_die_if_caught(void)
{
    if (caught != 0) {
        (void)signal(caught, SIG_DFL);
        pthread_sigmask(SIG_UNBLOCK, &watched, NULL);
        (void)raise(caught);
    }
}
