/* See mock_egl.h. REAL_EGL is the path of the library that it wraps. */
#include "mock_egl.h"

#include <dlfcn.h>
#include <glad/egl.h>
#include <glad/gl.h>
#include <stdlib.h>
#include <string.h>

mock_controls mock_egl;
static PFNEGLGETPROCADDRESSPROC find_real;

#define REAL(type, name) ((type)find_real(#name))

__attribute__((constructor)) static void start(void)
{
    void *entry = dlsym(dlopen(REAL_EGL, RTLD_LAZY | RTLD_LOCAL), "eglGetProcAddress");
    memcpy(&find_real, &entry, sizeof entry);

    char *numbers = getenv("MOCK_EGL");
    if (numbers != NULL) {
        mock_egl.fault = (int)strtol(numbers, &numbers, 10);
        mock_egl.sound_calls = (int)strtol(numbers, &numbers, 10);
        mock_egl.is_hardware = (int)strtol(numbers, &numbers, 10);
    }
}

static bool has_fault(mock_fault fault)
{
    return mock_egl.fault == (int)fault && mock_egl.sound_calls < 0;
}

static bool runs_shader(void)
{
    mock_egl.sound_calls--;
    return !has_fault(FAULT_DEAD);
}

static void mock_glDispatchCompute(GLuint x, GLuint y, GLuint z)
{
    if (runs_shader()) {
        REAL(PFNGLDISPATCHCOMPUTEPROC, glDispatchCompute)(x, y, z);
    }
}

static void mock_glDrawArrays(GLenum mode, GLint first, GLsizei count)
{
    if (runs_shader()) {
        REAL(PFNGLDRAWARRAYSPROC, glDrawArrays)(mode, first, count);
    }
}

static void mock_glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void *data)
{
    REAL(PFNGLGETBUFFERSUBDATAPROC, glGetBufferSubData)(target, offset, size, data);
    if (has_fault(FAULT_DEAD)) {
        memset(data, 0, (size_t)size);
    }
}

/* It spares the words at both ends, where a job's receipt is. */
static void *mock_glMapBufferRange(GLenum target, GLintptr offset, GLsizeiptr size, GLbitfield access)
{
    const bool spoils = has_fault(FAULT_WRONG_BITS);
    uint8_t *bytes = REAL(PFNGLMAPBUFFERRANGEPROC,
                          glMapBufferRange)(target, offset, size, access | (spoils ? GL_MAP_WRITE_BIT : 0));
    for (size_t at = sizeof(GLuint); spoils && at + sizeof(GLuint) < (size_t)size; at++) {
        bytes[at] ^= 1;
    }
    return bytes;
}

static GLenum mock_glGetError(void)
{
    return has_fault(FAULT_ERROR) ? GL_OUT_OF_MEMORY : REAL(PFNGLGETERRORPROC, glGetError)();
}

static GLenum mock_glGetGraphicsResetStatus(void)
{
    return has_fault(FAULT_RESET) ? GL_GUILTY_CONTEXT_RESET : GL_NO_ERROR;
}

static GLenum mock_glClientWaitSync(GLsync fence, GLbitfield flags, GLuint64 timeout)
{
    return has_fault(FAULT_HANG) ? GL_TIMEOUT_EXPIRED
                                 : REAL(PFNGLCLIENTWAITSYNCPROC, glClientWaitSync)(fence, flags, timeout);
}

static const GLubyte *mock_glGetString(GLenum name)
{
    return name == GL_RENDERER && (mock_egl.is_hardware || mock_egl.is_under_wsl)
               ? (const GLubyte *)"Mock GPU"
               : REAL(PFNGLGETSTRINGPROC, glGetString)(name);
}

static const char *mock_eglQueryDeviceStringEXT(EGLDeviceEXT device, EGLint name)
{
    return mock_egl.is_hardware ? ""
                                : REAL(PFNEGLQUERYDEVICESTRINGEXTPROC, eglQueryDeviceStringEXT)(device, name);
}

static EGLContext mock_eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared,
                                        const EGLint *attributes)
{
    EGLContext made = REAL(PFNEGLCREATECONTEXTPROC, eglCreateContext)(display, config, shared, attributes);
    mock_egl.contexts_made += made != EGL_NO_CONTEXT;
    return made;
}

#undef eglGetProcAddress
__attribute__((visibility("default"))) GLADapiproc eglGetProcAddress(const char *name)
{
#define MOCK(function)                                                                                       \
    {                                                                                                        \
#function, (GLADapiproc)mock_##function                                                              \
    }
    static const struct {
        const char *name;
        GLADapiproc function;
    } mocks[] = {MOCK(glDispatchCompute), MOCK(glDrawArrays), MOCK(glGetBufferSubData),
                 MOCK(glMapBufferRange),  MOCK(glGetError),   MOCK(glGetGraphicsResetStatus),
                 MOCK(glClientWaitSync),  MOCK(glGetString),  MOCK(eglQueryDeviceStringEXT),
                 MOCK(eglCreateContext)};
    for (size_t index = 0; index < sizeof mocks / sizeof *mocks; index++) {
        if (strcmp(name, mocks[index].name) == 0) {
            return mocks[index].function;
        }
    }
    return find_real(name);
}
