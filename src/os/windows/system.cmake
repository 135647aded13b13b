# Building the core for Windows, with mingw-w64. The rest of the library has no port.

set(HEXWORLD_CORE_ONLY ON)

# Microsoft's own printf and scanf are not C99's.
add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 _USE_MATH_DEFINES)
add_compile_options("SHELL:-include \"${CMAKE_CURRENT_LIST_DIR}/gnu_libc.h\"")

# GCC takes the stack to be aligned for AVX, which on Windows it is not (its bug 54412). This needs binutils 2.38.
add_compile_options($<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)

# mingw-w64's isnan and signbit warn falsely. The build for Linux keeps this warning.
add_compile_options(-Wno-float-conversion)

set(core_libraries "")
set(core_flags "")
