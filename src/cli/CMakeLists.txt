# The hexworld program, and the handling of arguments and messages that it shares with the viewer.

file(GLOB common_sources CONFIGURE_DEPENDS common/*.c)
add_library(hexworld_cli_common STATIC ${common_sources})
target_link_libraries(hexworld_cli_common PUBLIC hexworld_static)
hexworld_expose(hexworld_cli_common common ${CMAKE_CURRENT_SOURCE_DIR}/common)
hexworld_warnings(hexworld_cli_common)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(hexworld ${sources})
target_link_libraries(hexworld PRIVATE hexworld_cli_common)
hexworld_warnings(hexworld)
