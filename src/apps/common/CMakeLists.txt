# The handling of arguments and messages that the programs share.

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(hexworld_cli_common STATIC ${sources})
target_link_libraries(hexworld_cli_common PUBLIC hexworld_static)
hexworld_expose(hexworld_cli_common PUBLIC common ${CMAKE_CURRENT_SOURCE_DIR})
hexworld_warnings(hexworld_cli_common)
