# Building the core as WebAssembly, with wasi-libc. It has one thread: a page runs one module in each worker.

set(HEXWORLD_CORE_ONLY ON)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint)

set(core_libraries "")
set(core_flags "")
