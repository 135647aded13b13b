# The library, layer by layer, and the programs that use it.

include(Layers)

add_library(hexworld_headers INTERFACE)
target_include_directories(hexworld_headers INTERFACE include)

hexworld_layer(base)

hexworld_layer(os LEAVING_OUT ${other_system_folders} BEYOND_CORE backup.c *_file.c file_*.c folder*.c library.c
               USING ${CMAKE_DL_LIBS})
hexworld_expose(hexworld_layer_os INTERFACE system ${system_folder})

hexworld_layer(hex)

hexworld_layer(config)

hexworld_layer(world)
hexworld_embed(hexworld_core_world extra_terrain ${PROJECT_SOURCE_DIR}/tiles/extra terrain.ini)

hexworld_layer(art BEYOND_CORE image.c USING PNG::PNG)
hexworld_embed(hexworld_core_art built_in_tiles ${PROJECT_SOURCE_DIR}/tiles *.png)
hexworld_embed(hexworld_core_art extra_tiles ${PROJECT_SOURCE_DIR}/tiles/extra *.png)
hexworld_embed(hexworld_core_art built_in_places ${PROJECT_SOURCE_DIR}/tiles/places *.png)

hexworld_layer(backend BEYOND_CORE gl/*.c)
include(Backend)

hexworld_layer(places BEYOND_CORE unicode/*.c USING PkgConfig::HEXWORLD_UTF8PROC)
hexworld_embed(hexworld_core_places built_in_words ${CMAKE_CURRENT_SOURCE_DIR}/places words.ini)

hexworld_layer(route)

hexworld_layer(generate)

hexworld_layer(regenerate)

hexworld_layer(draw BEYOND_CORE vector/*.c vector/wall/*.c)

hexworld_layer(page)

include(Core)

if(NOT HEXWORLD_CORE_ONLY)
    include(Cairo)

    set(isal "")
    if(HEXWORLD_ISAL AND HEXWORLD_LIBISAL_FOUND)
        set(isal PkgConfig::HEXWORLD_LIBISAL)
        set_source_files_properties(codec/deflate.c PROPERTIES COMPILE_DEFINITIONS HAVE_ISAL)
    endif()
    hexworld_layer(codec BEYOND_CORE *.c
                   USING PNG::PNG ZLIB::ZLIB PkgConfig::HEXWORLD_ZSTD PkgConfig::HEXWORLD_YAJL ${isal})

    hexworld_layer(store BEYOND_CORE *.c)
    include(Pictures)

    hexworld_layer(export BEYOND_CORE *.c)
    hexworld_embed(hexworld_rest_export page_assets ${CMAKE_CURRENT_SOURCE_DIR}/page/assets *.html *.css *.js)
    include(Leaflet)
    hexworld_embed(hexworld_rest_export leaflet_files ${leaflet} leaflet*)

    hexworld_layer(board BEYOND_CORE *.c)

    include(Libraries)
endif()

if(NOT is_top_level)
    return()
endif()

add_subdirectory(web)

add_custom_target(programs)
if(NOT HEXWORLD_CORE_ONLY)
    add_subdirectory(apps/common)
    add_subdirectory(apps/cli)
    add_dependencies(programs hexworld)
    add_subdirectory(python)
    if(HEXWORLD_VIEWER)
        add_subdirectory(apps/viewer)
        add_dependencies(programs hexworld-view)
    endif()
endif()

# Last, since it installs whichever programs exist.
include(Install)
