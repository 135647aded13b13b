/* Runs a pass over whole planes. With a GPU, its rows form a queue. Between bands of their own, the pool's
 * threads keep the GPU's queue full and check what comes back. */
#include <limits.h>

#include "backend/gpu_choice.h"
#include "base/error.h"
#include "base/numbers.h"

enum {
    MOST_SENT_BANDS = 8,
    /* The CPU's bands are this small, so that the GPU is fed often and nobody is left with a long last one.
     */
    LEAST_BAND_CELLS = 8192,
    /* Beside the CPU, a GPU takes what it may hold in this many bands. */
    BANDS_IN_FLIGHT = 4
};

typedef struct band {
    span rows;
    gpu_band *sent; /* NULL for the CPU's. */
} band;

typedef struct row_queue {
    hw_engine *engine;
    const pass_request *request;
    int rows, cols, least_band_rows;

    os_lock lock; /* Guards all below. */
    os_condition band_ended;
    int next_row;
    band sent[MOST_SENT_BANDS]; /* A ring. */
    int oldest_sent, sent_count;
    int rows_on_gpu, rows_by_gpu, rows_by_cpu;
    hw_error failure;
} row_queue;

static span next_rows(const row_queue *queue, int most_rows)
{
    return (span){queue->next_row, min_int(queue->next_row + most_rows, queue->rows)};
}

/* Beside the CPU, a GPU may hold the share of what is left that it has done of the work so far, so that both
 * end together. It starts with little, in case it is slow. */
static int rows_allowed(const row_queue *queue)
{
    const int64_t left = queue->rows - queue->next_row + queue->rows_on_gpu;
    const int64_t credit = queue->rows_by_gpu + queue->least_band_rows;
    const int64_t fair = left * credit / (credit + queue->rows_by_cpu);
    return (int)clamp_int64(fair, 0, 2 * credit);
}

static hw_status feed_gpu(row_queue *queue, gpu *device, hw_error *error)
{
    int most_rows = 0;
    TRY(device->most_band_rows(device, queue->cols, &most_rows, error));
    int allowed = INT_MAX;
    if (engine_is_auto(queue->engine)) {
        allowed = rows_allowed(queue);
        most_rows = min_int(most_rows, max_int(allowed / BANDS_IN_FLIGHT, queue->least_band_rows));
    }

    while (queue->sent_count < MOST_SENT_BANDS) {
        const span rows = next_rows(queue, most_rows);
        const int count = rows.end - rows.first;
        if (count == 0 || queue->rows_on_gpu + count > allowed) {
            break;
        }
        gpu_band *sent = device->submit_band(device, queue->request, rows.first, rows.end);
        if (sent == NULL) {
            return FAIL_MEMORY(error, "the GPU's queue");
        }
        queue->sent[(queue->oldest_sent + queue->sent_count++) % MOST_SENT_BANDS] = (band){rows, sent};
        queue->next_row = rows.end;
        queue->rows_on_gpu += count;
    }
    return HW_OK;
}

static band take_oldest_sent(row_queue *queue)
{
    const band oldest = queue->sent[queue->oldest_sent];
    queue->oldest_sent = (queue->oldest_sent + 1) % MOST_SENT_BANDS;
    queue->sent_count--;
    return oldest;
}

/* What a thread does next: check a band that is back, or run one itself, or wait for the GPU. It has no rows
 * if there is none of those to do. */
static band take_band(row_queue *queue)
{
    hw_engine *engine = queue->engine;
    gpu *device = gpu_choice_for(engine, PROGRAM_BIT(queue->request->id));
    hw_error problem;
    const hw_status status = device != NULL ? feed_gpu(queue, device, &problem) : HW_OK;
    if (status != HW_OK && !gpu_choice_falls_back(engine, status, &problem, &queue->failure)) {
        return (band){0};
    }

    const bool any_sent = queue->sent_count > 0;
    if (engine_is_auto(engine) &&
        !(any_sent && engine->gpu->has_band_ended(queue->sent[queue->oldest_sent].sent))) {
        const span rows = next_rows(queue, queue->least_band_rows);
        if (rows.first < rows.end) {
            queue->next_row = rows.end;
            gpu_count(engine->gpu, COUNTER_CPU_JOBS, 1);
            return (band){.rows = rows};
        }
    }
    return any_sent ? take_oldest_sent(queue) : (band){0};
}

