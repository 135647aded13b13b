/* Finds EGL's devices and opens contexts on them. */
#include "backend/gl/egl.h"

#include <dlfcn.h>
#include <string.h>

#include "base/error.h"

#define DRIVER_MEND                                                                                          \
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
    void *library = dlopen("libEGL.so.1", RTLD_LAZY | RTLD_LOCAL);
    void *entry = library != NULL ? dlsym(library, "eglGetProcAddress") : NULL;
    if (entry == NULL) {
        return FAIL(
            error, HW_ERROR_GPU,
            "cannot load EGL (libEGL.so.1); install libegl1 and a driver such as libegl-mesa0, or use "
            "--backend cpu");
    }
    memcpy(&egl->GetProcAddress, &entry, sizeof entry);

    bool complete = true;
#define EGL_LOAD(type, name) complete &= (egl->name = (type)egl->GetProcAddress("egl" #name)) != NULL;
    EACH_EGL_FUNCTION(EGL_LOAD)
#undef EGL_LOAD
    if (complete) {
        find_devices(egl);
    }
    return egl->device_count > 0 ? HW_OK
                                 : FAIL(error, HW_ERROR_GPU, "EGL has no driver with a device; " DRIVER_MEND);
}

static hw_status create_context(const egl_library *egl, gl_context *out, hw_error *error)
{
    static const EGLint wanted_config[] = {EGL_SURFACE_TYPE, 0, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                           EGL_NONE};

    /* With the first pair, glGetError reports a reset of the GPU. A driver may refuse it. */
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

    const EGLenum api = egl->QueryAPI();
    for (int first = 0; first <= 2 && out->handle == EGL_NO_CONTEXT && egl->BindAPI(EGL_OPENGL_API);
         first += 2) {
        out->handle = egl->CreateContext(out->display, config, EGL_NO_CONTEXT, wanted_context + first);
    }
    const EGLint cause = egl->GetError();
    (void)egl->BindAPI(api);
    if (out->handle == EGL_NO_CONTEXT) {
        return FAIL(
            error, HW_ERROR_GPU,
            "the device has no OpenGL 4.3 core (EGL error 0x%x); update its driver, or use --backend cpu",
            (unsigned)cause);
    }
    return HW_OK;
}

hw_status context_open(const egl_library *egl, int device, gl_context *out, hw_error *error)
{
    void *handle = egl->devices[device].handle;
    *out = (gl_context){.egl = egl};
    out->display = egl->GetPlatformDisplayEXT(
        handle != NULL ? EGL_PLATFORM_DEVICE_EXT : EGL_PLATFORM_SURFACELESS_MESA, handle, NULL);
    if (out->display == EGL_NO_DISPLAY || !egl->Initialize(out->display, NULL, NULL)) {
        return FAIL(error, HW_ERROR_GPU,
                    "the device's driver did not start (EGL error 0x%x); check that you may open "
                    "/dev/dri/renderD*, " DRIVER_MEND,
                    (unsigned)egl->GetError());
    }
    TRY(create_context(egl, out, error));

    hw_status status = context_enter(out, error);
    if (status == HW_OK && (!gladLoadGLContext(&out->gl, egl->GetProcAddress) || !out->gl.VERSION_4_3)) {
        status = FAIL(error, HW_ERROR_GPU, "the device lacks functions of OpenGL 4.3; update its driver");
        context_leave(out);
    }
    if (status != HW_OK) {
        context_close(out);
    }
    return status;
}

hw_status context_enter(gl_context *context, hw_error *error)
{
    const egl_library *egl = context->egl;
    context->before = (egl_current){.api = egl->QueryAPI(),
                                    .display = egl->GetCurrentDisplay(),
                                    .context = egl->GetCurrentContext(),
                                    .draw = egl->GetCurrentSurface(EGL_DRAW),
                                    .read = egl->GetCurrentSurface(EGL_READ)};
    if (!egl->BindAPI(EGL_OPENGL_API) ||
        !egl->MakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, context->handle)) {
        const EGLint cause = egl->GetError();
        (void)egl->BindAPI(context->before.api);
        return FAIL(
            error, HW_ERROR_GPU,
            "cannot make the OpenGL context current (EGL error 0x%x); call from a thread that has no GLX "
            "context, or use the CPU backend",
            (unsigned)cause);
    }
    return HW_OK;
}

void context_leave(gl_context *context)
{
    const egl_library *egl = context->egl;
    const egl_current *before = &context->before;
    (void)egl->MakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    (void)egl->BindAPI(before->api);
    if (before->context != EGL_NO_CONTEXT) {
        (void)egl->MakeCurrent(before->display, before->draw, before->read, before->context);
    }
}

void context_close(gl_context *context)
{
    (void)context->egl->DestroyContext(context->display, context->handle);
    context->handle = EGL_NO_CONTEXT;
}

bool context_is_software(const gl_context *context, int device)
{
    const char *renderer = (const char *)context->gl.GetString(GL_RENDERER);
    return context->egl->devices[device].software || lists(renderer, "llvmpipe") ||
           lists(renderer, "softpipe");
}
