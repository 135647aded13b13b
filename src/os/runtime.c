/* The thread pool, and the progress and timers of the work that runs on it. */
#include "os/runtime.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "os/machine.h"
#include "os/thread.h"

enum {
    MAX_TIMINGS = 64,
    CELLS_PER_BAND = 8192,
    STACK_BYTES = 2 << 20
};

#define IDLE SIZE_MAX

/* A thread that sleeps takes about this long to get going again, which is longer than most waits of a small
 * job. */
static const double WATCHING_SECONDS = 200e-6;

typedef struct worker {
    runtime *rt;
    os_thread thread;
    size_t running; /* The index of its task, or IDLE. */
} worker;

typedef struct event {
    os_condition condition;
    atomic_uint count;
} event;

struct runtime {
    hw_observer observer;
    atomic_bool cancelled;

    const char *stage;
    double stage_start, pinned_fraction;
    hw_timing timings[MAX_TIMINGS];
    size_t timing_count;

    int thread_count;
    worker *workers; /* Worker 0 is the calling thread. */

    os_lock lock; /* Guards the timings, `running` and all below. */
    event work_posted, task_ended;
    bool closing;
    task_function *function;
    void *context;
    size_t task_count, next_task;
    int most_workers, busy_workers;
    hw_error failure;
};

/* These two need the lock. The second may return for no reason. */
static void announce(event *news)
{
    news->count++;
    os_condition_wake_all(&news->condition);
}

static void await_event(runtime *rt, event *news)
{
    const unsigned seen = news->count;
    os_lock_give(&rt->lock);
    for (const double end = machine_seconds() + WATCHING_SECONDS;
         news->count == seen && machine_seconds() < end;) {
        os_thread_yield();
    }
    os_lock_take(&rt->lock);
    if (news->count == seen) {
        os_condition_wait(&news->condition, &rt->lock);
    }
}

static bool has_task_for(const runtime *rt, int index)
{
    return rt->next_task < rt->task_count && index < rt->most_workers && rt->failure.status == HW_OK;
}

/* Runs tasks until none is left. Called, and returns, with the lock held. */
static void take_tasks(runtime *rt, int index)
{
    while (has_task_for(rt, index)) {
        hw_error error;
        const task work = {.index = rt->next_task++, .worker = index, .error = &error};
        const double fraction = (double)work.index / (double)rt->task_count;
        rt->workers[index].running = work.index;
        rt->busy_workers++;
        os_lock_give(&rt->lock);

        hw_status status =
            index == 0 ? runtime_progress(rt, fraction, &error) : runtime_check_cancel(rt, &error);
        if (status == HW_OK) {
            status = rt->function(rt->context, work);
        }

        os_lock_take(&rt->lock);
        if (status != HW_OK && rt->failure.status == HW_OK) {
            rt->failure = error;
        }
        rt->workers[index].running = IDLE;
        rt->busy_workers--;
        announce(&rt->task_ended);
    }
}

static void *serve(void *argument)
{
    worker *self = argument;
    runtime *rt = self->rt;

    os_lock_take(&rt->lock);
    while (!rt->closing) {
        take_tasks(rt, (int)(self - rt->workers));
        if (!rt->closing) {
            await_event(rt, &rt->work_posted);
        }
    }
    os_lock_give(&rt->lock);
    return NULL;
}

static void start_workers(runtime *rt, int threads)
{
    while (rt->thread_count < threads) {
        worker *next = &rt->workers[rt->thread_count];
        *next = (worker){.rt = rt, .running = IDLE};
        if (!os_thread_start(&next->thread, STACK_BYTES, serve, next)) {
            break;
        }
        rt->thread_count++;
    }
}

hw_status runtime_create(int threads, const hw_observer *observer, runtime **out, hw_error *error)
{
    *out = NULL;
    if (threads < 0 || threads > HW_MAX_THREADS) {
        return FAIL(error, HW_ERROR_ARGUMENT, "threads must be 1 to %d, not %d", HW_MAX_THREADS, threads);
    }
    if (threads == 0) {
        threads = min_int(machine_threads(""), HW_MAX_THREADS);
    }

    runtime *rt = array_new(1, sizeof *rt);
    worker *workers = array_new((size_t)threads, sizeof *workers);
    if (rt == NULL || workers == NULL) {
        free(rt);
        free(workers);
        return FAIL_MEMORY(error, "threads");
    }

    *rt = (runtime){.observer = observer != NULL ? *observer : (hw_observer){0},
                    .thread_count = 1,
                    .workers = workers,
                    .lock = OS_LOCK_INIT,
                    .work_posted = {.condition = OS_CONDITION_INIT},
                    .task_ended = {.condition = OS_CONDITION_INIT}};
    workers[0].running = IDLE;
    start_workers(rt, threads);
    *out = rt;
    return HW_OK;
}

void runtime_free(runtime *rt)
{
    if (rt == NULL) {
        return;
    }

    os_lock_take(&rt->lock);
    rt->closing = true;
    announce(&rt->work_posted);
    os_lock_give(&rt->lock);
    for (int index = 1; index < rt->thread_count; index++) {
        os_thread_join(rt->workers[index].thread);
    }
    free(rt->workers);
    free(rt);
}

