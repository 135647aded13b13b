/* Understands a drawing as a sketch: colours as classes, with their blends and outlines, or greys as a ramp.
 */
#include "generate/geography/sketch.h"

#include <stdlib.h>

#include <hexworld/geography.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

enum {
    LEVELS = 256,
    LEAST_OPAQUE = 128,
    INK = HW_SKETCH_CLASS_COUNT, /* Black, which outlines and means nothing by itself. */

    MOST_GREY_CHROMA = 24, /* Chroma is the greatest channel less the least. */
    MOST_INK_LEVEL = 56,
    LEAST_SHALLOWS_LUMA = 112,
    LEAST_SAND_LUMA = 190,
    GREEN_FROM_DEGREES = 52,
    BLUE_FROM_DEGREES = 168,
    BROWN_FROM_DEGREES = 300,

    WIDEST_BLEND_PX = 8,
    MOST_BLEND_ERROR = 14,     /* Levels by which a blend may miss the line between its two colours. */
    MOST_INK_PERCENT = 20,     /* More black than this is a background. */
    STRAY_COLOUR_SHARE = 1000, /* A drawing in greys may have one coloured pixel in so many. */
    LEAST_RAMP_LEVELS = 96     /* From lowland to mountains, so that a paper's grain is not a range. */
};

static int luma_of(colour pixel)
{
    return (77 * pixel.r + 150 * pixel.g + 29 * pixel.b) >> 8;
}

static int level_of(colour pixel)
{
    return max_int(pixel.r, max_int(pixel.g, pixel.b));
}

static int chroma_of(colour pixel)
{
    return level_of(pixel) - min_int(pixel.r, min_int(pixel.g, pixel.b));
}

/* In degrees, of a pixel that is not grey. */
static int hue_of(colour pixel)
{
    const int level = level_of(pixel);
    const int chroma = chroma_of(pixel);
    return level == pixel.r   ? floor_mod(60 * (pixel.g - pixel.b) / chroma, 360)
           : level == pixel.g ? 120 + 60 * (pixel.b - pixel.r) / chroma
                              : 240 + 60 * (pixel.r - pixel.g) / chroma;
}

/* By hue, as people name colours: by distance in RGB, a pale green is nearer to grey than to green. */
static uint8_t class_of(colour pixel)
{
    if (pixel.a < LEAST_OPAQUE) {
        return HW_SKETCH_OCEAN;
    }
    if (chroma_of(pixel) <= MOST_GREY_CHROMA) {
        return level_of(pixel) <= MOST_INK_LEVEL ? INK : HW_SKETCH_MOUNTAINS;
    }
    const int hue = hue_of(pixel);
    if (hue >= BLUE_FROM_DEGREES && hue < BROWN_FROM_DEGREES) {
        return luma_of(pixel) >= LEAST_SHALLOWS_LUMA ? HW_SKETCH_SHALLOWS : HW_SKETCH_OCEAN;
    }
    const bool is_green = hue >= GREEN_FROM_DEGREES && hue < BLUE_FROM_DEGREES;
    return is_green || luma_of(pixel) >= LEAST_SAND_LUMA ? HW_SKETCH_LOWLAND : HW_SKETCH_HILLS;
}

static int64_t dot_from(colour origin, colour a, colour b)
{
    return (a.r - origin.r) * (b.r - origin.r) + (a.g - origin.g) * (b.g - origin.g) +
           (a.b - origin.b) * (b.b - origin.b);
}

static bool is_blend(colour pixel, colour one, colour other)
{
    const int64_t length = dot_from(one, other, other);
    const int64_t along = dot_from(one, pixel, other);
    return one.a >= LEAST_OPAQUE && other.a >= LEAST_OPAQUE && along > 0 && along < length &&
           dot_from(one, pixel, pixel) * length - along * along <=
               length * MOST_BLEND_ERROR * MOST_BLEND_ERROR;
}

