/* Shares a large window between the CPU and a GPU. It is cut into strips, and those into columns a block
 * wide. The CPU takes one column at a time, and the GPU a run of them as one chain. */
#include "generate/refine/order.h"

#include <stdlib.h>

#include "backend/sample.h"
#include "backend/shared_work.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/xxh3.h"
#include "generate/refine/block.h"
#include "os/machine.h"

enum {
    /* A pass over this many takes a weak GPU tens of milliseconds, far from its watchdog. */
    MOST_JOB_CELLS = 1 << 21,
    USUAL_STRIP_ROWS = 512,
    FEWEST_STRIP_ROWS = 16,
    /* The most by which a chain's windows pass what it delivers. */
    MARGIN_ROWS = 32,
    MARGIN_COLS = 48,
    SAMPLE_ROWS = 4,
    SAMPLE_COLS = 32
};

typedef struct refiner_job {
    cell_order base;
    block_job whole;
    int strip_rows;
    shared_work work;
    pass_chain *chains[]; /* Each that the GPU has, by its first unit. */
} refiner_job;

static int64_t most_window_cells(const gpu *device)
{
    return (int64_t)(device->most_plane_bytes(device) / sizeof(uint32_t));
}

static block_job part_for(const refiner_job *job, span units)
{
    const hw_region all = job->whole.cells.region;
    const int lap = job->work.lap_units;
    const hw_region run = {all.row + units.first / lap * job->strip_rows,
                           all.col + units.first % lap * SOURCE_BLOCK_SIDE, job->strip_rows,
                           (units.end - units.first) * SOURCE_BLOCK_SIDE};
    return block_job_part(&job->whole, region_overlap(run, all));
}

static hw_status most_columns(void *context, const gpu *device, int *out, hw_error *error)
{
    (void)error;
    const refiner_job *job = context;
    const int64_t cols = most_window_cells(device) / (job->strip_rows + MARGIN_ROWS) - MARGIN_COLS;
    *out = max_int((int)clamp_int64(cols, 0, MOST_JOB_CELLS / job->strip_rows) / SOURCE_BLOCK_SIDE, 1);
    return HW_OK;
}

static hw_status submit_columns(void *context, gpu *device, span units, gpu_job **out, hw_error *error)
{
    refiner_job *job = context;
    const block_job part = part_for(job, units);
    TRY(block_chain(&part, &job->chains[units.first], error));
    return device->submit_chain(device, job->chains[units.first], out, error);
}

static uint64_t hash_of(const cell_window *cells)
{
    uint64_t hash = 0;
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        const size_t bytes = plane_item_bytes(id);
        for (size_t row = 0; cells->planes[id] != NULL && row < (size_t)cells->region.rows; row++) {
            hash = xxh3((const char *)cells->planes[id] + row * cells->stride * bytes,
                        (size_t)cells->region.cols * bytes, hash);
        }
    }
    return hash;
}

/* The CPU makes a few of the cells again, in place. */
static hw_status check_sample(const block_job *made, hw_error *error)
{
    const double start = machine_seconds();
    const hw_region all = made->cells.region;
    const uint64_t place = (uint64_t)all.row << 32 | (uint32_t)all.col;
    const hw_region few = {all.row + (int)hash_below(hash_at(1, place), (uint32_t)all.rows),
                           all.col + (int)hash_below(hash_at(2, place), (uint32_t)all.cols), SAMPLE_ROWS,
                           SAMPLE_COLS};
    block_job sample = block_job_part(made, region_overlap(few, all));
    sample.engine = NULL;
    const uint64_t found = hash_of(&sample.cells);
    TRY(block_run_passes(&sample, error));
    runtime_add_detail(made->engine->rt, "gl samples", machine_seconds() - start);
    return sample_verdict(found == hash_of(&sample.cells), "cells", error);
}

static hw_status take_in_columns(void *context, span units, hw_error *error)
{
    refiner_job *job = context;
    pass_chain_free(job->chains[units.first]);
    job->chains[units.first] = NULL;
    const block_job part = part_for(job, units);
    TRY(check_sample(&part, error));
    return block_finish(&part, error);
}

static hw_status run_columns(void *context, span units, hw_error *error)
{
    const block_job part = part_for(context, units);
    return block_make(&part, error);
}

static void drop(cell_order *self)
{
    refiner_job *job = (refiner_job *)self;
    shared_work_drop(&job->work);
    for (int unit = 0; unit < job->work.units; unit++) {
        pass_chain_free(job->chains[unit]);
    }
    free(job->whole.owners);
    free(job);
}

static hw_status collect(cell_order *self, runtime *rt, hw_error *error)
{
    refiner_job *job = (refiner_job *)self;
    const hw_status status = shared_work_end(&job->work, rt, error);
    engine_keep_pace(job->whole.engine, job->work.pace);
    drop(self);
    return status;
}

/* A narrow window has taller strips, so that its jobs are still large. */
static int strip_rows_for(const gpu *device, hw_region region)
{
    const int wanted = max_int(USUAL_STRIP_ROWS, MOST_JOB_CELLS / max_int(region.cols, SOURCE_BLOCK_SIDE));
    const int64_t fitting = most_window_cells(device) / (SOURCE_BLOCK_SIDE + MARGIN_COLS) - MARGIN_ROWS;
    return min_int((int)clamp_int64(fitting, FEWEST_STRIP_ROWS, wanted), region.rows);
}

bool refiner_takes_orders(const cell_source *self, const hw_engine *engine)
{
    (void)self;
    return engine != NULL && hw_engine_backend(engine) == HW_BACKEND_GPU;
}

hw_status refiner_order(cell_source *self, hw_engine *engine, const cell_window *window, cell_order **out,
                        hw_error *error)
{
    static const work_kind columns = {most_columns, submit_columns, take_in_columns, run_columns};
    const int strip_rows = strip_rows_for(engine->gpu, window->region);
    const int lap = ceil_div(window->region.cols, SOURCE_BLOCK_SIDE);
    const int units = lap * ceil_div(window->region.rows, strip_rows);
    refiner_job *job = array_new(1, sizeof *job + (size_t)units * sizeof(pass_chain *));
    if (job == NULL) {
        return FAIL_MEMORY(error, "the GPU's queue");
    }
    job->base = (cell_order){collect, drop};
    job->strip_rows = strip_rows;
    job->work = (shared_work){.engine = engine,
                              .kind = &columns,
                              .context = job,
                              .programs = REFINING_PROGRAMS,
                              .units = units,
                              .lap_units = lap,
                              .least_units = 1,
                              .pace = engine_pace(engine)};
    const hw_status status = block_job_create((const refiner *)self, engine, window, &job->whole, error);
    if (status != HW_OK) {
        drop(&job->base);
        return status;
    }
    shared_work_begin(&job->work);
    *out = &job->base;
    return HW_OK;
}

/* One block does not repay a round trip, so it goes to a GPU only if all work must. */
hw_status refiner_fill(cell_source *self, hw_engine *engine, const cell_window *window, hw_error *error)
{
    if (engine != NULL && engine->options.backend == HW_BACKEND_GPU) {
        cell_order *order = NULL;
        TRY(refiner_order(self, engine, window, &order, error));
        return collect(order, NULL, error);
    }
    block_job job;
    TRY(block_job_create((const refiner *)self, engine, window, &job, error));
    const hw_status status = block_make(&job, error);
    free(job.owners);
    return status;
}
