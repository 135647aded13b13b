/* A page with shapes on it, understood as a sketch. Random pixels would seldom look like paper. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "fuzzing.h"
#include "generate/geography/sketch.h"

enum {
    MOST_SIDE = 96,
    MOST_SHAPES = 12,
    PAGE_BYTES = 6, /* Width, height, colour, and noise. */
    SHAPE_BYTES = 7 /* Centre, radius, style, and colour. */
};

enum {
    STYLE_OUTLINE = 1,
    STYLE_HATCHED = 2,
    STYLE_SQUARE = 4,
    STYLE_INVERSE = 8,
    STYLE_CLEAR = 16
};

static bool covers(const uint8_t *shape, int x, int y)
{
    const int east = abs(x - shape[0]);
    const int south = abs(y - shape[1]);
    const int style = shape[3];
    const int inside =
        shape[2] - (style & STYLE_SQUARE ? max_int(east, south) : (int)root_of(east * east + south * south));
    return (style & STYLE_OUTLINE ? inside == 0 || inside == 1
                                  : (inside >= 0) != ((style & STYLE_INVERSE) != 0)) &&
           (!(style & STYLE_HATCHED) || (x + y) % 5 < 2);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size < PAGE_BYTES) {
        return 0;
    }
    static colour pixels[MOST_SIDE * MOST_SIDE];
    const image drawing = {1 + bytes[0] % MOST_SIDE, 1 + bytes[1] % MOST_SIDE, pixels};
    const size_t shape_count = min_size((size - PAGE_BYTES) / SHAPE_BYTES, MOST_SHAPES);
    for (int at = 0; at < drawing.width * drawing.height; at++) {
        const int noise = (int)(hash_mix((uint64_t)at) % (bytes[5] / 8U + 1));
        pixels[at] = (colour){(uint8_t)max_int(bytes[2] - noise, 0), (uint8_t)max_int(bytes[3] - noise, 0),
                              (uint8_t)max_int(bytes[4] - noise, 0), UINT8_MAX};
        for (size_t index = 0; index < shape_count; index++) {
            const uint8_t *shape = bytes + PAGE_BYTES + index * SHAPE_BYTES;
            if (covers(shape, at % drawing.width, at / drawing.width)) {
                pixels[at] = (colour){shape[4], shape[5], shape[6], shape[3] & STYLE_CLEAR ? 0 : UINT8_MAX};
            }
        }
    }

    geography_store *store = NULL;
    if (is_accepted(
            sketch_read(&drawing, (drawing_source)(size % (DRAWING_MASK + 1)), &store, &fuzz_error))) {
        for (size_t at = 0; at < geography_count(store); at++) {
            REQUIRE(store->values[at] <= SKETCH_HIGHEST);
        }
    }
    geography_release(store);
    return 0;
}
