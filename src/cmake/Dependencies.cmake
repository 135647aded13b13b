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
