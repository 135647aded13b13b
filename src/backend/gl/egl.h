/* Headless OpenGL 4.3 contexts through EGL, which is loaded at run time so that nothing else needs it. */
#pragma once

#include <glad/egl.h>
#include <glad/gl.h>
#include <hexworld/status.h>

enum {
    MOST_DEVICES = 64
};

#define EACH_EGL_FUNCTION(DO)                                                                                \
    DO(PFNEGLQUERYSTRINGPROC, QueryString)                                                                   \
    DO(PFNEGLGETERRORPROC, GetError)                                                                         \
    DO(PFNEGLINITIALIZEPROC, Initialize)                                                                     \
    DO(PFNEGLBINDAPIPROC, BindAPI)                                                                           \
    DO(PFNEGLCHOOSECONFIGPROC, ChooseConfig)                                                                 \
    DO(PFNEGLCREATECONTEXTPROC, CreateContext)                                                               \
    DO(PFNEGLDESTROYCONTEXTPROC, DestroyContext)                                                             \
    DO(PFNEGLMAKECURRENTPROC, MakeCurrent)                                                                   \
    DO(PFNEGLQUERYCONTEXTPROC, QueryContext)                                                                 \
    DO(PFNEGLRELEASETHREADPROC, ReleaseThread)                                                               \
    DO(PFNEGLGETPLATFORMDISPLAYEXTPROC, GetPlatformDisplayEXT)                                               \
    DO(PFNEGLQUERYDEVICESEXTPROC, QueryDevicesEXT)                                                           \
    DO(PFNEGLQUERYDEVICESTRINGEXTPROC, QueryDeviceStringEXT)

typedef struct egl_device {
    EGLDeviceEXT handle; /* NULL for Mesa's surfaceless platform, which picks a device itself. */
    bool software;       /* As far as is known before it is opened. */
} egl_device;

typedef struct egl_library {
    PFNEGLGETPROCADDRESSPROC GetProcAddress;
#define EGL_FIELD(type, name) type name;
    EACH_EGL_FUNCTION(EGL_FIELD)
#undef EGL_FIELD
    egl_device devices[MOST_DEVICES]; /* Hardware first. */
    int device_count;
} egl_library;

/* Finds at least one device, or fails with the cause and the fix. The library is never unloaded, and no
 * display is terminated: others in the process share both. */
hw_status egl_load(egl_library *egl, hw_error *error);

typedef struct gl_context {
    const egl_library *egl;
    EGLDisplay display;
    EGLContext handle; /* EGL_NO_CONTEXT if it is closed. */
    GladGLContext gl;
} gl_context;

/* Makes a context current on this thread, which must have none, until it is closed. On failure it is closed.
 */
hw_status context_open(const egl_library *egl, int device, gl_context *out, hw_error *error);

/* Frees the context and all of its objects, if it is open. */
void context_close(gl_context *context);

/* Whether another part of the process has called eglTerminate on its display. */
bool context_is_terminated(const gl_context *context);

/* Whether the GPU has been reset, which glGetError need not say. */
bool context_is_reset(const gl_context *context);

/* Whether the context, of that device, runs on the CPU. */
bool context_is_software(const gl_context *context);
