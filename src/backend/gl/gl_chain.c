/* Runs a chain as one job. Only what the host made goes up, and only what is to be delivered comes down. */
#include "backend/gl/gl_pass.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

typedef struct chain_job {
    gl_job job;
    const pass_chain *chain;
} chain_job;

/* The host's planes that are on the device, in the order of the slot's buffers. */
typedef struct uploads {
    const void *cells[MOST_JOB_PLANES];
    int count;
} uploads;

/* All slots share the stores, since the device does one job's passes after another's. */
static const gl_buffer *store_of(gl_device *device, const pass_chain *chain, const pass_plane *scratch)
{
    return scratch->scratch != 0 ? &device->objects.stores[chain->store_of[scratch->scratch]] : NULL;
}

static const gl_buffer *upload_once(gl_device *device, gl_slot *slot, uploads *sent, const pass_plane *input)
{
    int place = 0;
    while (place < sent->count && sent->cells[place] != input->cells) {
        place++;
    }
    if (place == sent->count) {
        const size_t bytes = plane_bytes(input, input->rows, input->cols);
        gl_upload(device, gl_plane_buffer(device, slot, place, bytes), input->cells, bytes);
        sent->cells[sent->count++] = input->cells;
    }
    return &slot->planes[place];
}

/* From the first cell that is delivered to the last. */
static size_t delivered_bytes(const pass_delivery *delivery)
{
    const pass_plane *from = &delivery->from;
    return plane_bytes(from, delivery->part.rows - 1, from->cols) + plane_bytes(from, 1, delivery->part.cols);
}

static void deliver(gl_device *device, gl_slot *slot, const pass_chain *chain, const pass_delivery *delivery)
{
    const pass_plane *from = &delivery->from;
    const hw_region part = delivery->part;
    gl_read_later(
        device, slot, store_of(device, chain, from),
        (gl_delivery){.from = plane_bytes(from, part.row, from->cols) + plane_bytes(from, 1, part.col),
                      .from_stride = plane_bytes(from, 1, from->cols),
                      .to = delivery->to,
                      .to_stride = delivery->stride * (size_t)from->cell_bytes,
                      .row_bytes = plane_bytes(from, 1, part.cols),
                      .rows = (size_t)part.rows});
}

static hw_status issue_chain(gl_device *device, gl_slot *slot, const gl_job *job, hw_error *error)
{
    const pass_chain *chain = ((const chain_job *)job)->chain;
    const pass_delivery *const last_delivery = chain->deliveries + chain->delivery_count;
    dispatch_block blocks[MOST_CHAIN_PASSES];
    for (size_t step = 0; step < chain->count; step++) {
        const struct Window *window = &chain->passes[step].window;
        blocks[step] = gl_describe_dispatch(&chain->passes[step], window->margin,
                                            window->rows - 2 * window->margin, window->cols);
        blocks[step].first_quad = window->margin * window->cols / CELLS_PER_INVOCATION;
    }
    size_t result_bytes = 0;
    for (const pass_delivery *next = chain->deliveries; next < last_delivery; next++) {
        result_bytes += delivered_bytes(next);
    }
    TRY(gl_begin_passes(device, slot, chain->passes, blocks, chain->count, result_bytes, error));
    for (int store = 0; store < chain->store_count; store++) {
        gl_fit_buffer(device, &device->objects.stores[store], chain->store_bytes[store] + SPARE_BYTES,
                      GL_STATIC_COPY);
    }

    uploads sent = {.count = 0};
    for (size_t step = 0; step < chain->count; step++) {
        const pass_request *pass = &chain->passes[step];
        pass_buffers buffers = {.outputs = {store_of(device, chain, &pass->outputs[0]),
                                            store_of(device, chain, &pass->outputs[1])}};
        for (int index = 0; index < PASS_INPUTS; index++) {
            const pass_plane *input = &pass->inputs[index];
            buffers.inputs[index] = input->cells != NULL ? upload_once(device, slot, &sent, input)
                                                         : store_of(device, chain, input);
        }
        gl_dispatch(device, slot, chain->passes, blocks, step, &buffers);
        for (const pass_delivery *next = chain->deliveries; next < last_delivery; next++) {
            if (pass_writes(pass, next->from)) {
                deliver(device, slot, chain, next);
            }
        }
    }
    gl_end_passes(device, slot);
    return HW_OK;
}

static hw_status check_size(const gl_device *device, const pass_chain *chain, hw_error *error)
{
    size_t bytes = 0;
    for (const pass_request *pass = chain->passes; pass < chain->passes + chain->count; pass++) {
        for (int index = 0; index < PASS_INPUTS + PASS_OUTPUTS; index++) {
            const pass_plane *used =
                index < PASS_INPUTS ? &pass->inputs[index] : &pass->outputs[index - PASS_INPUTS];
            bytes = max_size(bytes, plane_bytes(used, used->rows, used->cols) + SPARE_BYTES);
        }
    }
    return bytes <= device->buffer_limit
               ? HW_OK
               : FAIL(error, HW_ERROR_LIMIT,
                      "a buffer limit of %zu bytes is too low for a block; it needs %zu",
                      device->buffer_limit, bytes);
}

hw_status gl_submit_chain(gpu *self, const pass_chain *chain, gpu_job **out, hw_error *error)
{
    gl_device *device = (gl_device *)self;
    TRY(check_size(device, chain, error));
    chain_job *job = array_new(1, sizeof *job);
    if (job == NULL) {
        return FAIL_MEMORY(error, "the GPU's queue");
    }
    *job = (chain_job){{.doing = "generating", .timing = "gl compute", .issue = issue_chain}, chain};
    gl_submit(device, &job->job);
    *out = &job->job;
    return HW_OK;
}
