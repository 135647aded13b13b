/* The names of a picture's places. They are written last, at the size of the pixels asked for, so that they
 * are sharp at every scale and can be read from afar. */
#pragma once

#include <hexworld/painter.h>

typedef struct names names;

/* `*out` is NULL if there is no name to write. If Pango is missing, the engine's observer is warned. */
hw_status names_create(const hw_painter *painter, names **out, hw_error *error);
void names_free(names *all);

/* Writes over `rect` of the picture halved `shrink` times, whose pixels are RGBA or, if `is_indexed`, indexes
 * of the painter's palette. Any number of threads may call it at once. */
hw_status names_draw(const hw_painter *painter, hw_rect rect, int shrink, bool is_indexed, uint8_t *pixels,
                     size_t stride, hw_error *error);

/* Finds the places that names_draw will need, with the pool. */
hw_status names_prepare(const hw_painter *painter, hw_rect rect, int shrink, hw_error *error);
