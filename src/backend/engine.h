/* The inside of an hw_engine, and the calls that give it work. Each falls back from the GPU to the CPU where
 * `auto` allows. */
#pragma once

#include <hexworld/engine.h>

#include "backend/backend.h"
#include "backend/gpu.h"
#include "backend/share.h"
#include "os/runtime.h"
#include "os/thread.h"

/* How much of some shared work each side has done. */
typedef struct work_pace {
    int64_t by_cpu, by_gpu;
} work_pace;

struct hw_engine {
    runtime *rt;
    hw_engine_options options;
    const struct kernels *loops;
    char cpu_name[64];
    bool has_noted_generator;

    double patience_seconds; /* `auto` opens a GPU for work that takes the CPU longer. */
    atomic_bool gpu_tried;
    _Atomic(gpu *) gpu;     /* NULL until one starts to open. */
    atomic_bool gpu_failed; /* `auto` has given it up. */

    os_lock lock; /* Guards all below. */
    hw_error gpu_problem;
    bool owes_warning;
    work_share chains, pictures;
    work_pace pace;

    /* Until a GPU is tried: the time of all work that one could take, over all threads; that part of it which
     * made cells, and how many; and the cells that are still to come. */
    double shareable_seconds, cell_seconds;
    int64_t cells_made, cells_to_come;
};

/* Says that about this many cells are coming, so that `auto` can tell from the first how long they will take.
 */
void engine_expect_cells(hw_engine *engine, int64_t cells);

/* Adds to the timing `name`, for work of the CPU's that a GPU could have done, and which made `cells`. Safe
 * in a task. */
void engine_count_passes(hw_engine *engine, const char *name, double seconds, int64_t cells);

/* Whether a GPU is open or opening, and has not been given up. */
bool engine_has_gpu(const hw_engine *engine);

/* For work that goes on from earlier work of its kind. Older counts weigh less. */
work_pace engine_pace(hw_engine *engine);
void engine_keep_pace(hw_engine *engine, work_pace pace);

/* Runs a pass over whole planes, on the pool. One caller at a time. */
hw_status engine_run_pass(hw_engine *engine, const pass_request *request, hw_error *error);

/* Each runs a finished chain, and returns when it has delivered. Any number of threads may call them at once,
 * and the engine may be NULL. The first takes a chain as sample_chain does, which may go to a GPU. */
hw_status engine_run_chain(hw_engine *engine, const pass_chain *chain, hw_error *error);
hw_status engine_run_on_cpu(hw_engine *engine, const pass_chain *chain, int64_t cells, hw_error *error);

/* Sets every pixel of `rect`, in the atlas's format. Any number of threads may call it at once. */
hw_status engine_composite(hw_engine *engine, const sprite_grid *view, hw_rect rect, uint8_t *pixels,
                           size_t stride, hw_error *error);

/* How much picture it would like to composite at a time; 0 for any. */
size_t engine_strip_bytes(const hw_engine *engine);

/* Drops any copy of an atlas that is about to be freed. */
void engine_forget_atlas(hw_engine *engine, const atlas *sprites);

/* Ends a public call that may have used the GPU: stops its timer, warns of any fallback, and returns
 * `status`. */
hw_status engine_finish(hw_engine *engine, hw_status status);
