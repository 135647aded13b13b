# Finds the libraries that the project builds on. The results go into the cache, which another project may share, so
# their names are ours.

if(HEXWORLD_CORE_ONLY)
    return()
endif()

find_package(PkgConfig)
find_package(PNG)
find_package(ZLIB)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(HEXWORLD_ZSTD IMPORTED_TARGET libzstd)
    pkg_check_modules(HEXWORLD_YAJL IMPORTED_TARGET yajl)
    pkg_check_modules(HEXWORLD_UTF8PROC IMPORTED_TARGET libutf8proc)
endif()
find_path(HEXWORLD_LEAFLET leaflet.min.js PATHS /usr/share/javascript/leaflet DOC "The folder of Leaflet 1.x")

set(results PKG_CONFIG_FOUND PNG_FOUND ZLIB_FOUND HEXWORLD_ZSTD_FOUND HEXWORLD_YAJL_FOUND HEXWORLD_UTF8PROC_FOUND
            HEXWORLD_LEAFLET)
set(packages pkg-config libpng-dev zlib1g-dev libzstd-dev libyajl-dev libutf8proc-dev
             "libjs-leaflet (or HEXWORLD_LEAFLET, a folder with leaflet.min.js and leaflet.css)")
set(missing "")
foreach(result package IN ZIP_LISTS results packages)
    if(NOT ${result})
        list(APPEND missing ${package})
    endif()
endforeach()
list(JOIN missing ", " missing)
if(missing AND is_top_level)
    message(FATAL_ERROR "hexworld needs what Debian calls ${missing}. Install that, or build only hexworld::core "
                        "with -DHEXWORLD_CORE_ONLY=ON.")
elseif(missing)
    message(NOTICE "hexworld: there is only hexworld::core, since hexworld::hexworld and hexworld::static need what "
                   "Debian calls ${missing}. If the core is enough, set HEXWORLD_CORE_ONLY to silence this.")
    set(HEXWORLD_CORE_ONLY ON)
    return()
endif()

option(HEXWORLD_GL "Build the OpenGL backend, which the viewer needs too" ON)
if(HEXWORLD_GL)
    find_program(HEXWORLD_GLAD NAMES glad)
    if(NOT HEXWORLD_GLAD AND is_top_level)
        message(FATAL_ERROR "The OpenGL backend needs glad: install python3-glad, or set -DHEXWORLD_GL=OFF.")
    elseif(NOT HEXWORLD_GLAD)
        message(STATUS "hexworld: leaving out the OpenGL backend: it needs python3-glad")
        set(HEXWORLD_GL OFF)
    endif()
endif()

option(HEXWORLD_ISAL "Deflate with ISA-L, if it is found" ON)
if(HEXWORLD_ISAL)
    pkg_check_modules(HEXWORLD_LIBISAL IMPORTED_TARGET libisal)
endif()

option(HEXWORLD_CAIRO "Draw PDF, SVG, tabletop maps, boards and names, if Cairo and Pango are found" ON)
if(HEXWORLD_CAIRO)
    pkg_check_modules(HEXWORLD_PANGO pangocairo>=1.44 cairo>=1.16)
    if(NOT HEXWORLD_PANGO_FOUND)
        message(STATUS "Leaving out PDF, SVG, tabletop maps, boards and names: they need libpango1.0-dev")
        set(HEXWORLD_CAIRO OFF)
    endif()
endif()

# What follows is for the tests and the programs.
if(NOT is_top_level)
    return()
endif()

pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
pkg_check_modules(XXHASH libxxhash)

option(HEXWORLD_VIEWER "Build hexworld-view, if GLFW, cglm, stb and a font are found" ON)
if(NOT HEXWORLD_GL)
    set(HEXWORLD_VIEWER OFF)
elseif(HEXWORLD_VIEWER)
    pkg_check_modules(GLFW IMPORTED_TARGET glfw3>=3.3)
    pkg_check_modules(CGLM cglm)
    pkg_check_modules(STB IMPORTED_TARGET stb)
    find_file(HEXWORLD_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF
              DOC "The TrueType font that the viewer embeds")
    if(NOT (GLFW_FOUND AND CGLM_FOUND AND STB_FOUND AND HEXWORLD_FONT))
        message(STATUS "Leaving the viewer out: it needs libglfw3-dev, libcglm-dev, libstb-dev and fonts-dejavu-core")
        set(HEXWORLD_VIEWER OFF)
    endif()
endif()
