/* Stands in for each reader whose library's headers the build did not find. */
#include "base/error.h"
#include "store/geography/readers.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

#define BUILT_WITHOUT(what, package)                                                                         \
    FAIL(error, HW_ERROR_LIMIT,                                                                              \
         "this hexworld was built without a reader of " what "; install Debian's " package                   \
         " and build it again, or save the picture as a plain PNG")

#ifndef HAVE_JPEG
hw_status jpeg_decode(const file_bytes *file, picture *out, hw_error *error)
{
    return BUILT_WITHOUT("JPEG", "libjpeg-dev");
}
#endif

#ifndef HAVE_TIFF
hw_status tiff_decode(const file_bytes *file, picture *out, hw_error *error)
{
    return BUILT_WITHOUT("TIFF", "libtiff-dev, 4.5 or later,");
}
#endif

#ifndef HAVE_EXIF
hw_status exif_read_orientation(const unsigned char *bytes, size_t size, int *orientation, hw_error *error)
{
    return BUILT_WITHOUT("Exif, which says how this picture is turned", "libexif-dev");
}
#endif

/* NOLINTEND(misc-unused-parameters) */
