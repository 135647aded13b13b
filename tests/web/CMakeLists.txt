# The tests of the WebAssembly build. They compare it with the program in HEXWORLD_NATIVE_BUILD.

set(HEXWORLD_NATIVE_BUILD ${PROJECT_SOURCE_DIR}/build CACHE PATH "The build folder that has hexworld")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

get_property(parts GLOBAL PROPERTY HEXWORLD_CORE_PARTS)
add_executable(core_digests ../core/digests.c)
target_link_libraries(core_digests PRIVATE hexworld_headers hexworld_stand_ins ${parts})
add_custom_target(web_tests DEPENDS core_digests site)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME core_digests COMMAND node --no-warnings ${here}/run_wasi.mjs $<TARGET_FILE:core_digests>)
add_test(NAME web_module COMMAND node ${here}/module.test.mjs)
add_test(NAME web_site COMMAND /usr/bin/python3 -B ${here}/test_site.py -v)
add_test(NAME web_firefox COMMAND env HEXWORLD_BROWSER=firefox /usr/bin/python3 -B ${here}/test_site.py -v)
add_test(NAME web_package COMMAND /usr/bin/python3 -B ${here}/test_package.py -v)
add_test(NAME web_recipe COMMAND env HEXWORLD_PHASER=${PROJECT_SOURCE_DIR}
         /usr/bin/python3 -B ${here}/../export/test_recipes.py -v -k phaser)
set_tests_properties(core_digests web_module web_site web_firefox web_package web_recipe PROPERTIES TIMEOUT 600
    ENVIRONMENT "PYTHONPATH=${here}/../support;HEXWORLD_BUILD=${HEXWORLD_NATIVE_BUILD};HEXWORLD_SITE=${HEXWORLD_SITE}")
