# The library, layer by layer, and the programs that use it.

include(Layers)

add_library(public_headers INTERFACE)
target_include_directories(public_headers INTERFACE include)

hexworld_layer(base m)

hexworld_layer(os Threads::Threads ${CMAKE_DL_LIBS})

hexworld_layer(hex)

hexworld_layer(config)

hexworld_layer(world)
hexworld_embed(layer_world extra_terrain ${PROJECT_SOURCE_DIR}/tiles/extra terrain.ini)

hexworld_layer(art PNG::PNG)
hexworld_embed(layer_art built_in_tiles ${PROJECT_SOURCE_DIR}/tiles *.png)
hexworld_embed(layer_art extra_tiles ${PROJECT_SOURCE_DIR}/tiles/extra *.png)
hexworld_embed(layer_art built_in_places ${PROJECT_SOURCE_DIR}/tiles/places *.png)

hexworld_layer(backend ${CMAKE_DL_LIBS})
include(Backend)

hexworld_layer(places)

hexworld_layer(generate)

hexworld_layer(draw)
# Cairo and Pango are loaded at run time, so the build takes only their headers.
file(GLOB cairo_sources CONFIGURE_DEPENDS draw/vector/cairo/*.c)
if(HEXWORLD_CAIRO)
    target_include_directories(layer_draw SYSTEM PRIVATE ${PANGO_INCLUDE_DIRS})
    set_source_files_properties(draw/vector/without_cairo.c PROPERTIES COMPILE_DEFINITIONS HAVE_CAIRO)
else()
    set_source_files_properties(${cairo_sources} PROPERTIES HEADER_FILE_ONLY ON)
endif()

if(ISAL_FOUND)
    set(isal PkgConfig::ISAL)
    set_source_files_properties(codec/deflate.c PROPERTIES COMPILE_DEFINITIONS HAVE_ISAL)
endif()
hexworld_layer(codec PNG::PNG ZLIB::ZLIB PkgConfig::ZSTD PkgConfig::YAJL ${isal})

hexworld_layer(store)

hexworld_layer(export)
hexworld_embed(layer_export pyramid_page ${CMAKE_CURRENT_SOURCE_DIR}/export/pyramid_page *.html *.css *.js)
include(Leaflet)

hexworld_layer(board)

# The library with its inside in reach, for the tests.
get_property(layers GLOBAL PROPERTY HEXWORLD_LAYERS)
get_property(parts GLOBAL PROPERTY HEXWORLD_PARTS)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
get_property(libraries GLOBAL PROPERTY HEXWORLD_LIBRARIES)
add_library(hexworld_internal STATIC ${objects})
target_link_libraries(hexworld_internal INTERFACE ${layers} ${libraries})

include(Libraries)

add_subdirectory(apps/common)
add_subdirectory(apps/cli)
add_custom_target(programs)
add_dependencies(programs hexworld hexworld_shared)
add_subdirectory(python)
if(HEXWORLD_VIEWER)
    add_subdirectory(apps/viewer)
    add_dependencies(programs hexworld-view)
endif()

# Last, since it installs whichever programs exist.
include(Install)
