# The static site and the JavaScript module, in HEXWORLD_SITE. `./run web` builds this with toolchains/web.cmake.

file(GLOB bridge_sources CONFIGURE_DEPENDS wasm/*.c)
hexworld_objects(hexworld_bridge ${bridge_sources})
if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
    set_target_properties(hexworld_bridge PROPERTIES EXCLUDE_FROM_ALL ON) # It is only listed, for clang-tidy.
    return()
endif()

set(HEXWORLD_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the site goes")
find_program(HEXWORLD_ESBUILD esbuild REQUIRED)
find_path(HEXWORLD_LEAFLET leaflet.min.js PATHS /usr/share/javascript/leaflet REQUIRED)
find_file(HEXWORLD_LIBC_LICENSE copyright PATHS /usr/share/doc/wasi-libc NO_DEFAULT_PATH DOC "wasi-libc's licence")
include(Leaflet)

get_property(core_parts GLOBAL PROPERTY HEXWORLD_CORE_PARTS)
add_executable(hexworld_wasm)
target_link_libraries(hexworld_wasm PRIVATE hexworld_bridge hexworld_stand_ins ${core_parts})
set_target_properties(hexworld_wasm PROPERTIES OUTPUT_NAME hexworld SUFFIX .wasm
                      RUNTIME_OUTPUT_DIRECTORY ${HEXWORLD_SITE})
set(called_directly malloc free hw_config_free hw_painter_free hw_world_config hw_world_free hw_world_set_cache_size
    hw_world_undo)
list(TRANSFORM called_directly PREPEND LINKER:--export=)
target_link_options(hexworld_wasm PRIVATE -mexec-model=reactor LINKER:--strip-all ${called_directly})

set(site_files "")

function(hexworld_site_copy from name)
    if(from)
        configure_file(${from} ${HEXWORLD_SITE}/${name} COPYONLY)
    endif()
endfunction()

# One file each, and for the site no `.mjs`, which many servers send as a type that browsers refuse.
file(GLOB scripts CONFIGURE_DEPENDS module/*.mjs site/*.mjs)
function(hexworld_site_bundle entry format name)
    add_custom_command(OUTPUT ${HEXWORLD_SITE}/${name} DEPENDS ${scripts} VERBATIM
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        COMMAND ${HEXWORLD_ESBUILD} ${entry} --bundle --format=${format} --log-level=warning
                --outfile=${HEXWORLD_SITE}/${name})
    set(site_files ${site_files} ${HEXWORLD_SITE}/${name} PARENT_SCOPE)
endfunction()

hexworld_site_bundle(module/index.mjs esm hexworld.mjs)
hexworld_site_bundle(site/site.mjs iife site.js)
hexworld_site_bundle(site/worker.mjs iife worker.js)
add_custom_target(site ALL DEPENDS ${site_files} hexworld_wasm)

configure_file(module/package.json.in ${HEXWORLD_SITE}/package.json @ONLY)
hexworld_site_copy(module/hexworld.d.mts hexworld.d.mts)
hexworld_site_copy(${PROJECT_SOURCE_DIR}/LICENSE LICENSE)
hexworld_site_copy(${PROJECT_SOURCE_DIR}/NOTICE NOTICE)
hexworld_site_copy(${HEXWORLD_LIBC_LICENSE} wasi-libc-license.txt)

set(assets ${PROJECT_SOURCE_DIR}/src/page/assets)
file(GLOB page_files CONFIGURE_DEPENDS ${assets}/*.js ${assets}/*.css site/*.css ${leaflet}/leaflet*)
list(FILTER page_files EXCLUDE REGEX "/file_source\\.js$")
foreach(file IN LISTS page_files)
    get_filename_component(name ${file} NAME)
    hexworld_site_copy(${file} map_page/${name})
endforeach()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets}/index.html)
file(READ ${assets}/index.html page)
string(REPLACE "<!-- SOURCE -->" "<link rel=\"stylesheet\" href=\"map_page/site.css\">\n<script src=\"site.js\"></script>"
       page "${page}")
file(WRITE ${HEXWORLD_SITE}/index.html "${page}")
