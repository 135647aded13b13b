/* What the jobs that run compute shaders share. All of it runs on the device's thread. */
#pragma once

#include "backend/gl/gl_device.h"

enum {
    WIDEST_CELL_BYTES = 4,
    CELLS_PER_INVOCATION = 4,
    /* At the end of each plane, since the last invocation writes all of its cells. */
    SPARE_BYTES = CELLS_PER_INVOCATION * WIDEST_CELL_BYTES,
    STD140_ALIGN = 16,
    /* No driver may ask for more between the starts of uniform blocks. */
    BLOCK_ALIGN = 256
};

/* The Dispatch block of prelude.glsl. */
typedef struct dispatch_block {
    _Alignas(BLOCK_ALIGN) struct {
        _Alignas(STD140_ALIGN) int32_t cols;
        int32_t last_cell;
    } inputs[PASS_INPUTS];
    int32_t output_bytes[PASS_OUTPUTS];
    int32_t first_row, cols, cell_count, first_quad;
    _Alignas(STD140_ALIGN) struct Window window;
} dispatch_block;

/* A pass's planes on the device; NULL where it has none. */
typedef struct pass_buffers {
    const gl_buffer *inputs[PASS_INPUTS], *outputs[PASS_OUTPUTS];
} pass_buffers;

/* For `rows` rows of `cols` cells, from `first_row`. */
dispatch_block gl_describe_dispatch(const pass_request *request, int first_row, int rows, int cols);

/* The slot's buffer at `index`, with room for a plane of `bytes`. */
gl_buffer *gl_plane_buffer(gl_device *device, gl_slot *slot, int index, size_t bytes);

/* Builds the passes' programs, sends their blocks, and makes room for results of `result_bytes`. */
hw_status gl_begin_passes(gl_device *device, gl_slot *slot, const pass_request *passes,
                          const dispatch_block *blocks, size_t count, size_t result_bytes, hw_error *error);

/* Runs the pass at `index` of those. */
void gl_dispatch(gl_device *device, const gl_slot *slot, const pass_request *passes,
                 const dispatch_block *blocks, size_t index, const pass_buffers *buffers);

/* Adds some rows of a buffer to the results. `part.from` is where they start in that buffer. */
void gl_read_later(gl_device *device, gl_slot *slot, const gl_buffer *from, gl_delivery part);

/* Adds the receipt: the count of all work groups that the context has run. */
void gl_end_passes(gl_device *device, gl_slot *slot);
