/* The whole picture from afar, and each further halving of it, drawn in one sweep of the world. */
#pragma once

#include "draw/sprites/painter.h"
#include "os/runtime.h"

typedef struct far_picture far_picture;

/* For the picture halved from `first_shrink` to `last_shrink` times; bricks must suit the first. It borrows
 * what `painter` has now. The caller frees `*out` with far_picture_free, even after a failure. */
hw_status far_picture_create(const hw_painter *painter, runtime *rt, int first_shrink, int last_shrink,
                             far_picture **out, hw_error *error);
void far_picture_free(far_picture *picture);

/* The cells that it must be shown. */
hw_region far_picture_needs(const far_picture *picture);

/* As a band_reader's `take`. */
hw_status far_picture_take(far_picture *picture, const cell_window *band, hw_error *error);

/* After the sweep: just what painter_draw_rgba would draw, for a `rect` inside the halved picture. */
void far_picture_copy(const far_picture *picture, hw_rect rect, int shrink, uint8_t *rgba, size_t stride);
