# Gathers Leaflet, which the zoomable page takes with it, and its licence, in the folder ${leaflet}.

find_file(HEXWORLD_LEAFLET_LICENSE NAMES copyright LICENSE NO_DEFAULT_PATH
          PATHS /usr/share/doc/libjs-leaflet ${HEXWORLD_LEAFLET} ${HEXWORLD_LEAFLET}/.. DOC "Leaflet's licence")

set(leaflet ${CMAKE_CURRENT_BINARY_DIR}/leaflet)
configure_file(${HEXWORLD_LEAFLET}/leaflet.min.js ${leaflet}/leaflet.min.js COPYONLY)
configure_file(${HEXWORLD_LEAFLET}/leaflet.css ${leaflet}/leaflet.css COPYONLY)
if(HEXWORLD_LEAFLET_LICENSE)
    configure_file(${HEXWORLD_LEAFLET_LICENSE} ${leaflet}/leaflet-license.txt COPYONLY)
endif()
