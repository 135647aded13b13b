/* Fits a palette to a picture that is seen a strip at a time. */
#pragma once

#include "art/image.h"

enum {
    FITTED_COLOURS = 256
};

typedef struct palette_fit palette_fit;

/* The caller frees `*out` with palette_fit_free, which takes NULL. */
hw_status palette_fit_create(palette_fit **out, hw_error *error);
void palette_fit_free(palette_fit *fit);

/* Counts opaque pixels, under 2^32 in all. Any number of threads may at once. */
void palette_fit_count(palette_fit *fit, const colour *pixels, size_t count);

/* Ends the counting, and chooses among the picture's own colours, so flat ones stay as they are. `*size` is
 * 0 if the mean square of a pixel's distance to its colour would pass `most_error`. */
hw_status palette_fit_choose(palette_fit *fit, uint32_t most_error, colour palette[FITTED_COLOURS], int *size,
                             hw_error *error);

/* Then gives the index of the nearest colour for pixels that were counted. */
void palette_fit_map(const palette_fit *fit, const colour *pixels, size_t count, uint8_t *indexes);
