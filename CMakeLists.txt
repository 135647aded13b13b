cmake_minimum_required(VERSION 3.18)

file(STRINGS src/include/hexworld/status.h version_lines REGEX "^#define HW_VERSION_")
string(REGEX MATCHALL "[0-9]+" version_numbers "${version_lines}")
list(JOIN version_numbers "." version)
project(hexworld VERSION ${version} LANGUAGES C
        DESCRIPTION "Hex world generator and hex grid library")

option(HEXWORLD_STRICT "Treat compiler warnings as errors" OFF)
option(HEXWORLD_TESTS "Build the tests, if cmocka is found" ON)
option(HEXWORLD_FUZZ "Build the fuzz targets, with ASan and UBSan; needs clang" OFF)
set(HEXWORLD_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/src/cmake)

add_compile_definitions(_GNU_SOURCE)
# Fused multiply-adds round differently, and only some processors have them.
add_compile_options(-ffp-contract=off)
if(HEXWORLD_FUZZ)
    if(NOT CMAKE_C_COMPILER_ID STREQUAL "Clang")
        message(FATAL_ERROR "HEXWORLD_FUZZ needs clang: configure a new folder with -DCMAKE_C_COMPILER=clang")
    endif()
    set(HEXWORLD_SANITIZE address,undefined)
    add_compile_options(-fsanitize=fuzzer-no-link -g1)
endif()
if(HEXWORLD_SANITIZE)
    add_compile_options(-fsanitize=${HEXWORLD_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${HEXWORLD_SANITIZE})
endif()

include(Dependencies)
add_subdirectory(src)
add_subdirectory(bench)

if(HEXWORLD_TESTS AND CMOCKA_FOUND)
    enable_testing()
    add_subdirectory(tests)
endif()
