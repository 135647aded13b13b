/* Stands in for backend/gl/: in the core, and in a whole library that is built without OpenGL. */
#include "backend/gpu.h"
#include "base/error.h"

#define LEFT_OUT                                                                                             \
    "this build has no OpenGL; use --backend cpu, or the whole library built with -DHEXWORLD_GL=ON"

hw_status gpu_start(runtime *rt, const hw_engine_options *options, gpu **out, hw_error *error)
{
    (void)rt;
    (void)options;
    *out = NULL;
    return FAIL(error, HW_ERROR_GPU, LEFT_OUT);
}

hw_status hw_devices_list(hw_device *devices, size_t capacity, size_t *count, hw_error *error)
{
    (void)devices;
    (void)capacity;
    *count = 0;
    return FAIL(error, HW_ERROR_GPU, LEFT_OUT);
}
