# Each fuzz_*.c is a libFuzzer target. Every build compiles them, so that they keep up with the library.

add_library(fuzz_support OBJECT fuzzing.c tile_folder.c)
target_link_libraries(fuzz_support PUBLIC hexworld_internal PkgConfig::HEXWORLD_ZSTD ZLIB::ZLIB PNG::PNG)
target_compile_definitions(fuzz_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_custom_target(fuzzers)

file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS fuzz_sources)
    get_filename_component(name ${source} NAME_WE)
    if(HEXWORLD_FUZZ)
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} PRIVATE fuzz_support)
    add_dependencies(fuzzers ${name})
endforeach()
