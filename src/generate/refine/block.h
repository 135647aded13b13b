/* Makes the cells of one window: its passes, and then what is left for the CPU. */
#pragma once

#include "backend/pass_chain.h"
#include "generate/refine/refiner.h"

/* A window that is being made. */
typedef struct block_job {
    const refiner *source;
    hw_engine *engine; /* It is told where the time goes. May be NULL. */
    cell_window cells;
    uint8_t *owners; /* With the rows of `cells`, if they have planes that the nodes dress. */
} block_job;

/* The caller frees `out->owners`. */
hw_status block_job_create(const refiner *source, hw_engine *engine, const cell_window *cells, block_job *out,
                           hw_error *error);

/* It borrows from `whole`. */
block_job block_job_part(const block_job *whole, hw_region region);

/* The chain that delivers its planes. The caller frees `*out`, even after a failure. */
hw_status block_chain(const block_job *job, pass_chain **out, hw_error *error);

/* Runs such a chain on the CPU. */
hw_status block_run_passes(const block_job *job, hw_error *error);

/* Follows the passes, with the dice. */
hw_status block_finish(const block_job *job, hw_error *error);

/* Does all of that on the CPU, in parts that suit its cache. */
hw_status block_make(const block_job *job, hw_error *error);
