# What the tests of the OpenGL backend need beyond the others: a driver that fails on request, a second
# implementation, and a game to run inside.

add_library(mock_egl SHARED mock_egl.c)
target_include_directories(mock_egl SYSTEM PRIVATE $<TARGET_PROPERTY:hexworld_glad,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(mock_egl PRIVATE EGL_NO_X11 REAL_EGL="${REAL_EGL}")
target_link_libraries(mock_egl PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(mock_egl PROPERTIES OUTPUT_NAME EGL SOVERSION 1
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/mock_egl)
add_dependencies(mock_egl hexworld_glad)
target_link_libraries(backend_gpu PRIVATE mock_egl)

# zink takes the shaders through SPIR-V, and the buffers and barriers through Vulkan. Mesa 22 is asked for it
# by the first name, and later ones by the second. Both drivers leak; the run on llvmpipe looks for our leaks.
add_test(NAME backend_parity_on_zink COMMAND backend_parity zink)
set_property(TEST backend_parity_on_zink PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0 MESA_LOADER_DRIVER_OVERRIDE=zink
             GALLIUM_DRIVER=zink LIBGL_ALWAYS_SOFTWARE=1 XDG_RUNTIME_DIR=${CMAKE_CURRENT_BINARY_DIR})
set_property(TEST backend_parity_on_zink PROPERTY TIMEOUT ${timeout_seconds})

if(GLFW_FOUND)
    add_executable(glx_game glx_game.c)
    target_link_libraries(glx_game PRIVATE test_support PkgConfig::GLFW)
    add_test(NAME backend_glx_game COMMAND xvfb-run -a $<TARGET_FILE:glx_game>)
    set_tests_properties(backend_glx_game PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0 TIMEOUT ${timeout_seconds})
endif()
