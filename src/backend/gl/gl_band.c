/* Runs a pass over a band of rows that fits the SSBO limit. */
#include "backend/gl/gl_pass.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

typedef struct band_job {
    gl_job job;
    const pass_request *request;
    span rows;
} band_job;

static const gl_buffer *load_input(gl_device *device, gl_slot *slot, const pass_request *request, int index,
                                   span rows)
{
    const pass_plane *input = &request->inputs[index];
    const size_t start = plane_bytes(input, rows.first, request->tuning->cols);
    const size_t bytes = plane_bytes(input, rows.end - rows.first, request->tuning->cols);
    gl_buffer *band = gl_plane_buffer(device, slot, index, bytes);
    gl_upload(device, band, (const char *)input->cells + start, bytes);
    return band;
}

static hw_status issue_band(gl_device *device, gl_slot *slot, const gl_job *job, hw_error *error)
{
    const pass_request *request = ((const band_job *)job)->request;
    const span rows = ((const band_job *)job)->rows;
    const tuning *size = request->tuning;

    const dispatch_block block = gl_describe_dispatch(request, rows.first, rows.end - rows.first, size->cols);
    const size_t cells = (size_t)block.cell_count;
    TRY(gl_begin_passes(device, slot, request, &block, 1, cells * PASS_OUTPUTS * WIDEST_CELL_BYTES, error));

    pass_buffers buffers = {0};
    for (int index = 0; index < PASS_INPUTS; index++) {
        if (request->inputs[index].cells != NULL) {
            buffers.inputs[index] = load_input(device, slot, request, index, rows);
        }
    }
    for (int index = 0; index < PASS_OUTPUTS && block.output_bytes[index] != 0; index++) {
        buffers.outputs[index] =
            gl_plane_buffer(device, slot, PASS_INPUTS + index, cells * (size_t)block.output_bytes[index]);
    }
    gl_dispatch(device, slot, request, &block, 0, &buffers);

    for (int index = 0; index < PASS_OUTPUTS && buffers.outputs[index] != NULL; index++) {
        const pass_plane *output = &request->outputs[index];
        gl_read_later(
            device, slot, buffers.outputs[index],
            (gl_delivery){.to = (uint8_t *)output->cells + plane_bytes(output, rows.first, size->cols),
                          .row_bytes = cells * (size_t)output->cell_bytes,
                          .rows = 1});
    }
    gl_end_passes(device, slot);
    return HW_OK;
}

hw_status gl_most_band_rows(const gpu *self, int cols, int *rows, hw_error *error)
{
    const gl_device *device = (const gl_device *)self;
    const size_t row_bytes = (size_t)cols * WIDEST_CELL_BYTES;
    const size_t least_bytes = row_bytes + SPARE_BYTES;
    if (device->buffer_limit < least_bytes) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "a buffer limit of %zu bytes is too low for this width; it needs %zu",
                    device->buffer_limit, least_bytes);
    }
    *rows = (int)min_size(1 + (device->buffer_limit - least_bytes) / row_bytes,
                          (size_t)max_int(device->band_cells / cols, 1));
    return HW_OK;
}

hw_status gl_submit_band(gpu *self, const pass_request *request, span rows, gpu_job **out, hw_error *error)
{
    band_job *band = array_new(1, sizeof *band);
    if (band == NULL) {
        return FAIL_MEMORY(error, "the GPU's queue");
    }
    *band = (band_job){{.doing = "generating", .timing = "gl compute", .issue = issue_band}, request, rows};
    gl_submit((gl_device *)self, &band->job);
    *out = &band->job;
    return HW_OK;
}
