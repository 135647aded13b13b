/* Writes PNG files of every kind for the tests of art. */
#pragma once

#include <png.h>
#include <stdio.h>

#include "art/image.h"
#include "support/testing.h"

typedef struct png_form {
    int width, height, colour_type, depth;
    bool interlaced;
    void (*add_chunks)(png_structp png, png_infop info); /* May be NULL. */
} png_form;

/* `samples` are a byte each, or two, big-endian, for a depth of 16. */
static inline void write_png(const char *path, png_form form, const void *samples)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, form.width, form.height, form.depth, form.colour_type, form.interlaced, 0, 0);
    if (form.add_chunks != NULL) {
        form.add_chunks(png, info);
    }
    png_write_info(png, info);
    png_set_packing(png);

    const size_t stride = (size_t)form.width * png_get_channels(png, info) * (form.depth == 16 ? 2 : 1);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        for (int y = 0; y < form.height; y++) {
            png_write_row(png, (const png_byte *)samples + y * stride);
        }
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);
}

static inline void write_image(const char *path, const image *picture)
{
    write_png(path, (png_form){picture->width, picture->height, PNG_COLOR_TYPE_RGBA, 8}, picture->pixels);
}
