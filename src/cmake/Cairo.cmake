# Cairo and Pango are loaded at run time, so the build takes only their headers.

if(HEXWORLD_CAIRO)
    target_include_directories(hexworld_rest_draw SYSTEM PRIVATE ${HEXWORLD_PANGO_INCLUDE_DIRS})
    set_source_files_properties(draw/vector/without_cairo.c PROPERTIES COMPILE_DEFINITIONS HAVE_CAIRO)
else()
    file(GLOB cairo_sources CONFIGURE_DEPENDS draw/vector/cairo/*.c)
    set_source_files_properties(${cairo_sources} PROPERTIES HEADER_FILE_ONLY ON)
endif()
