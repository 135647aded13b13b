/* Runs a pass over whole planes. With a GPU, its rows are shared work. */
#include "backend/cpu/kernels.h"
#include "backend/gpu_choice.h"
#include "backend/sample.h"
#include "backend/shared_work.h"
#include "base/numbers.h"
#include "os/machine.h"

enum {
    /* The CPU's bands are this small, so that the GPU is fed often and nobody is left with a long last one.
     */
    LEAST_BAND_CELLS = 8192
};

typedef struct whole_pass {
    hw_engine *engine;
    const pass_request *request;
} whole_pass;

static void run_rows(void *context, int first_row, int end_row, int worker)
{
#define NAME_OF(name) [PASS_##name] = #name " pass",
    static const char *const names[] = {EACH_PASS(NAME_OF)};
    (void)worker;
    const whole_pass *pass = context;
    const double start = machine_seconds();
    pass->engine->loops->run_rows[pass->request->id](pass->request, first_row, end_row);
    engine_count_passes(pass->engine, names[pass->request->id], machine_seconds() - start, 0);
}

static hw_status most_rows(void *context, const gpu *device, int *out, hw_error *error)
{
    const whole_pass *pass = context;
    return device->most_band_rows(device, pass->request->tuning->cols, out, error);
}

static hw_status submit_band(void *context, gpu *device, span rows, gpu_job **out, hw_error *error)
{
    return device->submit_band(device, ((const whole_pass *)context)->request, rows, out, error);
}

static hw_status check_band(void *context, span rows, hw_error *error)
{
    return sample_band(((const whole_pass *)context)->request, rows, error);
}

static hw_status run_band(void *context, span rows, hw_error *error)
{
    (void)error;
    run_rows(context, rows.first, rows.end, 0);
    return HW_OK;
}

hw_status engine_run_pass(hw_engine *engine, const pass_request *request, hw_error *error)
{
    const tuning *size = request->tuning;
    whole_pass pass = {engine, request};
    if (!engine_has_gpu(engine)) {
        return runtime_bands(engine->rt, size->rows, size->cols, run_rows, &pass, error);
    }

    static const work_kind bands = {most_rows, submit_band, check_band, run_band};
    shared_work work = {.engine = engine,
                        .kind = &bands,
                        .context = &pass,
                        .programs = PROGRAM_BIT(request->id),
                        .units = size->rows,
                        .lap_units = size->rows,
                        .least_units = ceil_div(LEAST_BAND_CELLS, size->cols)};
    shared_work_begin(&work);
    return shared_work_end(&work, engine->rt, error);
}
