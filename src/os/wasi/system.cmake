# Building the core as WebAssembly, with wasi-libc. It has one thread: a page runs one module in each worker.

set(HEXWORLD_CORE_ONLY ON)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint -ftls-model=local-exec)
add_compile_options("SHELL:-include \"${CMAKE_CURRENT_LIST_DIR}/gnu_libc.h\"")
# With it, clang 14 crashes. The rules are written as vectors, and do not need it.
add_compile_options(-fno-vectorize)

# With the stack first, an overflow traps. -O0 keeps clang from running whatever wasm-opt it finds.
add_link_options(-O0 LINKER:--stack-first,-z,stack-size=2097152)

set(core_libraries "")
set(core_flags "")
