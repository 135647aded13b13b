/* The inside of an hw_engine, and the calls that give it work. Each falls back from the GPU to the CPU where
 * `auto` allows. */
#pragma once

#include <hexworld/engine.h>

#include "backend/backend.h"
#include "backend/gpu.h"
#include "backend/share.h"
#include "os/runtime.h"
#include "os/thread.h"

struct hw_engine {
    runtime *rt;
    hw_engine_options options;
    const struct kernels *loops;
    char cpu_name[64];
    bool has_noted_generator;

    int64_t break_even_cells;       /* `auto` opens a GPU for a world of this many. */
    atomic_int_least64_t work_done; /* In passes of one cell, until it does. */
    atomic_bool gpu_tried;
    _Atomic(gpu *) gpu;     /* NULL until one starts to open. */
    atomic_bool gpu_failed; /* `auto` has given it up. */

    os_lock lock; /* Guards all below. */
    hw_error gpu_problem;
    bool owes_warning;
    work_share chains, pictures;
};

/* Says that a world of about this many cells is coming, so that `auto` can open a GPU meanwhile. */
void engine_expect_cells(hw_engine *engine, int64_t cells);

/* Runs a pass over whole planes, on the pool. One caller at a time. */
hw_status engine_run_pass(hw_engine *engine, const pass_request *request, hw_error *error);

/* Runs a chain (see pass.h), and returns when its outputs that are not scratch are on the host. Any number of
 * tasks or other threads may call it at once. With a NULL engine it runs on the CPU. */
hw_status engine_run_chain(hw_engine *engine, const pass_request *passes, size_t count, hw_error *error);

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
