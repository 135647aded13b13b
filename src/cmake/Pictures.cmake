# libjpeg, libtiff and libexif are loaded at run time, so the build takes only their headers.

function(hexworld_picture_reader name module package)
    string(TOUPPER ${name} upper)
    pkg_check_modules(HEXWORLD_${upper} ${module})
    if(HEXWORLD_${upper}_FOUND)
        target_include_directories(hexworld_rest_store SYSTEM PRIVATE ${HEXWORLD_${upper}_INCLUDE_DIRS})
        set(found ${found} HAVE_${upper} PARENT_SCOPE)
    else()
        message(STATUS "Leaving out ${upper} in sketches and heightmaps: it needs ${package}")
        file(GLOB sources store/geography/${name}*.c)
        set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON)
    endif()
endfunction()

set(found "")
hexworld_picture_reader(jpeg libjpeg libjpeg-dev)
# Before 4.5 its error handlers were the whole process's.
hexworld_picture_reader(tiff libtiff-4>=4.5 "libtiff-dev 4.5")
hexworld_picture_reader(exif libexif libexif-dev)
set_source_files_properties(store/geography/without_readers.c PROPERTIES COMPILE_DEFINITIONS "${found}")
