/* What the rules of a chain are written over, beyond prelude.glsl. */
#pragma once

#include "prelude.glsl"

#define WINDOW dispatch.window

/* A rule may look past the ends of a row in the margin, where its results are not used. */
uint window_index(ivec2 shape, int row, int col)
{
    return uint(clamp(row * shape.x + col, 0, shape.y));
}

#define peek8(plane, row, col) FETCH(plane, window_index(dispatch.input_shapes[plane], row, col) * 8u, 0xffu)
#define peek16(plane, row, col)                                                                              \
    FETCH(plane, window_index(dispatch.input_shapes[plane], row, col) * 16u, 0xffffu)
#define peek32(plane, row, col) int(inputs[plane].words[window_index(dispatch.input_shapes[plane], row, col)])
#define peek32_halved(plane, row, col) peek32(plane, row, (col) >> 1)
#define peek32_each(plane, row, col) peek32(plane, row, col)