hw_status runtime_parallel_on(runtime *rt, int most_workers, size_t count, task_function *function,
                              void *context, hw_error *error)
{
    if (rt == NULL) {
        for (size_t index = 0; index < count; index++) {
            TRY(function(context, (task){.index = index, .error = error}));
        }
        return HW_OK;
    }

    os_lock_take(&rt->lock);
    rt->function = function;
    rt->context = context;
    rt->task_count = count;
    rt->next_task = 0;
    rt->most_workers = max_int(most_workers, 1);
    rt->failure.status = HW_OK;
    if (count > 1) {
        announce(&rt->work_posted);
    }

    take_tasks(rt, 0);
    while (rt->busy_workers > 0) {
        await_event(rt, &rt->task_ended);
    }
    rt->task_count = 0;
    const hw_status status = rt->failure.status;
    if (status != HW_OK && error != NULL) {
        *error = rt->failure;
    }
    os_lock_give(&rt->lock);
    return status;
}

hw_status runtime_parallel(runtime *rt, size_t count, task_function *function, void *context, hw_error *error)
{
    return runtime_parallel_on(rt, HW_MAX_THREADS, count, function, context, error);
}

typedef struct banding {
    band_function *function;
    void *context;
    int rows, band_rows;
} banding;

static hw_status run_band(void *context, task work)
{
    const banding *bands = context;
    const int first_row = (int)work.index * bands->band_rows;
    bands->function(bands->context, first_row, min_int(first_row + bands->band_rows, bands->rows),
                    work.worker);
    return HW_OK;
}

hw_status runtime_bands(runtime *rt, int rows, int cols, band_function *function, void *context,
                        hw_error *error)
{
    /* Enough bands to even out the threads, and few enough that handing them out costs nothing. */
    enum {
        BANDS_PER_THREAD = 64
    };
    const int band_rows =
        max_int(ceil_div(CELLS_PER_BAND, cols), rows / (BANDS_PER_THREAD * runtime_threads(rt)));
    banding bands = {.function = function, .context = context, .rows = rows, .band_rows = band_rows};
    return runtime_parallel(rt, (size_t)ceil_div(rows, band_rows), run_band, &bands, error);
}

static bool earlier_task_runs(const runtime *rt, size_t index)
{
    for (int other = 0; other < rt->thread_count; other++) {
        if (rt->workers[other].running < index) {
            return true;
        }
    }
    return false;
}

bool runtime_await_turn(runtime *rt, task work)
{
    if (rt == NULL) {
        return true;
    }

    os_lock_take(&rt->lock);
    while (earlier_task_runs(rt, work.index)) {
        await_event(rt, &rt->task_ended);
    }
    const bool unbroken = rt->failure.status == HW_OK;
    os_lock_give(&rt->lock);
    return unbroken;
}

int runtime_threads(const runtime *rt)
{
    return rt != NULL ? rt->thread_count : 1;
}

static void add_time(runtime *rt, const char *name, double seconds, bool is_detail)
{
    os_lock_take(&rt->lock);
    size_t index = 0;
    while (index < rt->timing_count && strcmp(rt->timings[index].name, name) != 0) {
        index++;
    }
    if (index == rt->timing_count && index < MAX_TIMINGS) {
        rt->timings[rt->timing_count++] = (hw_timing){.name = name, .is_detail = is_detail};
    }
    if (index < rt->timing_count) {
        rt->timings[index].seconds += seconds;
    }
    os_lock_give(&rt->lock);
}

void runtime_stage(runtime *rt, const char *name)
{
    if (rt == NULL) {
        return;
    }

    const double now = machine_seconds();
    if (rt->stage != NULL) {
        add_time(rt, rt->stage, now - rt->stage_start, false);
    }
    rt->stage = name;
    rt->stage_start = now;
}

void runtime_add_detail(runtime *rt, const char *name, double seconds)
{
    if (rt != NULL) {
        add_time(rt, name, seconds, true);
    }
}

const hw_timing *runtime_timing(const runtime *rt, size_t index)
{
    return index < rt->timing_count ? &rt->timings[index] : NULL;
}

void runtime_clear_timings(runtime *rt)
{
    rt->timing_count = 0;
}

hw_status runtime_progress(runtime *rt, double fraction, hw_error *error)
{
    if (rt != NULL && rt->observer.progress != NULL && rt->stage != NULL) {
        rt->observer.progress(rt->observer.user, rt->stage,
                              rt->pinned_fraction > 0 ? rt->pinned_fraction : fraction);
    }
    return runtime_check_cancel(rt, error);
}

void runtime_pin_progress(runtime *rt, double fraction)
{
    if (rt != NULL) {
        rt->pinned_fraction = fraction;
    }
}

hw_status runtime_check_cancel(const runtime *rt, hw_error *error)
{
    if (rt != NULL && atomic_load(&rt->cancelled)) {
        return FAIL(error, HW_ERROR_CANCELLED, "cancelled");
    }
    return HW_OK;
}

void runtime_set_cancelled(runtime *rt, bool cancelled)
{
    atomic_store(&rt->cancelled, cancelled);
}

PRINTF_LIKE(3, 0)
static void tell(void (*listener)(void *, const char *), void *user, const char *format, va_list arguments)
{
    char message[HW_MESSAGE_SIZE];
    (void)vsnprintf(message, sizeof message, format, arguments);
    listener(user, message);
}

void runtime_warn(const runtime *rt, const char *format, ...)
{
    if (rt != NULL && rt->observer.warning != NULL) {
        va_list arguments;
        va_start(arguments, format);
        tell(rt->observer.warning, rt->observer.user, format, arguments);
        va_end(arguments);
    }
}

void runtime_note(const runtime *rt, const char *format, ...)
{
    if (rt != NULL && rt->observer.note != NULL) {
        va_list arguments;
        va_start(arguments, format);
        tell(rt->observer.note, rt->observer.user, format, arguments);
        va_end(arguments);
    }
}
