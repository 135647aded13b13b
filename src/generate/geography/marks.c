/* Measures, grows and gathers shapes in a plane of flags. */
#include "generate/geography/marks.h"

#include <stdlib.h>

#include "base/memory.h"
#include "generate/geography/colours.h"

enum {
    STRAIGHT = 3,
    DIAGONAL = 4,
    FARTHEST = 30000
};

bool marks_create(int width, int height, marks *out)
{
    const size_t count = (size_t)width * (size_t)height;
    *out = (marks){width,
                   height,
                   count,
                   array_new(count, sizeof *out->flags),
                   array_new(count, sizeof *out->distances),
                   array_new(count, sizeof *out->queue)};
    return out->flags != NULL && out->distances != NULL && out->queue != NULL;
}

void marks_free(marks *plane)
{
    free(plane->flags);
    free(plane->distances);
    free(plane->queue);
}

size_t marks_count(const marks *plane, int flags)
{
    size_t count = 0;
    for (size_t at = 0; at < plane->count; at++) {
        count += (plane->flags[at] & flags) != 0;
    }
    return count;
}

void marks_clear(const marks *plane, int flags)
{
    for (size_t at = 0; at < plane->count; at++) {
        marks_put(plane, at, flags, false);
    }
}

/* `way` is 1 from the north-west, or -1 from the south-east. */
static void sweep(const marks *plane, ptrdiff_t way)
{
    const int width = plane->width;
    uint16_t *here = plane->distances + (way > 0 ? 0 : plane->count - 1);
    for (int y = 0; y < plane->height; y++) {
        for (int x = 0; x < width; x++) {
            const ptrdiff_t at = ((ptrdiff_t)y * width + x) * way;
            const ptrdiff_t above = at - width * way;
            int least = x > 0 ? min_int(here[at], here[at - way] + STRAIGHT) : here[at];
            least = y > 0 ? min_int(least, here[above] + STRAIGHT) : least;
            least = y > 0 && x > 0 ? min_int(least, here[above - way] + DIAGONAL) : least;
            least = y > 0 && x + 1 < width ? min_int(least, here[above + way] + DIAGONAL) : least;
            here[at] = (uint16_t)least;
        }
    }
}

void marks_measure(const marks *plane, int flags, bool is_inward)
{
    for (size_t at = 0; at < plane->count; at++) {
        plane->distances[at] = ((plane->flags[at] & flags) != 0) != is_inward ? 0 : FARTHEST;
    }
    sweep(plane, 1);
    sweep(plane, -1);
}

static void there_and_back(const marks *plane, int flags, int reach_px, bool is_inward, int result)
{
    marks_measure(plane, flags, is_inward);
    for (size_t at = 0; at < plane->count; at++) {
        marks_put(plane, at, MARK_WORK, !marks_is_within(plane, at, reach_px));
    }
    marks_measure(plane, MARK_WORK, false);
    for (size_t at = 0; at < plane->count; at++) {
        marks_put(plane, at, result, marks_is_within(plane, at, reach_px) == is_inward);
    }
}

void marks_close(const marks *plane, int flags, int reach_px, int result)
{
    there_and_back(plane, flags, reach_px, false, result);
}

void marks_open(const marks *plane, int flags, int reach_px, int result)
{
    there_and_back(plane, flags, reach_px, true, result);
}

size_t marks_perimeter(const marks *plane, int flags)
{
    const size_t width = (size_t)plane->width;
    size_t length = 0;
    for (size_t at = width; at < plane->count; at++) {
        const bool has = plane->flags[at] & flags;
        length += (size_t)(has != ((plane->flags[at - 1] & flags) != 0)) +
                  (has != ((plane->flags[at - width] & flags) != 0));
    }
    return length;
}

void marks_sides(const marks *plane, size_t at, size_t sides[4])
{
    const size_t width = (size_t)plane->width;
    const size_t x = (uint32_t)at % (uint32_t)width;
    sides[0] = x > 0 ? at - 1 : at;
    sides[1] = x + 1 < width ? at + 1 : at;
    sides[2] = at >= width ? at - width : at;
    sides[3] = at + width < plane->count ? at + width : at;
}

static size_t take(const marks *plane, size_t at, int flags, size_t end)
{
    if ((plane->flags[at] & flags) != 0 && (plane->flags[at] & MARK_SEEN) == 0) {
        marks_put(plane, at, MARK_SEEN, true);
        plane->queue[end++] = (uint32_t)at;
    }
    return end;
}

size_t marks_gather(const marks *plane, size_t start, int flags)
{
    size_t end = take(plane, start, flags, 0);
    for (size_t next = 0; next < end; next++) {
        size_t sides[4];
        marks_sides(plane, plane->queue[next], sides);
        for (int side = 0; side < 4; side++) {
            end = take(plane, sides[side], flags, end);
        }
    }
    return end;
}

/* By a sweep each way. While that goes on a value is its distance times DISTANCE_UNIT plus its class. */
void classes_fill_ink(uint16_t *classes, int width, int height)
{
    enum {
        DISTANCE_UNIT = 8,
        FAR = (UINT16_MAX / DISTANCE_UNIT - 1) * DISTANCE_UNIT + HW_SKETCH_OCEAN
    };
    const ptrdiff_t count = (ptrdiff_t)width * height;
    for (ptrdiff_t at = 0; at < count; at++) {
        classes[at] = classes[at] == CLASS_INK ? FAR : classes[at];
    }
    for (ptrdiff_t way = 1; way >= -1; way -= 2) {
        for (ptrdiff_t done = 0; done < count; done++) {
            const ptrdiff_t at = way > 0 ? done : count - 1 - done;
            if (classes[at] >= DISTANCE_UNIT) {
                const int beside = done % width > 0 ? classes[at - way] : FAR;
                const int above = done >= width ? classes[at - way * width] : FAR;
                classes[at] = (uint16_t)min_int(classes[at], min_int(beside, above) + DISTANCE_UNIT);
            }
        }
    }
    for (ptrdiff_t at = 0; at < count; at++) {
        classes[at] %= DISTANCE_UNIT;
    }
}
