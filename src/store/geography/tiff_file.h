/* A TIFF in memory, opened with libtiff. Its handlers are its own, so a host's use of libtiff is untouched.
 */
#pragma once

#include <tiffio.h>

#include "os/in_file.h"

/* clang-format off */
#define EACH_TIFF_FUNCTION(X)                                                                                \
    X(TIFFClientOpenExt) X(TIFFClose) X(TIFFComputeStrip) X(TIFFComputeTile) X(TIFFFieldDataType)            \
    X(TIFFFieldPassCount) X(TIFFFieldReadCount) X(TIFFFindField) X(TIFFGetField) X(TIFFGetFieldDefaulted)    \
    X(TIFFGetStrileByteCount) X(TIFFGetStrileOffset) X(TIFFIsTiled) X(TIFFOpenOptionsAlloc)                  \
    X(TIFFOpenOptionsFree) X(TIFFOpenOptionsSetErrorHandlerExtR) X(TIFFOpenOptionsSetMaxSingleMemAlloc)      \
    X(TIFFOpenOptionsSetWarningHandlerExtR) X(TIFFReadDirectory) X(TIFFReadEncodedStrip)                     \
    X(TIFFReadEncodedTile) X(TIFFRGBAImageBegin) X(TIFFRGBAImageEnd) X(TIFFRGBAImageGet) X(TIFFSetDirectory)
/* clang-format on */

typedef struct tiff_functions {
#define AS_POINTER(name) __typeof__(name) *(name);
    EACH_TIFF_FUNCTION(AS_POINTER)
#undef AS_POINTER
} tiff_functions;

/* Set once tiff_open has succeeded. */
extern tiff_functions libtiff;

/* The most that a strip or a tile may unpack to, and that libtiff may allocate at once. */
#define TIFF_MOST_BLOCK_BYTES (UINT64_C(1) << 31)

typedef struct tiff_file {
    TIFF *tiff;
    const file_bytes *file;
    uint64_t position;
    char cause[HW_MESSAGE_SIZE]; /* libtiff's last error. */
} tiff_file;

/* Leaves it at the first picture of full size. `out` must not move until libtiff.TIFFClose. */
hw_status tiff_open(const file_bytes *file, tiff_file *out, hw_error *error);

/* The failure that libtiff last reported. */
hw_status tiff_fail(const tiff_file *from, hw_error *error);

/* A tag of one 16-bit number, or its default, or `otherwise`. */
int tiff_short(const tiff_file *from, uint32_t tag, int otherwise);

/* The items of a tag that libtiff may or may not have been taught; NULL if it is absent or of another type.
 */
const void *tiff_items(const tiff_file *from, uint32_t tag, TIFFDataType type, size_t *count);
