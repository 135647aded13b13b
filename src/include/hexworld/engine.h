/* The engine: the threads and the OpenGL device that do the work, kept from one world to the next.
 *
 * One thread at a time may use an engine, and it need not be the same one each time. Separate engines are
 * independent. A process must not fork while an engine holds a device.
 *
 * A device has a thread of its own, so the caller may have any OpenGL context current, and may call
 * eglTerminate between calls. */
#ifndef HEXWORLD_ENGINE_H
#define HEXWORLD_ENGINE_H

#include <hexworld/status.h>

typedef struct hw_engine hw_engine;

typedef enum hw_backend {
    HW_BACKEND_AUTO = 0, /* The CPU, joined by a hardware GPU once there is enough work for one. */
    HW_BACKEND_GPU = 1,  /* OpenGL, even in software, or an error. */
    HW_BACKEND_CPU = 2
} hw_backend;

#define HW_MAX_THREADS 1024

/* Any function may be NULL. They are called on the thread that called the library. */
typedef struct hw_observer {
    void (*progress)(void *user, const char *stage, double fraction_of_stage);
    void (*warning)(void *user, const char *message);
    void (*note)(void *user, const char *message); /* A fact about an output, such as a heightmap's scale. */
    void *user;
} hw_observer;

/* All zeros is the default. */
typedef struct hw_engine_options {
    hw_backend backend;
    int threads;     /* 0: all that the process may use. */
    bool use_device; /* Open `device` at once, and no other. */
    int device;      /* An index into hw_devices_list's result. */
    hw_observer observer;
    size_t buffer_limit_bytes; /* Keeps each SSBO below the device's own limit; 0: no lower limit. */
    int texture_limit_px;      /* The same for a texture's side. */
    bool time_device;          /* The timings include the device's own, from timer queries. */
} hw_engine_options;

typedef struct hw_device {
    char name[256];
    char version[128];
    bool hardware;
    bool usable;
    char problem[HW_MESSAGE_SIZE]; /* Why it is not usable, and the fix. */
} hw_device;

/* Time spent since the engine was made or hw_engine_clear_timings was called. */
typedef struct hw_timing {
    const char *name; /* Static. */
    double seconds;
    bool is_detail; /* A part of the stages, summed over threads; the others add up to the wall time. */
} hw_timing;

/* Opens each OpenGL device in turn, hardware first, and describes up to `capacity` of them. Fails with
 * HW_ERROR_GPU, the cause and the fix if there is none. */
HW_API hw_status hw_devices_list(hw_device *devices, size_t capacity, size_t *count, hw_error *error);

/* `options` may be NULL. The caller frees `*out` with hw_engine_free, which takes NULL. */
HW_API hw_status hw_engine_create(const hw_engine_options *options, hw_engine **out, hw_error *error);
HW_API void hw_engine_free(hw_engine *engine);

/* HW_BACKEND_GPU if a device is in use now, alone or beside the CPU, else HW_BACKEND_CPU; and its name, which
 * the engine owns. */
HW_API hw_backend hw_engine_backend(const hw_engine *engine);
HW_API const char *hw_engine_renderer(const hw_engine *engine);

/* Why HW_BACKEND_AUTO is on the CPU, in a line that the engine owns; otherwise NULL. */
HW_API const char *hw_engine_fallback_reason(const hw_engine *engine);

/* Makes the call in progress, and each later one until hw_engine_resume, fail with HW_ERROR_CANCELLED.
 * Safe from any thread and from a signal handler. */
HW_API void hw_engine_cancel(hw_engine *engine);
HW_API void hw_engine_resume(hw_engine *engine);

/* The timing at `index`, in order of first use, or NULL past the last. The engine owns it. */
HW_API const hw_timing *hw_engine_timing(const hw_engine *engine, size_t index);

/* The name and the value of the device's counter at `index`, such as "dispatches" or "bytes up". NULL past
 * the last, or if no device has opened. The name is static. */
HW_API const char *hw_engine_counter(const hw_engine *engine, size_t index, uint64_t *value);

/* Clears the counters too. */
HW_API void hw_engine_clear_timings(hw_engine *engine);

#endif
