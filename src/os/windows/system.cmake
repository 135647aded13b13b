# Building the core for Windows, with mingw-w64.

set(HEXWORLD_CORE_ONLY ON)

# Microsoft's own printf and strtod are not C99's.
add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)

set(core_libraries "")
set(core_flags "")
