/* Dispatches passes as compute shaders. */
#include "backend/gl/gl_pass.h"

#include <string.h>

#include "base/error.h"
#include "base/numbers.h"

enum {
    CELLS_PER_GROUP = 64 * CELLS_PER_INVOCATION
};

/* The bindings in prelude.glsl and pass.glsl. */
enum {
    BINDING_TUNING = 0,
    BINDING_DISPATCH = 1,
    BINDING_INPUTS = 0,
    BINDING_OUTPUTS = 5,
    BINDING_GROUP_COUNTER = 7
};

_Static_assert(BINDING_INPUTS + PASS_INPUTS == BINDING_OUTPUTS &&
                   BINDING_OUTPUTS + PASS_OUTPUTS == BINDING_GROUP_COUNTER,
               "the shaders have a binding for each plane, and OpenGL 4.3 promises only eight");

dispatch_block gl_describe_dispatch(const pass_request *request, int first_row, int rows, int cols)
{
    dispatch_block block = {
        .first_row = first_row, .cols = cols, .cell_count = rows * cols, .window = request->window};
    for (int index = 0; index < PASS_INPUTS; index++) {
        const pass_plane *input = &request->inputs[index];
        block.inputs[index].cols = input->cols;
        block.inputs[index].last_cell = max_int(input->rows * input->cols - 1, 0);
    }
    for (int index = 0; index < PASS_OUTPUTS; index++) {
        block.output_bytes[index] = request->outputs[index].cell_bytes;
    }
    return block;
}

gl_buffer *gl_plane_buffer(gl_device *device, gl_slot *slot, int index, size_t bytes)
{
    gl_fit_buffer(device, &slot->planes[index], bytes + SPARE_BYTES, GL_STATIC_COPY);
    return &slot->planes[index];
}

static void load_tuning(gl_device *device, gl_slot *slot, const tuning *settings)
{
    if (slot->tuning_block.name == 0 || memcmp(&slot->loaded_tuning, settings, sizeof *settings) != 0) {
        gl_fit_buffer(device, &slot->tuning_block, sizeof *settings + STD140_ALIGN, GL_STATIC_COPY);
        gl_upload(device, &slot->tuning_block, settings, sizeof *settings);
        slot->loaded_tuning = *settings;
    }
    device->context.gl.BindBufferBase(GL_UNIFORM_BUFFER, BINDING_TUNING, slot->tuning_block.name);
}

hw_status gl_begin_passes(gl_device *device, gl_slot *slot, const pass_request *passes,
                          const dispatch_block *blocks, size_t count, size_t result_bytes, hw_error *error)
{
    for (size_t index = 0; index < count; index++) {
        TRY(gl_use_program(device, (int)passes[index].id, error));
    }
    gl_slot_start_timer(device, slot);

    gl_objects *objects = &device->objects;
    if (objects->group_counter.name == 0) {
        gl_upload(device, &objects->group_counter, &objects->groups_dispatched, sizeof(uint32_t));
        gl_fit_buffer(device, &objects->spare, SPARE_BYTES, GL_STATIC_COPY);
        device->context.gl.BindBufferBase(GL_SHADER_STORAGE_BUFFER, BINDING_GROUP_COUNTER,
                                          objects->group_counter.name);
    }
    load_tuning(device, slot, passes->tuning);
    gl_upload(device, &slot->dispatch_blocks, blocks, count * sizeof *blocks);

    slot->receipt_at = 0;
    slot->result_bytes = sizeof slot->receipt;
    gl_fit_buffer(device, &slot->results, slot->result_bytes + result_bytes, GL_STREAM_READ);
    return HW_OK;
}

/* Every binding gets a buffer, since some drivers object to an empty one even if it is unused. */
static void bind_planes(gl_device *device, GLuint first_binding, const gl_buffer *const *planes, GLuint count)
{
    for (GLuint index = 0; index < count; index++) {
        const gl_buffer *buffer = planes[index] != NULL ? planes[index] : &device->objects.spare;
        device->context.gl.BindBufferBase(GL_SHADER_STORAGE_BUFFER, first_binding + index, buffer->name);
    }
}

void gl_dispatch(gl_device *device, const gl_slot *slot, const pass_request *passes,
                 const dispatch_block *blocks, size_t index, const pass_buffers *buffers)
{
    const GladGLContext *gl = &device->context.gl;
    gl->UseProgram(device->objects.programs[passes[index].id]);
    gl->BindBufferRange(GL_UNIFORM_BUFFER, BINDING_DISPATCH, slot->dispatch_blocks.name,
                        (GLintptr)(index * sizeof *blocks), sizeof *blocks);
    bind_planes(device, BINDING_INPUTS, buffers->inputs, PASS_INPUTS);
    bind_planes(device, BINDING_OUTPUTS, buffers->outputs, PASS_OUTPUTS);

    const GLuint groups = (GLuint)ceil_div(blocks[index].cell_count, CELLS_PER_GROUP);
    gl->DispatchCompute(groups, 1, 1);
    /* What it wrote is next read by a shader or by a copy. */
    gl->MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
    device->objects.groups_dispatched += groups;
    gpu_count(&device->base, COUNTER_DISPATCHES, 1);
}

void gl_read_later(gl_device *device, gl_slot *slot, const gl_buffer *from, gl_delivery part)
{
    const size_t bytes = (part.rows - 1) * part.from_stride + part.row_bytes;
    gl_copy(device, from, part.from, &slot->results, slot->result_bytes, bytes);
    part.from = slot->result_bytes;
    slot->deliveries[slot->delivery_count++] = part;
    slot->result_bytes += bytes;
}

void gl_end_passes(gl_device *device, gl_slot *slot)
{
    slot->receipt = device->objects.groups_dispatched;
    gl_copy(device, &device->objects.group_counter, 0, &slot->results, slot->receipt_at,
            sizeof slot->receipt);
}
