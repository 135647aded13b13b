# What backend/gl is built from besides its own sources: glad's loader, and the shaders.

# The loader keeps its functions in a struct (--mx), so the library has no global state. Of EGL only the
# header is used.
set(glad ${PROJECT_BINARY_DIR}/glad)
set(egl_extensions EGL_EXT_platform_base EGL_EXT_platform_device EGL_EXT_device_base
                   EGL_MESA_platform_surfaceless)
list(JOIN egl_extensions "," egl_extensions)
add_custom_command(OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h ${glad}/include/glad/egl.h VERBATIM
    COMMAND ${HEXWORLD_GLAD} --quiet --reproducible --out-path ${glad} --api egl=1.5 --extensions ${egl_extensions} c
    COMMAND ${HEXWORLD_GLAD} --quiet --reproducible --out-path ${glad} --api gl:core=4.3
                    --extensions GL_ARB_robustness,GL_KHR_robustness c --mx)
add_library(hexworld_glad OBJECT ${glad}/src/gl.c)
target_include_directories(hexworld_glad SYSTEM PUBLIC ${glad}/include)
target_compile_definitions(hexworld_glad PUBLIC EGL_NO_X11)
set_property(GLOBAL APPEND PROPERTY HEXWORLD_REST_PARTS hexworld_glad)
target_link_libraries(hexworld_rest_backend PRIVATE hexworld_glad)

set(shaders ${PROJECT_SOURCE_DIR}/shaders)
file(GLOB_RECURSE shader_sources CONFIGURE_DEPENDS ${shaders}/*)
set(whole_shaders ${shader_sources})
list(FILTER whole_shaders INCLUDE REGEX "\\.(comp|vert|frag)$")
list(TRANSFORM whole_shaders REPLACE ".*/" ${PROJECT_BINARY_DIR}/shaders/)
set(script ${CMAKE_CURRENT_LIST_DIR}/Shaders.cmake)
add_custom_command(OUTPUT ${whole_shaders} DEPENDS ${shader_sources} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${shaders} -DOUTPUT=${PROJECT_BINARY_DIR}/shaders -P ${script})
hexworld_embed_files(hexworld_rest_backend built_in_shaders ${PROJECT_BINARY_DIR}/shaders ${whole_shaders})