static hw_status complete_band(const row_queue *queue, band taken, hw_error *error)
{
    hw_engine *engine = queue->engine;
    if (taken.sent != NULL) {
        hw_error problem;
        const hw_status status = engine->gpu->finish_band(engine->gpu, taken.sent, &problem);
        if (!gpu_choice_falls_back(engine, status, &problem, error)) {
            return status;
        }
    }
    cpu_run_rows(engine->loops, queue->request, taken.rows.first, taken.rows.end);
    return HW_OK;
}

/* Called, and returns, with the lock held. */
static void work_on_band(row_queue *queue, band taken, int worker)
{
    runtime *rt = queue->engine->rt;
    os_lock_give(&queue->lock);

    hw_error error;
    hw_status status = complete_band(queue, taken, &error);
    if (status == HW_OK) {
        status = worker == 0 ? runtime_progress(rt, (double)taken.rows.first / queue->rows, &error)
                             : runtime_check_cancel(rt, &error);
    }

    os_lock_take(&queue->lock);
    const int count = taken.rows.end - taken.rows.first;
    queue->rows_on_gpu -= taken.sent != NULL ? count : 0;
    *(taken.sent != NULL ? &queue->rows_by_gpu : &queue->rows_by_cpu) += count;
    if (status != HW_OK && queue->failure.status == HW_OK) {
        queue->failure = error;
    }
}

static hw_status serve_queue(void *context, task work)
{
    row_queue *queue = context;
    os_lock_take(&queue->lock);
    while (queue->failure.status == HW_OK && (queue->next_row < queue->rows || queue->sent_count > 0)) {
        const band taken = take_band(queue);
        if (taken.rows.first < taken.rows.end) {
            work_on_band(queue, taken, work.worker);
            os_condition_wake_all(&queue->band_ended);
        } else if (queue->failure.status == HW_OK) {
            os_condition_wait(&queue->band_ended, &queue->lock);
        }
    }
    const hw_status status = queue->failure.status;
    *work.error = queue->failure;
    os_condition_wake_all(&queue->band_ended);
    os_lock_give(&queue->lock);
    return status;
}

static hw_status run_with_gpu(hw_engine *engine, const pass_request *request, hw_error *error)
{
    const tuning *size = request->tuning;
    row_queue queue = {.engine = engine,
                       .request = request,
                       .rows = size->rows,
                       .cols = size->cols,
                       .least_band_rows = ceil_div(LEAST_BAND_CELLS, size->cols),
                       .lock = OS_LOCK_INIT,
                       .band_ended = OS_CONDITION_INIT};
    const hw_status status =
        runtime_parallel(engine->rt, (size_t)runtime_threads(engine->rt), serve_queue, &queue, error);

    /* After a failure or a cancel, what is still queued would write to planes that are about to be freed. */
    while (queue.sent_count > 0) {
        (void)engine->gpu->finish_band(engine->gpu, take_oldest_sent(&queue).sent, NULL);
    }
    return status;
}

typedef struct cpu_pass {
    const struct kernels *loops;
    const pass_request *request;
} cpu_pass;

static void run_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const cpu_pass *pass = context;
    cpu_run_rows(pass->loops, pass->request, first_row, end_row);
}

hw_status engine_run_pass(hw_engine *engine, const pass_request *request, hw_error *error)
{
    const tuning *size = request->tuning;
    const int64_t cells = (int64_t)size->rows * size->cols;
    engine_expect_cells(engine, cells);
    gpu_choice_add_work(engine, cells);
    if (gpu_choice_has_hope(engine)) {
        return run_with_gpu(engine, request, error);
    }

    cpu_pass pass = {.loops = engine->loops, .request = request};
    return runtime_bands(engine->rt, size->rows, size->cols, run_rows, &pass, error);
}
