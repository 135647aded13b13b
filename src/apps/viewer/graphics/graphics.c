/* Opens the window, and makes programs and textures. */
#include "graphics/graphics.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/embedded.h"

extern const embedded_file viewer_shaders[];

#define HEADLESS_COMMANDS "`hexworld generate` and `hexworld render` need no window"

static hw_status fail_without(const char *what, hw_error *error)
{
    const char *cause = NULL;
    (void)glfwGetError(&cause);
    return report_fail(error, HW_ERROR_GPU, "the viewer needs %s (%.300s); " HEADLESS_COMMANDS, what,
                       cause != NULL ? cause : "its functions are missing");
}

/* Wayland sizes windows in points, and X11 in pixels. Both give the screen in pixels. */
static bool sizes_are_in_points(void)
{
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return strstr(glfwGetVersionString(), "Wayland") != NULL;
#endif
}

/* Keeps the window between its least size and the screen's. */
static void limit_size(GLFWwindow *window)
{
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    int screen[2] = {0};
    float scale = 1;
    if (monitor != NULL) {
        glfwGetMonitorWorkarea(monitor, NULL, NULL, &screen[0], &screen[1]);
        glfwGetMonitorContentScale(monitor, &scale, NULL);
    }
    const double units_per_point = sizes_are_in_points() ? 1 : fmax(scale, 1);
    const double units_per_pixel = units_per_point / fmax(scale, 1);

    int size[2] = {0};
    int least[2] = {LEAST_WINDOW_WIDTH, LEAST_WINDOW_HEIGHT};
    glfwGetWindowSize(window, &size[0], &size[1]);
    for (int axis = 0; axis < 2; axis++) {
        const double most = screen[axis] > 0 ? screen[axis] * units_per_pixel : INT_MAX;
        least[axis] = (int)fmin(least[axis] * units_per_point, most);
        size[axis] = (int)fmin(size[axis], most);
    }
    glfwSetWindowSizeLimits(window, least[0], least[1], GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSetWindowSize(window, size[0], size[1]);
}

hw_status graphics_open_window(int width, int height, GLFWwindow **out, hw_error *error)
{
    if (!glfwInit()) {
        return fail_without("a display", error);
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "hexworld");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "hexworld");
    *out = glfwCreateWindow(width, height, "hexworld", NULL, NULL);
    if (*out != NULL) {
        glfwMakeContextCurrent(*out);
    }
    if (*out == NULL || gladLoadGL(glfwGetProcAddress) == 0 || !GLAD_GL_VERSION_4_3) {
        return fail_without("OpenGL 4.3", error);
    }

    limit_size(*out);
    glfwSwapInterval(1);
    glDisable(GL_DITHER);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return HW_OK;
}

static void attach_shader(GLuint program, GLenum stage, const char *name, const char *ending)
{
    char wanted[HW_VALUE_SIZE];
    (void)snprintf(wanted, sizeof wanted, "%s.%s", name, ending);
    for (const embedded_file *file = viewer_shaders; file->name != NULL; file++) {
        if (strcmp(file->name, wanted) == 0) {
            const GLchar *source = (const GLchar *)file->bytes;
            const GLuint shader = glCreateShader(stage);
            glShaderSource(shader, 1, &source, NULL);
            glCompileShader(shader);
            glAttachShader(program, shader);
            glDeleteShader(shader);
        }
    }
}

hw_status graphics_program(const char *name, GLuint *out, hw_error *error)
{
    *out = glCreateProgram();
    attach_shader(*out, GL_VERTEX_SHADER, name, "vert");
    attach_shader(*out, GL_FRAGMENT_SHADER, name, "frag");
    glLinkProgram(*out);

    GLint linked = GL_FALSE;
    glGetProgramiv(*out, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[HW_VALUE_SIZE] = "";
        glGetProgramInfoLog(*out, sizeof log, NULL, log);
        return report_fail(error, HW_ERROR_GPU, "the driver refused the shader %s (%s); " HEADLESS_COMMANDS,
                           name, log);
    }
    return HW_OK;
}

GLuint graphics_texture(GLenum format, int width, int height)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void graphics_bind(GLuint unit, GLuint texture, GLuint sampler)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindSampler(unit, sampler);
}
