/* The GPU backend inside a program that has a GLX context current. It needs an X display. */
#include <glad/gl.h>
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "support/worlds.h"

static void the_gpu_works_beside_a_glx_context_and_leaves_it_alone(void **state)
{
    (void)state;
    assert_true(glfwInit());
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow *window = glfwCreateWindow(16, 16, "game", NULL, NULL);
    assert_non_null(window);
    glfwMakeContextCurrent(window);
    GladGLContext gl;
    assert_true(gladLoadGLContext(&gl, glfwGetProcAddress));
    gl.ClearColor(1, 0, 1, 1);

    hw_device device;
    size_t count = 0;
    assert_ok(hw_devices_list(&device, 1, &count, &test_error));
    assert_true(device.usable);
    hw_engine *engine = make_engine((hw_engine_options){.backend = HW_BACKEND_GPU});
    hw_world *world = make_world(engine, "rows=20 cols=30 seed=3");
    hw_engine *cpu = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU});
    hw_world *wanted = make_world(cpu, "rows=20 cols=30 seed=3");
    assert_int_equal(hw_world_digest(world), hw_world_digest(wanted));
    hw_world_free(wanted);
    hw_engine_free(cpu);
    hw_world_free(world);
    hw_engine_free(engine);

    uint32_t pixel = 0;
    gl.Clear(GL_COLOR_BUFFER_BIT);
    gl.ReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8, &pixel);
    assert_int_equal(pixel, 0xff00ffff);
    glfwTerminate();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gpu_works_beside_a_glx_context_and_leaves_it_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
