/* Work in many like units, which the pool's threads and a GPU take from one queue. Between units of their
 * own, the threads keep the GPU's queue full and take in what comes back. A thread waits only when it has
 * none of that to do. */
#pragma once

#include "backend/engine.h"

enum {
    MOST_SENT_RUNS = 8
};

/* Any number of threads may call these at once. */
typedef struct work_kind {
    /* How many units the device can take as one job; 1 or more. */
    hw_status (*most_units)(void *context, const gpu *device, int *out, hw_error *error);
    hw_status (*submit)(void *context, gpu *device, span units, gpu_job **out, hw_error *error);

    /* Checks what the GPU has made of those, and does any rest that only the CPU can. */
    hw_status (*take_in)(void *context, span units, hw_error *error);

    /* Does all of them on the CPU. */
    hw_status (*run)(void *context, span units, hw_error *error);
} work_kind;

typedef struct sent_run {
    span units;
    gpu_job *job;
} sent_run;

typedef struct shared_work {
    hw_engine *engine;
    const work_kind *kind;
    void *context;
    program_set programs;
    int units;
    int lap_units;   /* No job has units on both sides of a multiple of this. */
    int least_units; /* The CPU takes so many at a time. */
    work_pace pace;  /* In units. It may start from that of earlier work. */

    /* The rest start as zeros. */
    runtime *rt;
    os_lock lock; /* Guards all below, and `pace`. */
    int next_unit, units_on_gpu;
    sent_run sent[MOST_SENT_RUNS]; /* The oldest first. */
    int sent_count, sending_count;
    hw_error failure;
} shared_work;

/* Gives the GPU its first share, and returns at once. One of the others must follow. */
void shared_work_begin(shared_work *work);

/* Does the rest, on the pool or with NULL on the calling thread. */
hw_status shared_work_end(shared_work *work, runtime *rt, hw_error *error);

/* Only waits until the GPU writes no more. */
void shared_work_drop(shared_work *work);
