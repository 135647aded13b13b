/* The reader of each format, and what they share. Each loads its library when it is first needed. */
#pragma once

#include "os/library.h"
#include "store/geography/picture.h"

/* `out->content` says what is wanted. */
hw_status jpeg_decode(const file_bytes *file, picture *out, hw_error *error);
hw_status tiff_decode(const file_bytes *file, picture *out, hw_error *error);

/* `bytes` are a block of Exif, with or without the name that a JPEG gives it. A block that is damaged or
 * says nothing gives 1, which is upright. */
hw_status exif_read_orientation(const unsigned char *bytes, size_t size, int *orientation, hw_error *error);

#define EXIF_NAME "Exif\0" /* With its own zero, that is all six bytes. */

typedef struct reader_library {
    const char *file, *purpose, *package;
    bool is_loaded;
} reader_library;

hw_status reader_load(reader_library *library, const library_function *functions, size_t count,
                      hw_error *error);

/* Allocates the pixels, if the size is within the limits and there is memory for the reader's own
 * `working_bytes` too. */
hw_status picture_make_room(picture *out, const file_bytes *file, int64_t width, int64_t height,
                            uint64_t working_bytes, hw_error *error);

/* More pixels than this are out of all proportion to the file, and the check refuses them. */
uint64_t picture_most_pixels(const file_bytes *file);
hw_status picture_check_claim(const file_bytes *file, uint64_t pixel_count, hw_error *error);

/* The luminance of 16-bit channels, by libpng's weights. */
static inline uint16_t luminance_of(uint32_t red, uint32_t green, uint32_t blue)
{
    return (uint16_t)((6968 * red + 23434 * green + 2366 * blue + (1 << 14)) >> 15);
}

/* Sets a pixel of colours or of greys. */
static inline void picture_set(picture *to, size_t at, colour pixel)
{
    if (to->content == PICTURE_COLOURS) {
        to->colours[at] = pixel.a > 0 ? pixel : (colour){0};
    } else {
        to->greys[at] = (grey_pixel){(uint16_t)(luminance_of(pixel.r, pixel.g, pixel.b) * 257),
                                     (uint16_t)(pixel.a * 257)};
    }
}
