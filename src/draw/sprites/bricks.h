/* The picture from afar, without compositing it: each cell is a brick of its sprites' mean colour, and a
 * pixel averages the bricks that it covers. */
#pragma once

#include "draw/sprites/scene.h"
#include "os/runtime.h"

/* A picture to lay a scene's bricks in. */
typedef struct brick_picture {
    const scene *view;
    hw_rect crop; /* Within the whole scene's, before it is enlarged. */
    int scale;
    bool is_flat; /* Cells are not lifted. */
    bool has_roads;
} brick_picture;

/* Whether the picture, halved this often, is drawn from bricks. */
bool bricks_suit(const brick_picture *picture, int shrink);

/* As hw_painter_draw. It asks `rt` only whether to stop. */
hw_status bricks_draw(runtime *rt, const brick_picture *picture, hw_rect rect, int shrink, uint8_t *rgba,
                      size_t stride, hw_error *error);

/* Draws only the borders that bricks_draw would, over a picture that was shrunken in another way. */
hw_status bricks_draw_borders(runtime *rt, const brick_picture *picture, hw_rect rect, int shrink,
                              uint8_t *rgba, size_t stride, hw_error *error);
