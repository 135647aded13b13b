/* Draws a part of a world's relief straight from its cells, for a painter. */
#pragma once

#include <hexworld/painter.h>

/* Where cells lie in a picture, in its pixels. */
typedef struct relief_grid {
    double cell_w, cell_h;
    double left, top; /* Of the square round the first cell's centre. */
    bool is_endless;  /* A wrapped world repeats. */
    bool has_realms;
} relief_grid;

/* Sets RGBA pixels, clear beyond the world. Any number of threads may call it at once. */
hw_status relief_draw_part(hw_engine *engine, const hw_world *world, relief_grid grid_at, hw_rect rect,
                           uint8_t *rgba, size_t stride, hw_error *error);
