/* A part of a painter's picture, as the source of a PNG. */
#pragma once

#include <hexworld/painter.h>

#include "codec/png_stream.h"

typedef struct painted_part {
    hw_painter *painter;
    hw_rect rect; /* Of the picture after it is halved `shrink` times. */
    int shrink;
} painted_part;

/* Each borrows `part`. The compact one is indexed if it can be: at full size, with art that has a palette. */
png_source painted_png_rgba(painted_part *part);
png_source painted_png_compact(painted_part *part);
