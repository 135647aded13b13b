/* The inside of the OpenGL backend. One thread owns the context for its life, so what other threads have
 * current never matters. They submit jobs; it issues each into a slot of a ring, behind a fence, and copies
 * the results to the host when the fence has passed. */
#pragma once

#include "backend/gl/egl.h"
#include "backend/gpu.h"
#include "os/thread.h"

enum {
    RING_SLOTS = 4,
    MOST_JOB_PLANES = MOST_CHAIN_PASSES /* That the host sends. */
};

typedef struct gl_device gl_device;
typedef struct gl_slot gl_slot;

/* The first member of each kind of job. */
typedef struct gl_job {
    const char *doing;  /* For an error. */
    const char *timing; /* The name of its time on the device. */

    /* On the device's thread: gives OpenGL the commands, and says in `slot` what comes back. */
    hw_status (*issue)(gl_device *device, gl_slot *slot, const struct gl_job *job, hw_error *error);

    struct gl_job *next;
    uint64_t serial;
    hw_error outcome;
    atomic_bool has_ended;
} gl_job;

/* A buffer that is made once, and again only to grow. */
typedef struct gl_buffer {
    GLuint name;
    size_t size;
} gl_buffer;

/* Likewise an array of textures of words. */
typedef struct gl_texture {
    int cols, rows, layers;
    GLuint name;
} gl_texture;

/* Rows of a slot's results, and where on the host they go. */
typedef struct gl_delivery {
    size_t from, from_stride;
    uint8_t *to;
    size_t to_stride, row_bytes, rows;
} gl_delivery;

/* What a job uses until it ends. No other touches it meanwhile, so a driver has no reason to stall. */
struct gl_slot {
    gl_job *job;
    GLsync fence;
    GLuint timer;
    double start_seconds;

    gl_buffer planes[MOST_JOB_PLANES], tuning_block, dispatch_blocks;
    tuning loaded_tuning;
    gl_texture stamps, bins;

    gl_buffer results;
    size_t result_bytes;
    gl_delivery deliveries[MOST_DELIVERIES];
    int delivery_count;

    /* A word of the results that the shaders write, and that differs for every job: a device that skipped the
     * work, or left the last job's results, cannot have it. */
    size_t receipt_at;
    uint32_t receipt;
};

/* All that dies with a context. Each is made on first use. */
typedef struct gl_objects {
    GLuint programs[PROGRAM_COUNT];
    gl_slot ring[RING_SLOTS];

    gl_buffer stores[MOST_CHAIN_PLANES];
    gl_buffer group_counter, spare;
    uint32_t groups_dispatched;

    GLuint framebuffer, vertex_array, target, atlas_pages;
    int target_w, target_h, page_bits;
} gl_objects;

struct gl_device {
    gpu base;
    runtime *rt;
    hw_engine_options options;
    os_thread thread;

    /* Set when it opens. Tests change them. */
    size_t buffer_limit;
    int texture_limit, band_cells;
    double patience_seconds; /* For one job. */
    bool poison;             /* Memory holds rubbish before it is written, as on a real GPU. */

    _Atomic(const atlas *) loaded_atlas;
    _Atomic program_set wanted_programs, built_programs;

    /* The device's thread alone uses these. */
    egl_library egl;
    int index;
    bool is_hardware;
    gl_context context;
    gl_objects objects;
    int oldest_slot, busy_slots;
    double last_end_seconds;
    hw_error failure; /* Every job ends with it, until the device has rested. */

    os_lock lock; /* Guards all below. */
    os_condition work_posted, job_ended;
    gl_job *first_waiting, *last_waiting;
    uint64_t last_serial;
    bool should_rest, should_close;
};

/* gl_open.c, on the device's thread. */

/* Opens the first usable device that the options allow. */
hw_status gl_open_best(gl_device *device, hw_error *error);

/* Opens the same one in a new context. */
hw_status gl_reopen(gl_device *device, hw_error *error);

/* gl_queue.c */

/* The device's thread. */
void *gl_serve(void *argument);

/* From any other. A job that was submitted must be awaited. */
void gl_submit(gl_device *device, gl_job *job);
hw_status gl_await(gl_device *device, gl_job *job, hw_error *error);

/* gl_slot.c, on the device's thread. */

/* Issues a job into a free slot, and fences it. */
hw_status gl_slot_issue(gl_device *device, gl_slot *slot, gl_job *job, hw_error *error);

/* Each job calls it once, when its programs are built and its own commands begin. */
void gl_slot_start_timer(gl_device *device, gl_slot *slot);

/* Waits up to `nanoseconds` for its job. True if there is nothing more to wait for; `error` then says how it
 * ended, and if well, its results are on the host. */
bool gl_slot_collect(gl_device *device, gl_slot *slot, uint64_t nanoseconds, hw_error *error);

/* Makes a buffer hold at least `bytes`, and binds it to GL_COPY_WRITE_BUFFER. */
void gl_fit_buffer(gl_device *device, gl_buffer *buffer, size_t bytes, GLenum usage);

/* Fits a buffer to `bytes`, and sends them. */
void gl_upload(gl_device *device, gl_buffer *buffer, const void *from, size_t bytes);

void gl_copy(gl_device *device, const gl_buffer *from, size_t from_at, const gl_buffer *to, size_t to_at,
             size_t bytes);

/* gl_program.c, on the device's thread. */

/* Builds a program from embedded shaders: a compute shader, or a vertex and a fragment shader. `defines`
 * goes after the #version line. */
hw_status gl_build_program(gl_device *device, const char *first, const char *second, const char *defines,
                           GLuint *out, hw_error *error);

/* Builds one of gpu.h's programs if need be, and makes it current. */
hw_status gl_use_program(gl_device *device, int program, hw_error *error);

/* gl_band.c, gl_chain.c and gl_composite.c: as in gpu.h. */

hw_status gl_most_band_rows(const gpu *self, int cols, int *rows, hw_error *error);
hw_status gl_submit_band(gpu *self, const pass_request *request, span rows, gpu_job **out, hw_error *error);
hw_status gl_submit_chain(gpu *self, const pass_chain *chain, gpu_job **out, hw_error *error);
hw_status gl_composite(gpu *self, const sprite_grid *view, hw_rect rect, uint8_t *pixels, size_t stride,
                       hw_error *error);
