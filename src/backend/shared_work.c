/* Shares a queue of units between the CPU and a GPU, by how many each has done so far. */
#include "backend/shared_work.h"

#include <limits.h>
#include <string.h>

#include "backend/gpu_choice.h"
#include "base/numbers.h"

enum {
    /* Beside the CPU, a GPU takes what it may hold in this many jobs. */
    JOBS_IN_FLIGHT = 4
};

/* Those down to run_next are called, and return, with the lock held. */

static span next_units(const shared_work *work, int most)
{
    const int lap_end = work->next_unit - work->next_unit % work->lap_units + work->lap_units;
    return (span){work->next_unit, min_int(work->next_unit + most, min_int(lap_end, work->units))};
}

/* Beside the CPU, a GPU may hold the share of what is left that it has done of the work so far, so that both
 * end together. It starts with little, in case it is slow. */
static int units_allowed(const shared_work *work)
{
    if (!engine_is_auto(work->engine)) {
        return INT_MAX;
    }
    const int64_t left = work->units - work->next_unit + work->units_on_gpu;
    const int64_t credit = work->pace.by_gpu + work->least_units;
    return (int)clamp_int64(left * credit / (credit + work->pace.by_cpu), 0, 2 * credit);
}

static void note_failure(shared_work *work, hw_status status, const hw_error *error)
{
    if (status != HW_OK && work->failure.status == HW_OK) {
        work->failure = *error;
    }
}

/* Ends the units, whatever became of them on the GPU, with the lock given back meanwhile. */
static void end_on_gpu(shared_work *work, sent_run run, hw_status status, hw_error *problem)
{
    os_lock_give(&work->lock);
    hw_engine *engine = work->engine;
    if (run.job != NULL) {
        status = engine->gpu->finish(engine->gpu, run.job, problem);
        status = status == HW_OK ? work->kind->take_in(work->context, run.units, problem) : status;
    }
    hw_error error;
    if (gpu_choice_falls_back(engine, status, problem, &error)) {
        status = work->kind->run(work->context, run.units, &error);
    }
    os_lock_take(&work->lock);
    work->units_on_gpu -= run.units.end - run.units.first;
    work->pace.by_gpu += run.units.end - run.units.first;
    note_failure(work, status, &error);
}

/* These three say whether there was such work. */
static bool send_next(shared_work *work)
{
    gpu *device = gpu_choice_for(work->engine, work->programs);
    if (device == NULL || work->next_unit == work->units ||
        work->sent_count + work->sending_count == MOST_SENT_RUNS) {
        return false;
    }
    hw_error problem;
    int most = 1;
    hw_status status = work->kind->most_units(work->context, device, &most, &problem);
    const int allowed = units_allowed(work);
    sent_run run = {next_units(work, min_int(most, max_int(allowed / JOBS_IN_FLIGHT, work->least_units))),
                    NULL};
    if (run.units.end - run.units.first > allowed - work->units_on_gpu) {
        return false;
    }

    work->next_unit = run.units.end;
    work->units_on_gpu += run.units.end - run.units.first;
    work->sending_count++;
    os_lock_give(&work->lock);
    status =
        status == HW_OK ? work->kind->submit(work->context, device, run.units, &run.job, &problem) : status;
    os_lock_take(&work->lock);
    work->sending_count--;
    if (status == HW_OK) {
        work->sent[work->sent_count++] = run;
    } else {
        end_on_gpu(work, run, status, &problem);
    }
    return true;
}

static bool receive_oldest(shared_work *work, bool waits)
{
    if (work->sent_count == 0 || !(waits || work->engine->gpu->has_ended(work->sent[0].job))) {
        return false;
    }
    const sent_run oldest = work->sent[0];
    memmove(work->sent, work->sent + 1, (size_t)--work->sent_count * sizeof *work->sent);
    hw_error problem;
    end_on_gpu(work, oldest, HW_OK, &problem);
    return true;
}

static bool run_next(shared_work *work)
{
    if (!engine_is_auto(work->engine) || work->next_unit == work->units) {
        return false;
    }
    const span units = next_units(work, work->least_units);
    work->next_unit = units.end;
    gpu_count(work->engine->gpu, COUNTER_CPU_JOBS, 1);
    os_lock_give(&work->lock);
    hw_error error;
    const hw_status status = work->kind->run(work->context, units, &error);
    os_lock_take(&work->lock);
    work->pace.by_cpu += units.end - units.first;
    note_failure(work, status, &error);
    return true;
}

/* A thread that finds nothing to do may leave, since one that is sending will take in its own job. */
static hw_status serve(void *context, task turn)
{
    shared_work *work = context;
    os_lock_take(&work->lock);
    while (work->failure.status == HW_OK &&
           (send_next(work) || receive_oldest(work, false) || run_next(work) || receive_oldest(work, true))) {
        const double done = (double)(work->next_unit - work->units_on_gpu) / work->units;
        os_lock_give(&work->lock);
        hw_error error;
        const hw_status status = turn.worker == 0 ? runtime_progress(work->rt, done, &error)
                                                  : runtime_check_cancel(work->rt, &error);
        os_lock_take(&work->lock);
        note_failure(work, status, &error);
    }
    const hw_status status = work->failure.status;
    *turn.error = work->failure;
    os_lock_give(&work->lock);
    return status;
}

void shared_work_begin(shared_work *work)
{
    work->lock = (os_lock)OS_LOCK_INIT;
    os_lock_take(&work->lock);
    while (work->failure.status == HW_OK && send_next(work)) {
    }
    os_lock_give(&work->lock);
}

hw_status shared_work_end(shared_work *work, runtime *rt, hw_error *error)
{
    work->rt = rt;
    const hw_status status = runtime_parallel(rt, (size_t)runtime_threads(rt), serve, work, error);
    shared_work_drop(work);
    return status;
}

void shared_work_drop(shared_work *work)
{
    for (int index = 0; index < work->sent_count; index++) {
        (void)work->engine->gpu->finish(work->engine->gpu, work->sent[index].job, NULL);
    }
    work->sent_count = 0;
}
