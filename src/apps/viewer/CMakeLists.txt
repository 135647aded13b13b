# hexworld-view: a program of its own, so that servers need no window libraries.

# A plain loader, for the window's context. The library's own is private to it.
set(loader ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${loader}/src/gl.c ${loader}/include/glad/gl.h VERBATIM
    COMMAND ${HEXWORLD_GLAD} --quiet --reproducible --out-path ${loader} --api gl:core=4.3 --extensions= c)
add_library(viewer_support STATIC ${loader}/src/gl.c)
target_include_directories(viewer_support SYSTEM PUBLIC ${loader}/include)
target_compile_definitions(viewer_support PUBLIC GLFW_INCLUDE_NONE)

target_include_directories(viewer_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# All that it shares with the library's inside.
foreach(header base/embedded.h os/thread.h)
    configure_file(${PROJECT_SOURCE_DIR}/src/${header} shared/${header} COPYONLY)
endforeach()
target_include_directories(viewer_support PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/shared)
hexworld_expose(viewer_support PUBLIC system ${system_folder})
target_sources(viewer_support PRIVATE ${system_folder}/thread.c)

hexworld_embed(viewer_support viewer_shaders ${PROJECT_SOURCE_DIR}/shaders view_*)
get_filename_component(font_folder ${HEXWORLD_FONT} DIRECTORY)
hexworld_embed_files(viewer_support viewer_font ${font_folder} ${HEXWORLD_FONT})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(hexworld-view ${sources})
# cglm is used inline, so its library is not linked.
target_include_directories(hexworld-view SYSTEM PRIVATE ${CGLM_INCLUDE_DIRS})
target_link_libraries(hexworld-view PRIVATE hexworld_cli_common viewer_support PkgConfig::GLFW PkgConfig::STB
                      Threads::Threads m)
hexworld_warnings(hexworld-view)
