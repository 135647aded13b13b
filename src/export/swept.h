/* Outputs that take the world band by band, so that all of them share one pass over a sparse world. */
#pragma once

#include "export/export.h"
#include "world/sweep.h"

typedef struct swept_output {
    /* Is shown at least the cells of `needs`, and perhaps more. All zeros there is the whole world. */
    band_reader reader;
    hw_region needs;

    /* Each takes the reader's context. `destroy` is called whatever happened, unless it is NULL. */
    hw_status (*finish)(void *context, hw_error *error);
    void (*destroy)(void *context);
} swept_output;

/* Fills in `out`, which starts as all zeros, and sets `destroy` before anything can fail. It may borrow
 * `job`. */
typedef hw_status export_start(const export_job *job, swept_output *out, hw_error *error);

export_start start_digest;
export_start start_npy;
export_start start_relief;
export_start start_world;

/* Starts each output, sweeps the world once, and finishes them. */
hw_status export_swept(const export_job *job, export_start *const *starts, size_t count, hw_error *error);
