/* Writes a PNG of any size from strips that are drawn and deflated in parallel. */
#pragma once

#include <hexworld/output.h>

#include "art/image.h"
#include "codec/tile_deflate.h"
#include "os/out_file.h"
#include "os/runtime.h"

typedef enum pixel_format {
    PIXELS_INDEXED,
    PIXELS_GREY8,
    PIXELS_GREY16, /* The high byte first, as in the file. */
    PIXELS_RGBA,
    PIXELS_SMOOTH_RGB, /* Like a photograph, not pixel art. */
    PIXELS_SMOOTH_RGBA
} pixel_format;

/* The key of the text in which a heightmap gives the lowest value of its land. */
#define PNG_SEA_ELEVATION_KEY "hexworld sea_elevation"

/* Rows of a picture to fill. */
typedef struct strip {
    int y, rows;
    uint8_t *pixels; /* Not aligned. */
    size_t stride;
    uint8_t *twin; /* If the source has one: room for as many pixels, with no gap between rows. */
} strip;

typedef struct png_source {
    int width, height;
    pixel_format format;
    const colour *palette;
    int palette_size;
    int pixels_per_inch; /* 0 records none. */
    size_t strip_bytes;  /* The size of strip that suits `fill`; 0 for one that fits the cache. */
    tile_rhythm rhythm;  /* Of an indexed picture of tiles. */

    const uint8_t *text; /* A key, a zero and a value, for a tEXt chunk. */
    size_t text_size;    /* 0 records none. */

    out_file *twin; /* NULL, or a raw file that gets the same rows in another form, as `fill` sets them. */

    /* Sets every pixel of a strip. Called from many threads at once. */
    hw_status (*fill)(void *context, strip rows, hw_error *error);
    void *context;
} png_source;

/* Adds the file to the batch. With `rt` NULL it stays on the calling thread, as inside a task. */
hw_status png_stream_write(runtime *rt, const png_source *source, hw_compression compression,
                           file_batch *files, const char *name, hw_error *error);
hw_status png_stream_write_to(runtime *rt, const png_source *source, hw_compression compression,
                              out_file *file, hw_error *error);

/* How many rows each strip but the last will have. */
int png_stream_strip_rows(const png_source *source);
