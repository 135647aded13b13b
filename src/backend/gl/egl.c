/* Finds EGL's devices and opens contexts on them. */
#include "backend/gl/egl.h"

#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "os/library.h"

#define DRIVER_FIX                                                                                           \
    "install a GPU driver, or Debian's libegl-mesa0 and libgl1-mesa-dri for software OpenGL (an NVIDIA "     \
    "container needs 'graphics' in NVIDIA_DRIVER_CAPABILITIES and its glvnd vendor file), or use --backend " \
    "cpu"

static bool lists(const char *extensions, const char *name)
{
    return extensions != NULL && strstr(extensions, name) != NULL;
}

static void find_devices(egl_library *egl)
{
    const char *extensions = egl->QueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    EGLDeviceEXT handles[MOST_DEVICES - 1];
    EGLint count = 0;
    if (!lists(extensions, "EGL_EXT_platform_device") ||
        !egl->QueryDevicesEXT(MOST_DEVICES - 1, handles, &count)) {
        count = 0;
    }

    for (int software = 0; software < 2; software++) {
        for (int index = 0; index < count; index++) {
            const char *features = egl->QueryDeviceStringEXT(handles[index], EGL_EXTENSIONS);
            if (lists(features, "EGL_MESA_device_software") == software) {
                egl->devices[egl->device_count++] =
                    (egl_device){.handle = handles[index], .software = software};
            }
        }
    }

    /* The surfaceless platform reaches no device that a full list lacks. */
    const bool has_software = egl->device_count > 0 && egl->devices[egl->device_count - 1].software;
    if (!has_software && lists(extensions, "EGL_MESA_platform_surfaceless")) {
        egl->devices[egl->device_count++] = (egl_device){0};
    }
}

hw_status egl_load(egl_library *egl, hw_error *error)
{
    *egl = (egl_library){0};
    char reason[HW_MESSAGE_SIZE];
    if (!library_load("libEGL.so.1", &(library_function){"eglGetProcAddress", &egl->GetProcAddress}, 1,
                      reason)) {
        return FAIL(
            error, HW_ERROR_GPU,
            "cannot load EGL (libEGL.so.1); install libegl1 and a driver such as libegl-mesa0, or use "
            "--backend cpu");
    }

    bool complete = true;
#define EGL_LOAD(type, name) complete &= (egl->name = (type)egl->GetProcAddress("egl" #name)) != NULL;
    EACH_EGL_FUNCTION(EGL_LOAD)
#undef EGL_LOAD
    if (complete) {
        find_devices(egl);
    }
    return egl->device_count > 0 ? HW_OK
                                 : FAIL(error, HW_ERROR_GPU, "EGL has no driver with a device; " DRIVER_FIX);
}

static hw_status create_context(const egl_library *egl, gl_context *out, hw_error *error)
{
    static const EGLint wanted_config[] = {EGL_SURFACE_TYPE, 0, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                           EGL_NONE};

    /* With the first pair, a reset of the GPU is reported. A driver may refuse it. */
    /* clang-format off */
    static const EGLint wanted_context[] = {
        EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET,
        EGL_CONTEXT_MAJOR_VERSION, 4,
        EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE};
    /* clang-format on */

    /* Most drivers need no config; for the others, one that draws to nothing will do. */
    EGLConfig config = NULL;
    EGLint config_count = 0;
    if (!lists(egl->QueryString(out->display, EGL_EXTENSIONS), "no_config_context")) {
        (void)egl->ChooseConfig(out->display, wanted_config, &config, 1, &config_count);
    }

    for (int first = 0; first <= 2 && out->handle == EGL_NO_CONTEXT && egl->BindAPI(EGL_OPENGL_API);
         first += 2) {
        out->handle = egl->CreateContext(out->display, config, EGL_NO_CONTEXT, wanted_context + first);
    }
    if (out->handle == EGL_NO_CONTEXT) {
        return FAIL(
            error, HW_ERROR_GPU,
            "the device has no OpenGL 4.3 core (EGL error 0x%x); update its driver, or use --backend cpu",
            (unsigned)egl->GetError());
    }
    return HW_OK;
}

static hw_status open_context(const egl_library *egl, int device, gl_context *out, hw_error *error)
{
    void *handle = egl->devices[device].handle;
    *out = (gl_context){.egl = egl};
    out->display = egl->GetPlatformDisplayEXT(
        handle != NULL ? EGL_PLATFORM_DEVICE_EXT : EGL_PLATFORM_SURFACELESS_MESA, handle, NULL);
    if (out->display == EGL_NO_DISPLAY || !egl->Initialize(out->display, NULL, NULL)) {
        return FAIL(error, HW_ERROR_GPU,
                    "the device's driver did not start (EGL error 0x%x); check that you may open "
                    "/dev/dri/renderD*, " DRIVER_FIX,
                    (unsigned)egl->GetError());
    }
    TRY(create_context(egl, out, error));

    if (!egl->MakeCurrent(out->display, EGL_NO_SURFACE, EGL_NO_SURFACE, out->handle)) {
        return FAIL(error, HW_ERROR_GPU,
                    "cannot make the OpenGL context current (EGL error 0x%x); update the driver, or use "
                    "--backend cpu",
                    (unsigned)egl->GetError());
    }
    if (!gladLoadGLContext(&out->gl, egl->GetProcAddress) || !out->gl.VERSION_4_3) {
        return FAIL(error, HW_ERROR_GPU, "the device lacks functions of OpenGL 4.3; update its driver");
    }
    return HW_OK;
}

hw_status context_open(const egl_library *egl, int device, gl_context *out, hw_error *error)
{
    const hw_status status = open_context(egl, device, out, error);
    if (status != HW_OK) {
        context_close(out);
    }
    return status;
}

void context_close(gl_context *context)
{
    const egl_library *egl = context->egl;
    if (context->handle != EGL_NO_CONTEXT) {
        /* Destroyed first: while it is current, no new context of another's can have the same handle. */
        (void)egl->DestroyContext(context->display, context->handle);
        (void)egl->MakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        context->handle = EGL_NO_CONTEXT;
    }
    if (egl != NULL) {
        (void)egl->ReleaseThread();
    }
}

bool context_is_terminated(const gl_context *context)
{
    EGLint api = 0;
    return !context->egl->QueryContext(context->display, context->handle, EGL_CONTEXT_CLIENT_TYPE, &api);
}

bool context_is_reset(const gl_context *context)
{
    const GladGLContext *gl = &context->gl;
    if (gl->KHR_robustness && gl->GetGraphicsResetStatus != NULL) {
        return gl->GetGraphicsResetStatus() != GL_NO_ERROR;
    }
    return gl->ARB_robustness && gl->GetGraphicsResetStatusARB() != GL_NO_ERROR;
}

/* EGL's own word is no guide: under WSL2, Mesa reaches the real GPU through its software device. */
bool context_is_software(const gl_context *context)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SWR", "SwiftShader", "Basic Render Driver"};
    const char *renderer = (const char *)context->gl.GetString(GL_RENDERER);
    bool is_software = false;
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        is_software |= lists(renderer, names[index]);
    }
    return is_software;
}
