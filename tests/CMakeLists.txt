# Each tests/<folder>/test_*.c is a cmocka program, and each test_*.py a unittest module that drives the
# programs. Helpers shared between them are in support/.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC hexworld_internal PkgConfig::CMOCKA)
# Allocations pass through support/failing_alloc.c.
target_link_options(test_support PUBLIC
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--undefined=__wrap_malloc)

set(timeout_seconds 400)
set(known_leaks LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt:print_suppressions=0)

file(GLOB_RECURSE c_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
find_library(REAL_EGL libEGL.so.1)
if(NOT (HEXWORLD_GL AND REAL_EGL))
    list(FILTER c_tests EXCLUDE REGEX "^backend/test_(gpu|parity)")
endif()
foreach(source IN LISTS c_tests)
    string(REGEX REPLACE "^(apps/)?(.*)/test_(.*)\\.c$" "\\2_\\3" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT ${known_leaks} TIMEOUT ${timeout_seconds})
endforeach()

add_executable(core_digests core/digests.c)
target_link_libraries(core_digests PRIVATE hexworld_core)
hexworld_warnings(core_digests)
add_test(NAME core_digests COMMAND core_digests)
set_tests_properties(core_digests PROPERTIES TIMEOUT ${timeout_seconds})

# Debian's interpreter first: it is the one that sees Debian's Pillow.
find_program(PYTHON NAMES python3 HINTS /usr/bin NO_CMAKE_FIND_ROOT_PATH)
set(python_environment PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support PYTHONDONTWRITEBYTECODE=1
    HEXWORLD_BUILD=${PROJECT_BINARY_DIR} HEXWORLD_SANITIZE=${HEXWORLD_SANITIZE} ${known_leaks})

file(GLOB_RECURSE python_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
list(FILTER python_tests EXCLUDE REGEX ^web/)
foreach(source IN LISTS python_tests)
    string(REGEX REPLACE "^(apps/)?(.*)/test_(.*)\\.py$" "\\2_\\3" name ${source})
    add_test(NAME ${name} COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/${source} -v)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${python_environment}" LABELS programs
                         TIMEOUT ${timeout_seconds})
endforeach()

# core/test_game.py links it in several ways. This holds it to the warnings, and lists it for clang-tidy.
add_library(core_game_source OBJECT core/game.c)
target_link_libraries(core_game_source PRIVATE hexworld_headers)
hexworld_warnings(core_game_source)

if(HEXWORLD_GL AND REAL_EGL)
    add_subdirectory(backend)
endif()
add_subdirectory(fuzz)
