/* `gpu` opens a device at once and gives it everything. `auto` starts on the CPU, opens a device in the
 * background once its own times show that there is enough work to repay that, and gives it up at its first
 * failure. */
#include "backend/gpu_choice.h"

#include "base/error.h"
#include "base/numbers.h"

/* A context and its shaders take a few tenths of a second, which a job that ends sooner would wait for. */
static const double PATIENCE_SECONDS = 0.5;
/* The cells that are to come are judged by at least this share of that. */
static const double LEAST_TIMED_SHARE = 0.04;

static void give_up(hw_engine *engine, const hw_error *problem, bool warns)
{
    os_lock_take(&engine->lock);
    if (!atomic_load(&engine->gpu_failed)) {
        engine->gpu_problem = *problem;
        engine->owes_warning = warns;
        atomic_store(&engine->gpu_failed, true);
    }
    os_lock_give(&engine->lock);
}

static hw_status start_gpu(hw_engine *engine, hw_error *problem)
{
    gpu *device = NULL;
    TRY(gpu_start(engine->rt, &engine->options, &device, problem));
    atomic_store(&engine->gpu, device);
    return HW_OK;
}

static hw_status open_gpu(hw_engine *engine, hw_error *problem)
{
    TRY(start_gpu(engine, problem));
    gpu *device = engine->gpu;
    device->await_opening(device);
    *problem = device->problem;
    return problem->status;
}

hw_status gpu_choice_begin(hw_engine *engine, hw_error *error)
{
    engine->patience_seconds = PATIENCE_SECONDS;
    atomic_store(&engine->gpu_tried, !engine_is_auto(engine) || gpu_is_named(&engine->options));
    if (!gpu_is_named(&engine->options)) {
        return HW_OK;
    }

    hw_error problem;
    runtime_stage(engine->rt, "open device");
    const hw_status status = open_gpu(engine, &problem);
    runtime_stage(engine->rt, NULL);
    if (status == HW_ERROR_GPU && engine_is_auto(engine)) {
        give_up(engine, &problem, false);
        return HW_OK;
    }
    return status == HW_OK ? HW_OK : FAIL(error, status, "%s", problem.message);
}

void engine_expect_cells(hw_engine *engine, int64_t cells)
{
    os_lock_take(&engine->lock);
    engine->cells_to_come = cells;
    os_lock_give(&engine->lock);
}

/* Needs the lock. */
static bool is_long_work(const hw_engine *engine)
{
    const double patience = engine->patience_seconds * runtime_threads(engine->rt);
    const bool knows_speed = engine->cells_made > 0 && engine->cell_seconds >= LEAST_TIMED_SHARE * patience;
    const double to_come =
        knows_speed ? (double)engine->cells_to_come * engine->cell_seconds / (double)engine->cells_made : 0;
    return engine->shareable_seconds + to_come >= patience;
}

void engine_count_passes(hw_engine *engine, const char *name, double seconds, int64_t cells)
{
    runtime_add_detail(engine->rt, name, seconds);
    if (atomic_load(&engine->gpu_tried)) {
        return;
    }
    os_lock_take(&engine->lock);
    engine->shareable_seconds += seconds;
    engine->cell_seconds += cells > 0 ? seconds : 0;
    engine->cells_made += cells;
    engine->cells_to_come = clamp_int64(engine->cells_to_come - cells, 0, INT64_MAX);
    const bool opens = is_long_work(engine) && !atomic_exchange(&engine->gpu_tried, true);
    os_lock_give(&engine->lock);

    hw_error problem;
    if (opens && start_gpu(engine, &problem) != HW_OK) {
        give_up(engine, &problem, false);
    }
}

work_pace engine_pace(hw_engine *engine)
{
    os_lock_take(&engine->lock);
    const work_pace pace = engine->pace;
    os_lock_give(&engine->lock);
    return pace;
}

void engine_keep_pace(hw_engine *engine, work_pace pace)
{
    os_lock_take(&engine->lock);
    engine->pace = (work_pace){pace.by_cpu * 3 / 4, pace.by_gpu * 3 / 4};
    os_lock_give(&engine->lock);
}

bool engine_has_gpu(const hw_engine *engine)
{
    const gpu *device = engine->gpu;
    return device != NULL && device->state != GPU_ABSENT && !atomic_load(&engine->gpu_failed);
}

gpu *gpu_choice_for(hw_engine *engine, program_set programs)
{
    if (!engine_has_gpu(engine)) {
        return NULL;
    }
    gpu *device = engine->gpu;
    return gpu_is_named(&engine->options) || device->is_ready(device, programs) ? device : NULL;
}

bool gpu_choice_falls_back(hw_engine *engine, hw_status status, const hw_error *problem, hw_error *error)
{
    if (status == HW_OK) {
        return atomic_load(&engine->gpu_failed); /* Nothing more is taken from a device that has failed. */
    }
    /* What the CPU could do never fails for a GPU that nobody asked for. */
    if (engine_is_auto(engine) && (status == HW_ERROR_GPU || !gpu_is_named(&engine->options))) {
        give_up(engine, problem, true);
        return true;
    }
    if (error != NULL) {
        *error = *problem;
    }
    return false;
}

hw_backend hw_engine_backend(const hw_engine *engine)
{
    return engine_has_gpu(engine) && engine->gpu->state == GPU_OPEN ? HW_BACKEND_GPU : HW_BACKEND_CPU;
}

const char *hw_engine_fallback_reason(const hw_engine *engine)
{
    if (!engine_is_auto(engine)) {
        return NULL;
    }
    if (atomic_load(&engine->gpu_failed)) {
        return engine->gpu_problem.message;
    }
    const gpu *device = engine->gpu;
    if (device == NULL) {
        return "the work is too small to gain from a GPU";
    }
    const gpu_state state = device->state;
    return state == GPU_OPENING  ? "no GPU has opened yet"
           : state == GPU_ABSENT ? device->problem.message
                                 : NULL;
}
