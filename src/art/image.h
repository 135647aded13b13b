/* A small picture held whole in memory, and reading one from a PNG. */
#pragma once

#include <hexworld/status.h>

/* Not premultiplied. In memory it is the bytes of an RGBA pixel. */
typedef struct colour {
    uint8_t r, g, b, a;
} colour;

typedef struct image {
    int width, height;
    colour *pixels; /* Row after row; freed with free(). A transparent pixel is all zeros. */
} image;

/* Decodes a PNG of any colour type, depth and interlace, ignoring gamma and profiles. One with a side over
 * `most_px` is refused before anything is allocated. The error does not name the file. */
hw_status image_decode(const unsigned char *bytes, size_t size, int most_px, image *out, hw_error *error);

/* The same from a file, which the error names. */
hw_status image_read(const char *path, int most_px, image *out, hw_error *error);
