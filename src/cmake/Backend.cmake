# What the backend layer is built from besides its own sources: the rules, OpenGL, and its kernels again for
# wider vectors.

hexworld_expose(hexworld_layer_backend INTERFACE rules ${PROJECT_SOURCE_DIR}/shaders/rules)

if(HEXWORLD_GL AND NOT HEXWORLD_CORE_ONLY)
    include(OpenGL)
else()
    file(GLOB left_out backend/gl/*.c)
    set_source_files_properties(${left_out} PROPERTIES HEADER_FILE_ONLY ON)
    if(NOT HEXWORLD_CORE_ONLY)
        target_sources(hexworld_rest_backend PRIVATE core/no_gl.c)
    endif()
endif()

function(hexworld_kernels name)
    hexworld_objects(hexworld_kernels_${name} backend/cpu/kernels.c)
    target_compile_options(hexworld_kernels_${name} PRIVATE ${ARGN})
    set_property(GLOBAL APPEND PROPERTY HEXWORLD_CORE_PARTS hexworld_kernels_${name})
endfunction()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # The rules have more constants than there are registers. GCC would build each again from a scalar in every turn
    # of a loop, which takes a fifth longer than reading it from memory.
    set(constants_in_memory $<$<C_COMPILER_ID:GNU>:-mtune-ctrl=^inter_unit_moves_to_vec>)
    hexworld_kernels(avx2 -mavx2 ${constants_in_memory})
    hexworld_kernels(avx512 -mavx512bw -mavx512dq -mavx512vl ${constants_in_memory})
endif()
