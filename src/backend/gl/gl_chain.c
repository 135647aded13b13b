/* Runs a chain as one job. Only what the host made goes up, and only what is not scratch comes down. */
#include "backend/gl/gl_pass.h"
#include "backend/sample.h"
#include "base/error.h"
#include "base/numbers.h"

typedef struct chain_job {
    gl_job job;
    const pass_request *passes;
    size_t count;
    size_t result_bytes;

    /* Each plane by its cells, in order of first use, which is the order of the slot's buffers. */
    const void *planes[MOST_JOB_PLANES];
    int plane_count;
} chain_job;

/* `plane_count` if it is not listed. */
static int index_of(const chain_job *chain, const pass_plane *cells)
{
    int index = 0;
    while (index < chain->plane_count && chain->planes[index] != cells->cells) {
        index++;
    }
    return index;
}

static hw_status list_plane(const gl_device *device, chain_job *chain, const pass_plane *cells, size_t bytes,
                            hw_error *error)
{
    if (cells->cells == NULL || index_of(chain, cells) < chain->plane_count) {
        return HW_OK;
    }
    if (bytes + SPARE_BYTES > device->buffer_limit) {
        return FAIL(error, HW_ERROR_LIMIT, "a buffer limit of %zu bytes is too low for a block; it needs %zu",
                    device->buffer_limit, bytes + SPARE_BYTES);
    }
    if (chain->plane_count == MOST_JOB_PLANES) {
        return FAIL(error, HW_ERROR_LIMIT, "a chain may have at most %d planes", MOST_JOB_PLANES);
    }
    chain->planes[chain->plane_count++] = cells->cells;
    return HW_OK;
}

static hw_status plan_pass(const gl_device *device, chain_job *chain, size_t index, hw_error *error)
{
    const pass_request *pass = &chain->passes[index];
    const struct Window *window = &pass->window;
    const int rows = window->rows - 2 * window->margin;
    for (const pass_plane *input = pass->inputs; input < pass->inputs + PASS_INPUTS; input++) {
        TRY(list_plane(device, chain, input, plane_bytes(input, input->rows, input->cols), error));
    }
    for (const pass_plane *output = pass->outputs; output < pass->outputs + PASS_OUTPUTS; output++) {
        TRY(list_plane(device, chain, output, plane_bytes(output, window->rows, window->cols), error));
        chain->result_bytes += output->is_scratch ? 0 : plane_bytes(output, rows, window->cols);
    }
    return HW_OK;
}

/* `*used` counts the planes that are on the device. */
static pass_buffers load_planes(gl_device *device, gl_slot *slot, const chain_job *chain,
                                const pass_request *pass, int *used)
{
    pass_buffers buffers = {0};
    for (int index = 0; index < PASS_INPUTS; index++) {
        const pass_plane *input = &pass->inputs[index];
        if (input->cells == NULL) {
            continue;
        }
        const int place = index_of(chain, input);
        buffers.inputs[index] = &slot->planes[place];
        if (place == *used) {
            const size_t bytes = plane_bytes(input, input->rows, input->cols);
            gl_upload(device, gl_plane_buffer(device, slot, (*used)++, bytes), input->cells, bytes);
        }
    }
    for (int index = 0; index < PASS_OUTPUTS && pass->outputs[index].cells != NULL; index++) {
        const pass_plane *output = &pass->outputs[index];
        const int place = index_of(chain, output);
        buffers.outputs[index] =
            gl_plane_buffer(device, slot, place, plane_bytes(output, pass->window.rows, pass->window.cols));
        *used = max_int(*used, place + 1);
    }
    return buffers;
}

static hw_status issue_chain(gl_device *device, gl_slot *slot, const gl_job *job, hw_error *error)
{
    const chain_job *chain = (const chain_job *)job;
    dispatch_block blocks[MOST_JOB_DISPATCHES];
    for (size_t step = 0; step < chain->count; step++) {
        const struct Window *window = &chain->passes[step].window;
        blocks[step] = gl_describe_dispatch(&chain->passes[step], window->margin,
                                            window->rows - 2 * window->margin, window->cols);
        blocks[step].first_quad = window->margin * window->cols / CELLS_PER_INVOCATION;
    }
    TRY(gl_begin_passes(device, slot, chain->passes, blocks, chain->count, chain->result_bytes, error));

    int used = 0;
    for (size_t step = 0; step < chain->count; step++) {
        const pass_request *pass = &chain->passes[step];
        const struct Window *window = &pass->window;
        const pass_buffers buffers = load_planes(device, slot, chain, pass, &used);
        gl_dispatch(device, slot, chain->passes, blocks, step, &buffers);

        for (int index = 0; index < PASS_OUTPUTS && buffers.outputs[index] != NULL; index++) {
            const pass_plane *output = &pass->outputs[index];
            const size_t start = plane_bytes(output, window->margin, window->cols);
            if (!output->is_scratch) {
                gl_read_later(device, slot, buffers.outputs[index], start, (char *)output->cells + start,
                              plane_bytes(output, window->rows - 2 * window->margin, window->cols));
            }
        }
    }
    gl_end_passes(device, slot);
    return HW_OK;
}

hw_status gl_run_chain(gpu *self, const pass_request *passes, size_t count, hw_error *error)
{
    gl_device *device = (gl_device *)self;
    if (count > MOST_JOB_DISPATCHES) {
        return FAIL(error, HW_ERROR_LIMIT, "a chain may have at most %d passes", MOST_JOB_DISPATCHES);
    }
    chain_job chain = {.job = {.doing = "generating", .timing = "gl compute", .issue = issue_chain},
                       .passes = passes,
                       .count = count};
    for (size_t index = 0; index < count; index++) {
        TRY(plan_pass(device, &chain, index, error));
    }

    gl_submit(device, &chain.job);
    TRY(gl_await(device, &chain.job, error));
    return sample_chain(passes, count, chain.job.serial, error);
}
