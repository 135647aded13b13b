/* Runs the outputs that take the world band by band. */
#include "export/swept.h"

#include "backend/engine.h"
#include "base/error.h"
#include "world/cells.h"

enum {
    MOST_SWEPT = 8
};

static hw_region bounds_of(hw_region a, hw_region b)
{
    const int row = min_int(a.row, b.row);
    const int col = min_int(a.col, b.col);
    return (hw_region){row, col, max_int(a.row + a.rows, b.row + b.rows) - row,
                       max_int(a.col + a.cols, b.col + b.cols) - col};
}

static hw_status run(const export_job *job, export_start *const *starts, size_t count, swept_output *outputs,
                     hw_error *error)
{
    band_reader readers[MOST_SWEPT];
    size_t reader_count = 0;
    hw_region region = job->region;
    for (size_t index = 0; index < count; index++) {
        hw_region needs;
        TRY(starts[index](job, &outputs[index], error));
        if (outputs[index].reader.take != NULL) {
            TRY(world_resolve_region(&job->world->grid, outputs[index].needs, &needs, error));
            region = reader_count > 0 ? bounds_of(region, needs) : needs;
            readers[reader_count++] = outputs[index].reader;
        }
    }

    const int64_t cost = world_sweep_cost(job->world, region);
    if (reader_count > 0 && cost > 0) {
        engine_expect_cells(job->engine, cost);
    }
    TRY(world_sweep(job->world, (cell_makers){job->engine, job->rt}, region, readers, reader_count, error));
    for (size_t index = 0; index < count; index++) {
        TRY(outputs[index].finish(outputs[index].reader.context, error));
    }
    return HW_OK;
}

hw_status export_swept(const export_job *job, export_start *const *starts, size_t count, hw_error *error)
{
    if (count > MOST_SWEPT) {
        return FAIL(error, HW_ERROR_LIMIT, "at most %d outputs can share a pass over the world", MOST_SWEPT);
    }
    swept_output outputs[MOST_SWEPT] = {0};
    const hw_status status = run(job, starts, count, outputs, error);
    for (size_t index = 0; index < count; index++) {
        if (outputs[index].destroy != NULL) {
            outputs[index].destroy(outputs[index].reader.context);
        }
    }
    return status;
}
