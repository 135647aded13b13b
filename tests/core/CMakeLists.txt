# The tests of a core that is built for another system, which CMAKE_CROSSCOMPILING_EMULATOR runs. bare/ stands in for
# cmocka and for files.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

set(tests
    backend/noise base/powers config/resolve config/values draw/painter draw/relief draw/shown
    generate/climate generate/stages generate/threads generate/zoomed_land
    hex/coords hex/geometry hex/hextille hex/nodes hex/paths os/runtime
    places/edit places/keep places/lesser_names places/realms places/settle places/starts places/stay
    regenerate/replay world/blocks world/edit world/features world/land)
# These take minutes where the processor is emulated too.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL CMAKE_HOST_SYSTEM_PROCESSOR)
    list(APPEND tests draw/afar generate/generate generate/parameters generate/refine generate/zoomed_world
         places/lesser route/fast)
endif()

function(hexworld_core_test name source library)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${library})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 400)
endfunction()

hexworld_core_test(core_digests digests.c hexworld_core)
hexworld_warnings(core_digests)

add_library(bare_cmocka STATIC bare/cmocka.c)
target_include_directories(bare_cmocka PUBLIC bare)
hexworld_core_test(core_failures bare/failures.c bare_cmocka)

get_property(parts GLOBAL PROPERTY HEXWORLD_CORE_PARTS)
get_property(layers GLOBAL PROPERTY HEXWORLD_LAYERS)
list(APPEND parts hexworld_stand_ins)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
file(GLOB support_sources CONFIGURE_DEPENDS ../support/*.c)
list(FILTER support_sources EXCLUDE REGEX "/(scratch|saved_worlds)\\.c$")
add_library(test_support STATIC ${support_sources} bare/no_files.c ${parts})
target_include_directories(test_support PUBLIC ..)
target_compile_options(test_support PUBLIC -O1 -Werror=implicit-function-declaration)
target_link_libraries(test_support PUBLIC bare_cmocka hexworld_headers ${layers} ${core_libraries})
target_link_options(test_support PUBLIC
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--undefined=__wrap_malloc)

foreach(test IN LISTS tests)
    string(REPLACE / _ name ${test})
    string(REPLACE / /test_ source ${test})
    hexworld_core_test(${name} ../${source}.c test_support)
endforeach()
