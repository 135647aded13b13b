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
    DO(PFNEGLQUERYAPIPROC, QueryAPI)                                                                         \
    DO(PFNEGLCHOOSECONFIGPROC, ChooseConfig)                                                                 \
    DO(PFNEGLCREATECONTEXTPROC, CreateContext)                                                               \
    DO(PFNEGLDESTROYCONTEXTPROC, DestroyContext)                                                             \
    DO(PFNEGLMAKECURRENTPROC, MakeCurrent)                                                                   \
    DO(PFNEGLGETCURRENTCONTEXTPROC, GetCurrentContext)                                                       \
    DO(PFNEGLGETCURRENTDISPLAYPROC, GetCurrentDisplay)                                                       \
    DO(PFNEGLGETCURRENTSURFACEPROC, GetCurrentSurface)                                                       \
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

/* Finds at least one device, or fails with the cause and the mend. The library is never unloaded, and no
 * display is terminated: others in the process share both. */
hw_status egl_load(egl_library *egl, hw_error *error);

/* What was current on a thread, such as a game's own context. */
typedef struct egl_current {
    EGLenum api;
    EGLDisplay display;
    EGLContext context;
    EGLSurface draw, read;
} egl_current;

typedef struct gl_context {
    const egl_library *egl;
    EGLDisplay display;
    EGLContext handle;
    egl_current before;
    GladGLContext gl;
} gl_context;

/* Leaves the new context current. On failure there is nothing to close. */
hw_status context_open(const egl_library *egl, int device, gl_context *out, hw_error *error);

/* Makes the context current on this thread, and puts back what was. */
hw_status context_enter(gl_context *context, hw_error *error);
void context_leave(gl_context *context);

/* Frees the context, which is not current, and all of its objects. */
void context_close(gl_context *context);

/* Whether the current context, of that device, runs on the CPU. */
bool context_is_software(const gl_context *context, int device);
