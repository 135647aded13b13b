/* What the writers of pictures need of a painter beyond its public calls. Both draw from any number of
 * threads at once, and neither uses the pool. */
#pragma once

#include <hexworld/painter.h>

#include "art/image.h"

/* The colours of an indexed picture, of which the first is transparent, or NULL if the art needs RGBA. */
const colour *painter_palette(const hw_painter *painter, int *size);

/* The bytes of picture that the backend would like to draw at a time; 0 for any. */
size_t painter_strip_bytes(const hw_painter *painter);

/* Draws at full size: palette indexes if there is a palette, else RGBA. */
hw_status painter_draw_native(hw_painter *painter, hw_rect rect, uint8_t *pixels, size_t stride,
                              hw_error *error);

/* As hw_painter_draw. */
hw_status painter_draw_rgba(hw_painter *painter, hw_rect rect, int shrink, uint8_t *rgba, size_t stride,
                            hw_error *error);
