# Finds the libraries that the project builds on.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(YAJL REQUIRED IMPORTED_TARGET yajl)
pkg_check_modules(XXHASH REQUIRED libxxhash)
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
find_program(GLAD NAMES glad REQUIRED)

option(HEXWORLD_ISAL "Deflate with ISA-L, if it is found" ON)
if(HEXWORLD_ISAL)
    pkg_check_modules(ISAL IMPORTED_TARGET libisal)
endif()

option(HEXWORLD_VIEWER "Build hexworld-view, if GLFW, cglm, stb and a font are found" ON)
if(HEXWORLD_VIEWER)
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
