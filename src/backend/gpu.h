/* A GPU as the engine sees it: a queue of work, served by a thread of its own. Any number of threads may call
 * its functions at once. A job that ends well has run, and HW_ERROR_GPU leaves the outputs undefined. */
#pragma once

#include <stdatomic.h>

#include "backend/pass_chain.h"
#include "backend/sprite_grid.h"
#include "os/runtime.h"

/* Each pass is a program, by its id. These follow. */
enum {
    PROGRAM_INDEXED_PICTURE = PASS_COUNT,
    PROGRAM_RGBA_PICTURE,
    PROGRAM_COUNT
};

/* A bit for each program. */
typedef uint64_t program_set;
#define PROGRAM_BIT(program) ((program_set)1 << (program))

/* Those of any chain that refines. */
#define PROGRAM_OF_PASS(name) | PROGRAM_BIT(PASS_##name)
#define REFINING_PROGRAMS                                                                                    \
    (PROGRAM_BIT(PASS_unpack) EACH_LEVEL_PASS(PROGRAM_OF_PASS) EACH_CELL_PASS(PROGRAM_OF_PASS))

static inline int picture_program(const atlas *sprites)
{
    return sprites->pixel_bytes == 1 ? PROGRAM_INDEXED_PICTURE : PROGRAM_RGBA_PICTURE;
}

/* hw_engine_counter names them. */
typedef enum gpu_counter {
    COUNTER_GPU_JOBS,
    COUNTER_CPU_JOBS,
    COUNTER_DISPATCHES,
    COUNTER_DRAWS,
    COUNTER_BLOCKING_CALLS,
    COUNTER_IDLE_WAITS,
    COUNTER_BUFFERS_MADE,
    COUNTER_BYTES_UP,
    COUNTER_BYTES_DOWN,
    COUNTER_COUNT
} gpu_counter;

typedef enum gpu_state {
    GPU_OPENING,
    GPU_OPEN,  /* `name` is set. */
    GPU_ABSENT /* `problem` is set. */
} gpu_state;

/* Some rows of a pass, or a chain, on the way through the queue. */
typedef struct gl_job gpu_job;

typedef struct gpu gpu;
struct gpu {
    _Atomic gpu_state state;
    char name[256];
    hw_error problem;
    atomic_uint_least64_t counters[COUNTER_COUNT];

    void (*await_opening)(gpu *self);

    /* Whether work for these programs would start without a wait for the device to open or to compile. If
     * not, it gets ready meanwhile. */
    bool (*is_ready)(gpu *self, program_set programs);

    /* The rest are for an open device. */
    hw_status (*most_band_rows)(const gpu *self, int cols, int *rows, hw_error *error);
    size_t (*most_plane_bytes)(const gpu *self);

    /* Each returns at once. The job borrows the request or the chain until it is finished. */
    hw_status (*submit_band)(gpu *self, const pass_request *request, span rows, gpu_job **out,
                             hw_error *error);
    hw_status (*submit_chain)(gpu *self, const pass_chain *chain, gpu_job **out, hw_error *error);
    bool (*has_ended)(const gpu_job *job);

    /* Waits until the job's outputs are on the host, and frees it. */
    hw_status (*finish)(gpu *self, gpu_job *job, hw_error *error);

    /* It checks a sample of the pixels too. */
    hw_status (*composite)(gpu *self, const sprite_grid *view, hw_rect rect, uint8_t *pixels, size_t stride,
                           hw_error *error);

    /* Drops any copy of an atlas that is about to be freed. */
    void (*forget_atlas)(gpu *self, const atlas *sprites);

    /* Between public calls: lets a device that failed be opened anew. */
    void (*rest)(gpu *self);

    /* No work may be queued. */
    void (*destroy)(gpu *self);
};

/* Whether the user asked for a GPU. It is then opened at once, and may be software. */
static inline bool gpu_is_named(const hw_engine_options *options)
{
    return options->backend == HW_BACKEND_GPU || options->use_device;
}

/* Starts to open the device that `options` ask for, and returns at once. It borrows `rt`, for timings. */
hw_status gpu_start(runtime *rt, const hw_engine_options *options, gpu **out, hw_error *error);

static inline void gpu_count(gpu *self, gpu_counter counter, size_t amount)
{
    atomic_fetch_add_explicit(&self->counters[counter], amount, memory_order_relaxed);
}
