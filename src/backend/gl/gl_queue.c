/* The device's thread, and the queue of jobs that it serves in order. */
#include "backend/gl/gl_device.h"

enum {
    /* How long a new job may go unnoticed while the thread waits for an old one. */
    FENCE_WAIT_NANOSECONDS = 250 * 1000
};

void gl_submit(gl_device *device, gl_job *job)
{
    gpu_count(&device->base, COUNTER_GPU_JOBS, 1);
    os_lock_take(&device->lock);
    job->serial = ++device->last_serial;
    *(device->first_waiting == NULL ? &device->first_waiting : &device->last_waiting->next) = job;
    device->last_waiting = job;
    os_condition_wake_all(&device->work_posted);
    os_lock_give(&device->lock);
}

hw_status gl_await(gl_device *device, gl_job *job, hw_error *error)
{
    os_lock_take(&device->lock);
    while (!job->has_ended) {
        os_condition_wait(&device->job_ended, &device->lock);
    }
    os_lock_give(&device->lock);
    if (job->outcome.status != HW_OK && error != NULL) {
        *error = job->outcome;
    }
    return job->outcome.status;
}

/* Each step below is called, and returns, with the lock held. */

static void end_job(gl_device *device, gl_job *job)
{
    if (device->failure.status != HW_OK) {
        job->outcome = device->failure;
    }
    job->has_ended = true;
    os_condition_wake_all(&device->job_ended);
}

/* Whether the context can take work. One that the host's eglTerminate has ended is replaced. */
static bool is_sound(gl_device *device)
{
    if (device->failure.status == HW_OK && device->busy_slots == 0 &&
        (device->context.handle == EGL_NO_CONTEXT || context_is_terminated(&device->context))) {
        (void)gl_reopen(device, &device->failure);
    }
    return device->failure.status == HW_OK;
}

static void issue_next(gl_device *device)
{
    gl_job *job = device->first_waiting;
    device->first_waiting = job->next;
    os_lock_give(&device->lock);

    gl_slot *slot = &device->objects.ring[(device->oldest_slot + device->busy_slots) % RING_SLOTS];
    const bool is_issued = is_sound(device) && gl_slot_issue(device, slot, job, &device->failure) == HW_OK;

    os_lock_take(&device->lock);
    if (is_issued) {
        device->busy_slots++;
    } else {
        end_job(device, job);
    }
}

static bool collect_oldest(gl_device *device, uint64_t nanoseconds)
{
    gl_slot *slot = &device->objects.ring[device->oldest_slot];
    os_lock_give(&device->lock);
    const bool has_ended =
        device->failure.status != HW_OK || gl_slot_collect(device, slot, nanoseconds, &device->failure);
    os_lock_take(&device->lock);

    if (has_ended) {
        device->oldest_slot = (device->oldest_slot + 1) % RING_SLOTS;
        device->busy_slots--;
        gpu_count(&device->base, COUNTER_IDLE_WAITS,
                  device->busy_slots == 0 && device->first_waiting == NULL);
        end_job(device, slot->job);
    }
    return has_ended;
}

/* After a failure the context is closed, and the next job opens a new one. */
static void rest(gl_device *device)
{
    device->should_rest = false;
    os_lock_give(&device->lock);
    if (device->failure.status != HW_OK) {
        context_close(&device->context);
        device->failure.status = HW_OK;
    }
    os_lock_take(&device->lock);
}

/* A program that fails to build counts as built, so that a job comes and is told why. */
static void build_program(gl_device *device, int program)
{
    os_lock_give(&device->lock);
    if (is_sound(device)) {
        (void)gl_use_program(device, program, &device->failure);
    }
    device->built_programs |= PROGRAM_BIT(program);
    os_lock_take(&device->lock);
}

static void take_step(gl_device *device)
{
    const program_set unbuilt = device->wanted_programs & ~device->built_programs;
    if (device->should_rest && device->busy_slots == 0) {
        rest(device);
    } else if (device->first_waiting != NULL && device->busy_slots < RING_SLOTS) {
        /* Software does a job as it is issued, which would hold up the results of the one before. */
        if (device->is_hardware || device->busy_slots == 0 ||
            !collect_oldest(device, FENCE_WAIT_NANOSECONDS)) {
            issue_next(device);
        }
    } else if (device->busy_slots > 0) {
        (void)collect_oldest(device, FENCE_WAIT_NANOSECONDS);
    } else if (unbuilt != 0) {
        build_program(device, __builtin_ctzll(unbuilt));
    } else {
        os_condition_wait(&device->work_posted, &device->lock);
    }
}

void *gl_serve(void *argument)
{
    gl_device *device = argument;
    hw_error problem;
    const bool is_open = gl_open_best(device, &problem) == HW_OK;
    if (!is_open) {
        device->base.problem = problem;
    }

    os_lock_take(&device->lock);
    device->base.state = is_open ? GPU_OPEN : GPU_ABSENT;
    os_condition_wake_all(&device->job_ended);
    while (is_open && !device->should_close) {
        take_step(device);
    }
    os_lock_give(&device->lock);
    context_close(&device->context);
    return NULL;
}
