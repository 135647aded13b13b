/* What long work runs in: a pool of threads, with progress, cancelling, warnings and timers. */
#pragma once

#include <hexworld/engine.h>

#include "base/printf_like.h"

typedef struct runtime runtime;

/* A piece of parallel work. `worker`, below runtime_threads, names scratch space that is the task's alone. */
typedef struct task {
    size_t index;
    int worker;
    hw_error *error;
} task;

typedef hw_status task_function(void *context, task work);

/* `threads` of 0 is all that the process may use; if the system grants fewer, the work takes longer.
 * `observer` may be NULL. runtime_free takes NULL. */
hw_status runtime_create(int threads, const hw_observer *observer, runtime **out, hw_error *error);
void runtime_free(runtime *rt);

/* Runs tasks 0..count-1, started in that order, and waits for them. After a failure or a cancel no more
 * start. A task must not pass `rt` on: with NULL, here and below, work stays on the calling thread. */
hw_status runtime_parallel(runtime *rt, size_t count, task_function *function, void *context,
                           hw_error *error);

/* The same, with workers 0..most_workers-1 only, for tasks whose scratch space is large. */
hw_status runtime_parallel_on(runtime *rt, int most_workers, size_t count, task_function *function,
                              void *context, hw_error *error);

/* Cuts `rows` rows of `cols` cells into bands that are worth a task, and runs `function` on each. */
typedef void band_function(void *context, int first_row, int end_row, int worker);
hw_status runtime_bands(runtime *rt, int rows, int cols, band_function *function, void *context,
                        hw_error *error);

/* Lets tasks finish in order, as when they write one file: blocks until every earlier task of the batch
 * has returned. False if one failed; the task then returns HW_OK, and that failure is reported. */
bool runtime_await_turn(runtime *rt, task work);

int runtime_threads(const runtime *rt);

/* Ends the stage being timed and starts `name`, which is static; NULL starts none. */
void runtime_stage(runtime *rt, const char *name);

/* Adds to a timing that is a part of the stages. Safe in a task. */
void runtime_add_detail(runtime *rt, const char *name, double seconds);

const hw_timing *runtime_timing(const runtime *rt, size_t index);
void runtime_clear_timings(runtime *rt);

/* For long serial loops: reports how much of the stage is done, and fails if the work is cancelled. */
hw_status runtime_progress(runtime *rt, double fraction, hw_error *error);

/* For a stage of many batches: reports `fraction` in place of each batch's own, until it is given 0. */
void runtime_pin_progress(runtime *rt, double fraction);

/* Fails if the work is cancelled; safe in a task. */
hw_status runtime_check_cancel(const runtime *rt, hw_error *error);
void runtime_set_cancelled(runtime *rt, bool cancelled);

/* Tell the observer; not from a task. */
void runtime_warn(const runtime *rt, const char *format, ...) PRINTF_LIKE(2, 3);
void runtime_note(const runtime *rt, const char *format, ...) PRINTF_LIKE(2, 3);
