/* Sends chains and pictures to the CPU or the GPU. Each holds up the thread that asks for it. */
#include "backend/cpu/kernels.h"
#include "backend/gpu_choice.h"
#include "backend/sample.h"
#include "base/error.h"
#include "base/numbers.h"
#include "os/machine.h"

enum {
    /* Each strip costs a round trip to a GPU, so it takes larger ones than the CPU's cache would; but a
     * picture of the default size must still have a strip for each of many threads. */
    MOST_GPU_STRIP_BYTES = 2 << 20,
    GPU_STRIP_BYTES_OF_ALL_THREADS = 8 << 20
};

typedef struct turn {
    gpu *device;      /* NULL for the CPU. */
    work_share *kind; /* NULL unless the CPU and the GPU share the work. */
    int place;
    int64_t work;
    double start;
} turn;

static turn begin_turn(hw_engine *engine, work_share *kind, program_set programs, int64_t work)
{
    turn taken = {.device = gpu_choice_for(engine, programs), .work = work, .start = machine_seconds()};
    if (taken.device == NULL || !engine_is_auto(engine)) {
        return taken;
    }

    os_lock_take(&engine->lock);
    taken.kind = kind;
    taken.place = share_begin(kind);
    os_lock_give(&engine->lock);
    if (taken.place == 0) {
        gpu_count(taken.device, COUNTER_CPU_JOBS, 1);
        taken.device = NULL;
    }
    return taken;
}

static hw_status end_turn(hw_engine *engine, const turn *taken, hw_status status)
{
    if (taken->kind != NULL) {
        os_lock_take(&engine->lock);
        share_end(taken->kind, taken->place, (double)taken->work, machine_seconds() - taken->start);
        os_lock_give(&engine->lock);
    }
    return status;
}

hw_status engine_run_on_cpu(hw_engine *engine, const pass_chain *chain, int64_t cells, hw_error *error)
{
    double seconds = 0;
    const double start = machine_seconds();
    TRY(cpu_run_chain(engine != NULL ? engine->loops : kernels_supported(0), chain, EVERY_ROW, &seconds,
                      error));
    if (engine != NULL) {
        runtime_add_detail(engine->rt, "delivery", machine_seconds() - start - seconds);
        engine_count_passes(engine, "passes", seconds, cells);
    }
    return HW_OK;
}

static hw_status run_on_gpu(gpu *device, const pass_chain *chain, hw_error *error)
{
    gpu_job *job = NULL;
    TRY(device->submit_chain(device, chain, &job, error));
    TRY(device->finish(device, job, error));
    return sample_chain(chain, error);
}

hw_status engine_run_chain(hw_engine *engine, const pass_chain *chain, hw_error *error)
{
    if (engine == NULL) {
        return engine_run_on_cpu(NULL, chain, 0, error);
    }

    program_set programs = 0;
    int64_t work = 0;
    for (const pass_request *pass = chain->passes; pass < chain->passes + chain->count; pass++) {
        programs |= PROGRAM_BIT(pass->id);
        work += (int64_t)pass->window.rows * pass->window.cols;
    }
    const turn taken = begin_turn(engine, &engine->chains, programs, work);
    if (taken.device != NULL) {
        hw_error problem;
        const hw_status status = run_on_gpu(taken.device, chain, &problem);
        if (!gpu_choice_falls_back(engine, status, &problem, error)) {
            return end_turn(engine, &taken, status);
        }
    }
    return end_turn(engine, &taken, engine_run_on_cpu(engine, chain, 0, error));
}

hw_status engine_composite(hw_engine *engine, const sprite_grid *view, hw_rect rect, uint8_t *pixels,
                           size_t stride, hw_error *error)
{
    const turn taken = begin_turn(engine, &engine->pictures, PROGRAM_BIT(picture_program(view->sprites)),
                                  (int64_t)rect.width * rect.height);
    if (taken.device != NULL) {
        hw_error problem;
        const hw_status status = taken.device->composite(taken.device, view, rect, pixels, stride, &problem);
        if (!gpu_choice_falls_back(engine, status, &problem, error)) {
            return end_turn(engine, &taken, status);
        }
    }
    cpu_composite(engine->loops, view, rect, pixels, stride);
    engine_count_passes(engine, "composite", machine_seconds() - taken.start, 0);
    return end_turn(engine, &taken, HW_OK);
}

size_t engine_strip_bytes(const hw_engine *engine)
{
    const size_t even_share = GPU_STRIP_BYTES_OF_ALL_THREADS / (size_t)runtime_threads(engine->rt);
    return engine->options.backend == HW_BACKEND_GPU ? min_size(even_share, MOST_GPU_STRIP_BYTES) : 0;
}

void engine_forget_atlas(hw_engine *engine, const atlas *sprites)
{
    gpu *device = engine->gpu;
    if (device != NULL) {
        device->forget_atlas(device, sprites);
    }
}
