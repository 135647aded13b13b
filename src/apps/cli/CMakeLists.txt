# The hexworld program.

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(hexworld ${sources})
target_link_libraries(hexworld PRIVATE hexworld_cli_common PkgConfig::HEXWORLD_YAJL m)
hexworld_warnings(hexworld)
