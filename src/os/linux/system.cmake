# Building for Linux.

add_compile_definitions(_GNU_SOURCE)

find_package(Threads REQUIRED)
set(core_libraries m Threads::Threads)
set(core_flags -lm -pthread)