/* A pixel that is a mix of the colours on its two sides, and looks like neither, belongs to the nearer. */
static uint8_t class_without_blend(const image *drawing, const uint8_t *classes, int x, int y)
{
    static const int axes[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    const size_t at = (size_t)y * (size_t)drawing->width + (size_t)x;
    const colour pixel = drawing->pixels[at];
    for (int reach = WIDEST_BLEND_PX; reach >= 1 && pixel.a >= LEAST_OPAQUE; reach /= 2) {
        for (size_t axis = 0; axis < COUNT_OF(axes); axis++) {
            size_t sides[2];
            for (int side = 0; side < 2; side++) {
                const int step = side == 0 ? -reach : reach;
                sides[side] = (size_t)clamp_int(y + step * axes[axis][1], 0, drawing->height - 1) *
                                  (size_t)drawing->width +
                              (size_t)clamp_int(x + step * axes[axis][0], 0, drawing->width - 1);
            }
            if (classes[sides[0]] == classes[at] || classes[sides[1]] == classes[at]) {
                continue;
            }
            const colour one = drawing->pixels[sides[0]];
            const colour other = drawing->pixels[sides[1]];
            if (is_blend(pixel, one, other)) {
                return classes[sides[dot_from(pixel, other, other) < dot_from(pixel, one, one)]];
            }
        }
    }
    return classes[at];
}

/* Gives each pixel of ink the class nearest to it, by a sweep each way. While that goes on a value is its
 * distance times DISTANCE_UNIT plus its class. */
static void fill_ink(uint16_t *values, int width, int height)
{
    enum {
        DISTANCE_UNIT = 8,
        FAR = (UINT16_MAX / DISTANCE_UNIT - 1) * DISTANCE_UNIT + HW_SKETCH_OCEAN
    };
    const ptrdiff_t count = (ptrdiff_t)width * height;
    for (ptrdiff_t at = 0; at < count; at++) {
        values[at] = values[at] == INK ? FAR : values[at];
    }
    for (ptrdiff_t way = 1; way >= -1; way -= 2) {
        for (ptrdiff_t done = 0; done < count; done++) {
            const ptrdiff_t at = way > 0 ? done : count - 1 - done;
            if (values[at] >= DISTANCE_UNIT) {
                const int beside = done % width > 0 ? values[at - way] : FAR;
                const int above = done >= width ? values[at - way * width] : FAR;
                values[at] = (uint16_t)min_int(values[at], min_int(beside, above) + DISTANCE_UNIT);
            }
        }
    }
    for (ptrdiff_t at = 0; at < count; at++) {
        values[at] %= DISTANCE_UNIT;
    }
}

static hw_status read_colours(const image *drawing, geography_store *store, hw_error *error)
{
    const size_t count = geography_count(store);
    uint8_t *classes = array_new(count, 1);
    if (classes == NULL) {
        return FAIL_MEMORY(error, "the sketch");
    }
    size_t ink_count = 0;
    for (size_t at = 0; at < count; at++) {
        classes[at] = class_of(drawing->pixels[at]);
        ink_count += classes[at] == INK;
    }

    uint16_t *value = store->values;
    for (int y = 0; y < store->height; y++) {
        for (int x = 0; x < store->width; x++) {
            *value++ = class_without_blend(drawing, classes, x, y);
        }
    }
    free(classes);

    if (ink_count * 100 <= count * MOST_INK_PERCENT) {
        fill_ink(store->values, store->width, store->height);
    }
    for (size_t at = 0; at < count; at++) {
        store->values[at] =
            store->values[at] == INK ? HW_SKETCH_OCEAN : (uint16_t)(store->values[at] * SKETCH_UNIT);
    }
    return HW_OK;
}

/* The level from `first` to `end - 1` that has half of those levels' pixels below it. */
static int median_level(const size_t counts[LEVELS], int first, int end)
{
    size_t total = 0;
    for (int level = first; level < end; level++) {
        total += counts[level];
    }
    int level = first;
    for (size_t below = 0; level < end - 1 && 2 * (below + counts[level]) <= total; level++) {
        below += counts[level];
    }
    return level;
}

static int between(int level, int low_level, int high_level, int low, int high)
{
    return low + (high - low) * clamp_int(level - low_level, 0, high_level - low_level) /
                     max_int(high_level - low_level, 1);
}

/* The usual dark is ocean and the usual light is lowland, so white on black is not all mountains. The coast
 * is at middle grey, or lower if the whole drawing is dark. */
static void make_ramp(const size_t counts[LEVELS], bool has_clear_sea, uint16_t ramp[LEVELS])
{
    enum {
        LOWLAND = HW_SKETCH_LOWLAND * SKETCH_UNIT
    };
    int darkest = LEVELS - 1;
    int lightest = 0;
    for (int level = 0; level < LEVELS; level++) {
        darkest = counts[level] > 0 ? min_int(darkest, level) : darkest;
        lightest = counts[level] > 0 ? level : lightest;
    }
    /* Dark strokes on a transparent ground can only be the land. */
    const int coast = lightest >= LEVELS / 2                ? LEVELS / 2
                      : has_clear_sea                       ? 0
                      : lightest - darkest > MOST_INK_LEVEL ? (darkest + lightest + 1) / 2
                                                            : LEVELS / 2;
    const int ocean = median_level(counts, 0, coast);
    const int lowland = median_level(counts, coast, LEVELS);
    const int peak = max_int(lightest, lowland + LEAST_RAMP_LEVELS);
    for (int level = 0; level < LEVELS; level++) {
        ramp[level] = (uint16_t)(level < coast     ? between(level, ocean, coast, 0, SKETCH_COAST)
                                 : level < lowland ? between(level, coast, lowland, SKETCH_COAST, LOWLAND)
                                                   : between(level, lowland, peak, LOWLAND, SKETCH_HIGHEST));
    }
}

hw_status sketch_read(const image *drawing, geography_store **out, hw_error *error)
{
    TRY(geography_create(GEOGRAPHY_SKETCH, drawing->width, drawing->height, false, out, error));
    const size_t count = geography_count(*out);
    size_t counts[LEVELS] = {0};
    size_t opaque_count = 0;
    size_t coloured_count = 0;
    for (size_t at = 0; at < count; at++) {
        const colour pixel = drawing->pixels[at];
        if (pixel.a >= LEAST_OPAQUE) {
            opaque_count++;
            counts[luma_of(pixel)]++;
            coloured_count += chroma_of(pixel) > MOST_GREY_CHROMA;
        }
    }
    if (coloured_count > opaque_count / STRAY_COLOUR_SHARE) {
        return read_colours(drawing, *out, error);
    }

    uint16_t ramp[LEVELS];
    make_ramp(counts, opaque_count < count, ramp);
    for (size_t at = 0; at < count; at++) {
        (*out)->values[at] = drawing->pixels[at].a >= LEAST_OPAQUE ? ramp[luma_of(drawing->pixels[at])] : 0;
    }
    return HW_OK;
}
