# The .deb that `cpack` makes of the installed tree.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The hexworld project")
set(CPACK_PACKAGE_DESCRIPTION "Generates hex worlds on the GPU or the CPU, draws and exports them, and gives
games a hex grid with paths. Has the programs, the libraries, the headers and the Python package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# EGL is loaded at run time, and the CPU does the same work without it.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl1, libegl-mesa0, libgl1-mesa-dri")
# So are Pango and Cairo, for names and the vector outputs.
string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libpangocairo-1.0-0, fonts-linuxlibertine, fonts-dejavu-core")
# And the readers of sketches and heightmaps.
string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libjpeg62-turbo | libjpeg-turbo8, libtiff6, libexif12")
# For the Python package.
string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", python3-numpy")
# For linking the static library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libpng-dev, zlib1g-dev, libzstd-dev, libyajl-dev, libutf8proc-dev, libisal-dev")
include(CPack)
