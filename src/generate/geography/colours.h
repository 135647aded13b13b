/* What a colour of a drawing is, and means. */
#pragma once

#include <hexworld/geography.h>

#include "art/image.h"
#include "base/numbers.h"

enum {
    LEVELS = 256,
    LEAST_OPAQUE = 128,
    CLASS_INK = HW_SKETCH_CLASS_COUNT, /* Black, which outlines and means nothing by itself. */

    MOST_GREY_CHROMA = 24, /* Chroma is the greatest channel less the least. */
    MOST_INK_LEVEL = 56,
    LEAST_SHALLOWS_LUMA = 112,
    LEAST_SAND_LUMA = 190,
    GREEN_FROM_DEGREES = 52,
    BLUE_FROM_DEGREES = 168,
    BROWN_FROM_DEGREES = 300
};

static inline int luma_of(colour pixel)
{
    return (77 * pixel.r + 150 * pixel.g + 29 * pixel.b) >> 8;
}

static inline int level_of(colour pixel)
{
    return max_int(pixel.r, max_int(pixel.g, pixel.b));
}

static inline int chroma_of(colour pixel)
{
    return level_of(pixel) - min_int(pixel.r, min_int(pixel.g, pixel.b));
}

/* In degrees; 0 for a grey. */
static inline int hue_of(colour pixel)
{
    const int level = level_of(pixel);
    const int chroma = max_int(chroma_of(pixel), 1);
    return level == pixel.r   ? floor_mod(60 * (pixel.g - pixel.b) / chroma, 360)
           : level == pixel.g ? 120 + 60 * (pixel.b - pixel.r) / chroma
                              : 240 + 60 * (pixel.r - pixel.g) / chroma;
}

static inline bool has_blue_hue(colour pixel)
{
    return hue_of(pixel) >= BLUE_FROM_DEGREES && hue_of(pixel) < BROWN_FROM_DEGREES;
}

static inline bool has_green_hue(colour pixel)
{
    return hue_of(pixel) >= GREEN_FROM_DEGREES && hue_of(pixel) < BLUE_FROM_DEGREES;
}

/* By hue, as people name colours: by distance in RGB, a pale green is nearer to grey than to green. */
static inline uint8_t class_of_hue(colour pixel)
{
    if (has_blue_hue(pixel)) {
        return luma_of(pixel) >= LEAST_SHALLOWS_LUMA ? HW_SKETCH_SHALLOWS : HW_SKETCH_OCEAN;
    }
    return has_green_hue(pixel) || luma_of(pixel) >= LEAST_SAND_LUMA ? HW_SKETCH_LOWLAND : HW_SKETCH_HILLS;
}
