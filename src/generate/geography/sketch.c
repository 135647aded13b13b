/* Understands a drawing as a sketch: colours as classes, with their blends and outlines, or greys as a ramp.
 */
#include "generate/geography/sketch.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "generate/geography/colours.h"
#include "generate/geography/marks.h"
#include "generate/geography/paper.h"

enum {
    WIDEST_BLEND_PX = 8,
    MOST_BLEND_ERROR = 14,     /* Levels by which a blend may miss the line between its two colours. */
    STRAY_PX = 2,              /* How far a JPEG's colours run. */
    MOST_INK_PERCENT = 20,     /* More black than this is a background. */
    STRAY_COLOUR_SHARE = 1000, /* A drawing in greys may have one coloured pixel in so many. */
    STRAY_LEVEL_SHARE = 100,   /* A JPEG overshoots its lightest and darkest in one pixel of so many. */
    LEAST_RAMP_LEVELS = 96     /* From lowland to mountains, so that a paper's grain is not a range. */
};

static uint8_t class_of(colour pixel)
{
    if (pixel.a < LEAST_OPAQUE) {
        return HW_SKETCH_OCEAN;
    }
    if (chroma_of(pixel) <= MOST_GREY_CHROMA) {
        return level_of(pixel) <= MOST_INK_LEVEL ? CLASS_INK : HW_SKETCH_MOUNTAINS;
    }
    return class_of_hue(pixel);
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

/* Gives each pixel the commonest class around it. `classes` is room to work in. */
static void drop_strays(geography_store *store, uint8_t *classes)
{
    for (size_t at = 0; at < geography_count(store); at++) {
        classes[at] = (uint8_t)store->values[at];
    }
    uint16_t *value = store->values;
    for (int y = 0; y < store->height; y++) {
        for (int x = 0; x < store->width; x++, value++) {
            int votes[CLASS_INK + 1] = {0};
            for (int row = max_int(y - STRAY_PX, 0); row <= min_int(y + STRAY_PX, store->height - 1); row++) {
                for (int col = max_int(x - STRAY_PX, 0); col <= min_int(x + STRAY_PX, store->width - 1);
                     col++) {
                    votes[classes[(size_t)row * (size_t)store->width + (size_t)col]]++;
                }
            }
            for (int other = 0; other <= CLASS_INK; other++) {
                *value = votes[other] > votes[*value] ? (uint16_t)other : *value;
            }
        }
    }
}

static hw_status read_colours(const image *drawing, drawing_source source, geography_store *store,
                              hw_error *error)
{
    const size_t count = geography_count(store);
    uint8_t *classes = array_new(count, 1);
    if (classes == NULL) {
        return FAIL_MEMORY(error, "the sketch");
    }
    size_t ink_count = 0;
    for (size_t at = 0; at < count; at++) {
        classes[at] = class_of(drawing->pixels[at]);
        ink_count += classes[at] == CLASS_INK;
    }

    uint16_t *value = store->values;
    for (int y = 0; y < store->height; y++) {
        for (int x = 0; x < store->width; x++) {
            *value++ = class_without_blend(drawing, classes, x, y);
        }
    }
    if (source == DRAWING_LOSSY) {
        drop_strays(store, classes);
    }
    free(classes);

    if (ink_count * 100 <= count * MOST_INK_PERCENT) {
        classes_fill_ink(store->values, store->width, store->height);
    }
    for (size_t at = 0; at < count; at++) {
        store->values[at] =
            store->values[at] == CLASS_INK ? HW_SKETCH_OCEAN : (uint16_t)(store->values[at] * SKETCH_UNIT);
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
static void make_ramp(const size_t counts[LEVELS], bool has_clear_sea, size_t strays, uint16_t ramp[LEVELS])
{
    enum {
        LOWLAND = HW_SKETCH_LOWLAND * SKETCH_UNIT
    };
    int darkest = 0;
    int lightest = LEVELS - 1;
    for (size_t seen = counts[darkest]; seen <= strays && darkest < LEVELS - 1; seen += counts[darkest]) {
        darkest++;
    }
    for (size_t seen = counts[lightest]; seen <= strays && lightest > 0; seen += counts[lightest]) {
        lightest--;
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

/* As the viewer's are, whose mountains may lie all round the edge. */
static bool is_in_class_colours(const image *drawing)
{
    for (size_t at = 0; at < (size_t)drawing->width * (size_t)drawing->height; at++) {
        const uint8_t *exact = hw_sketch_colour(class_of(drawing->pixels[at]));
        if (exact == NULL || memcmp(exact, &drawing->pixels[at], sizeof(colour)) != 0) {
            return false;
        }
    }
    return true;
}

hw_status sketch_read(const image *drawing, drawing_source source, geography_store **out, hw_error *error)
{
    *out = NULL;
    TRY(is_in_class_colours(drawing) ? HW_OK : paper_read(drawing, source, out, error));
    if (*out != NULL) {
        return HW_OK;
    }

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
        return read_colours(drawing, source, *out, error);
    }

    uint16_t ramp[LEVELS];
    make_ramp(counts, opaque_count < count, source == DRAWING_LOSSY ? opaque_count / STRAY_LEVEL_SHARE : 0,
              ramp);
    for (size_t at = 0; at < count; at++) {
        (*out)->values[at] = drawing->pixels[at].a >= LEAST_OPAQUE ? ramp[luma_of(drawing->pixels[at])] : 0;
    }
    return HW_OK;
}
