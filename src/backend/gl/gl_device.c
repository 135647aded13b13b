/* Starts and stops a device's thread. */
#include "backend/gl/gl_device.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"

static void await_opening(gpu *self)
{
    gl_device *device = (gl_device *)self;
    os_lock_take(&device->lock);
    while (self->state == GPU_OPENING) {
        os_condition_wait(&device->job_ended, &device->lock);
    }
    os_lock_give(&device->lock);
}

/* Sets `flag`, unless it is NULL, and wakes the device's thread. */
static void tell_thread(gl_device *device, bool *flag)
{
    os_lock_take(&device->lock);
    if (flag != NULL) {
        *flag = true;
    }
    os_condition_wake_all(&device->work_posted);
    os_lock_give(&device->lock);
}

/* Any program that is still to be built would hold up the queue, not only these. */
static bool is_ready(gpu *self, program_set programs)
{
    gl_device *device = (gl_device *)self;
    const program_set wanted = atomic_fetch_or(&device->wanted_programs, programs);
    if ((programs & ~wanted) != 0) {
        tell_thread(device, NULL);
    }
    return self->state == GPU_OPEN && ((wanted | programs) & ~device->built_programs) == 0;
}

static size_t most_plane_bytes(const gpu *self)
{
    return ((const gl_device *)self)->buffer_limit;
}

static bool has_ended(const gpu_job *job)
{
    return job->has_ended;
}

static hw_status finish(gpu *self, gpu_job *job, hw_error *error)
{
    const hw_status status = gl_await((gl_device *)self, job, error);
    free(job);
    return status;
}

static void forget_atlas(gpu *self, const atlas *sprites)
{
    (void)atomic_compare_exchange_strong(&((gl_device *)self)->loaded_atlas, &sprites, NULL);
}

static void rest(gpu *self)
{
    gl_device *device = (gl_device *)self;
    tell_thread(device, &device->should_rest);
}

static void destroy(gpu *self)
{
    gl_device *device = (gl_device *)self;
    tell_thread(device, &device->should_close);
    os_thread_join(device->thread);
    free(device);
}

hw_status gpu_start(runtime *rt, const hw_engine_options *options, gpu **out, hw_error *error)
{
    *out = NULL;
    gl_device *device = array_new(1, sizeof *device);
    if (device == NULL) {
        return FAIL_MEMORY(error, "the OpenGL backend");
    }
    device->base = (gpu){.state = GPU_OPENING,
                         .await_opening = await_opening,
                         .is_ready = is_ready,
                         .most_band_rows = gl_most_band_rows,
                         .most_plane_bytes = most_plane_bytes,
                         .submit_band = gl_submit_band,
                         .submit_chain = gl_submit_chain,
                         .has_ended = has_ended,
                         .finish = finish,
                         .composite = gl_composite,
                         .forget_atlas = forget_atlas,
                         .rest = rest,
                         .destroy = destroy};
    device->rt = rt;
    device->options = *options;
    device->lock = (os_lock)OS_LOCK_INIT;
    device->work_posted = (os_condition)OS_CONDITION_INIT;
    device->job_ended = (os_condition)OS_CONDITION_INIT;

    if (!os_thread_start(&device->thread, 0, gl_serve, device)) {
        free(device);
        return FAIL(error, HW_ERROR_GPU, "cannot start a thread for the GPU; use --backend cpu");
    }
    *out = &device->base;
    return HW_OK;
}
