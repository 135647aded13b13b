/* Opens the first device that proves sound, and lists the devices. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backend/gl/gl_device.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

enum {
    /* A dispatch of this many takes a weak GPU tens of milliseconds, far from its watchdog. */
    BAND_CELLS = 1 << 20,
    /* Longer than any watchdog; software has none, and may share its cores with anything. */
    HARDWARE_PATIENCE_SECONDS = 30,
    SOFTWARE_PATIENCE_SECONDS = 600
};

/* The block of check.comp. */
typedef struct sums {
    uint32_t a, b, product;
    int32_t shifted, low_half, fifth, eighth;
} sums;

static const sums right_sums = {.a = 0x9e3779b1U,
                                .b = 0x85ebca77U,
                                .product = 0x9e3779b1U * 0x85ebca77U,
                                .shifted = -25033,
                                .low_half = -13705,
                                .fifth = -328106307,
                                .eighth = -205066441};

static hw_status check_arithmetic(gl_device *device, hw_error *error)
{
    const GladGLContext *gl = &device->context.gl;
    const sums question = {.a = right_sums.a, .b = right_sums.b};
    sums answer = {0};

    GLuint program = 0;
    GLuint buffer = 0;
    TRY(gl_build_program(device, "check.comp", NULL, "", &program, error));
    gl->GenBuffers(1, &buffer);
    gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer);
    gl->BufferData(GL_SHADER_STORAGE_BUFFER, sizeof question, &question, GL_STREAM_READ);
    gl->UseProgram(program);
    gl->DispatchCompute(1, 1, 1);
    gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    gl->GetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, sizeof answer, &answer);
    gl->DeleteBuffers(1, &buffer);
    gl->DeleteProgram(program);

    if (answer.product == 0) {
        return FAIL(error, HW_ERROR_GPU,
                    "the device runs no shaders; check its driver, or use --backend cpu");
    }
    if (memcmp(&answer, &right_sums, sizeof answer) != 0) {
        return FAIL(error, HW_ERROR_GPU,
                    "the device's integer arithmetic would give other worlds; update its driver, or use "
                    "--backend cpu");
    }
    return HW_OK;
}

/* Opens a device and describes it. Only if it is usable is its context left open. */
static void open_device(gl_device *device, int index, hw_device *facts)
{
    *facts = (hw_device){.hardware = !device->egl.devices[index].software};
    (void)snprintf(facts->name, sizeof facts->name, "%s device",
                   facts->hardware ? "a hardware" : "Mesa's software");

    hw_error problem;
    hw_status status = context_open(&device->egl, index, &device->context, &problem);
    if (status == HW_OK) {
        const GladGLContext *gl = &device->context.gl;
        (void)snprintf(facts->name, sizeof facts->name, "%s", gl->GetString(GL_RENDERER));
        (void)snprintf(facts->version, sizeof facts->version, "%s", gl->GetString(GL_VERSION));
        facts->hardware = !context_is_software(&device->context);
        status = check_arithmetic(device, &problem);
    }
    if (status != HW_OK) {
        context_close(&device->context);
    }
    facts->usable = status == HW_OK;
    (void)snprintf(facts->problem, sizeof facts->problem, "%s", facts->usable ? "" : problem.message);
}

static void adopt(gl_device *device, int index, const hw_device *facts)
{
    const GladGLContext *gl = &device->context.gl;
    GLint64 buffer_bytes = 0;
    gl->GetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &buffer_bytes);
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &device->texture_limit);
    device->buffer_limit = (size_t)buffer_bytes;
    if (device->options.buffer_limit_bytes != 0) {
        device->buffer_limit = min_size(device->buffer_limit, device->options.buffer_limit_bytes);
    }
    if (device->options.texture_limit_px != 0) {
        device->texture_limit = min_int(device->texture_limit, device->options.texture_limit_px);
    }

    device->index = index;
    device->is_hardware = facts->hardware;
    device->band_cells = BAND_CELLS;
    device->patience_seconds = facts->hardware ? HARDWARE_PATIENCE_SECONDS : SOFTWARE_PATIENCE_SECONDS;
    (void)snprintf(device->base.name, sizeof device->base.name, "%s", facts->name);
}

hw_status gl_open_best(gl_device *device, hw_error *error)
{
    const hw_engine_options *options = &device->options;
    TRY(egl_load(&device->egl, error));
    const int count = device->egl.device_count;
    if (options->use_device && (options->device < 0 || options->device >= count)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "there is no device %d; 'hexworld devices' lists 0 to %d",
                    options->device, count - 1);
    }

    const bool takes_software = gpu_is_named(options);
    const int end = options->use_device ? options->device + 1 : count;
    bool explained = false;
    for (int index = options->use_device ? options->device : 0; index < end; index++) {
        hw_device facts;
        open_device(device, index, &facts);
        if (facts.usable && (facts.hardware || takes_software)) {
            adopt(device, index, &facts);
            return HW_OK;
        }
        context_close(&device->context);
        if (!facts.usable && !explained && (facts.hardware || takes_software)) {
            error_format(error, HW_ERROR_GPU, "device %d is unusable: %s", index, facts.problem);
            explained = true;
        }
    }
    return explained ? HW_ERROR_GPU
                     : FAIL(error, HW_ERROR_GPU, "there is no hardware GPU, only software OpenGL");
}

hw_status gl_reopen(gl_device *device, hw_error *error)
{
    context_close(&device->context);
    memset(&device->objects, 0, sizeof device->objects);
    device->loaded_atlas = NULL;

    hw_device facts;
    open_device(device, device->index, &facts);
    return facts.usable ? HW_OK
                        : FAIL(error, HW_ERROR_GPU, "the device did not open again: %s", facts.problem);
}

typedef struct listing {
    gl_device device;
    hw_device *found;
    size_t capacity, count;
    hw_error *error;
    hw_status status;
} listing;

static void *list_devices(void *argument)
{
    listing *list = argument;
    gl_device *device = &list->device;
    list->status = egl_load(&device->egl, list->error);
    for (; list->count < min_size(list->capacity, (size_t)device->egl.device_count); list->count++) {
        open_device(device, (int)list->count, &list->found[list->count]);
        context_close(&device->context);
    }
    return NULL;
}

/* On a thread of its own, since the caller's may have a context. */
hw_status hw_devices_list(hw_device *devices, size_t capacity, size_t *count, hw_error *error)
{
    *count = 0;
    listing *list = array_new(1, sizeof *list);
    if (list == NULL) {
        return FAIL_MEMORY(error, "the list of devices");
    }
    list->found = devices;
    list->capacity = capacity;
    list->error = error;

    os_thread thread;
    if (os_thread_start(&thread, 0, list_devices, list)) {
        os_thread_join(thread);
    } else {
        list->status = FAIL(error, HW_ERROR_GPU, "cannot start a thread to list the devices");
    }
    const hw_status status = list->status;
    *count = list->count;
    free(list);
    return status;
}
