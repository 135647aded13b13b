/* A plane of flags, and the ways in which shapes in it are measured, grown and gathered. */
#pragma once

#include <hexworld/status.h>

enum {
    MARK_WORK = 1 << 14, /* Any function here may change these two. */
    MARK_SEEN = 1 << 15
};

typedef struct marks {
    int width, height;
    size_t count;
    uint16_t *flags;
    uint16_t *distances; /* In thirds of a pixel, from marks_measure. */
    uint32_t *queue;     /* What marks_gather found. */
} marks;

/* Call marks_free even after a failure. */
bool marks_create(int width, int height, marks *out);
void marks_free(marks *plane);

/* In all of these, a pixel "has" flags if it has any of them. */
size_t marks_count(const marks *plane, int flags);
void marks_clear(const marks *plane, int flags);

static inline void marks_put(const marks *plane, size_t at, int flag, bool is_set)
{
    plane->flags[at] = (uint16_t)(is_set ? plane->flags[at] | flag : plane->flags[at] & ~flag);
}

/* How far each pixel is from the nearest that has `flags`, or if `is_inward` that has not. */
void marks_measure(const marks *plane, int flags, bool is_inward);

static inline bool marks_is_within(const marks *plane, size_t at, int reach_px)
{
    return plane->distances[at] <= 3 * reach_px + (reach_px > 0);
}

/* Sets `result` on the shape with its gaps of up to twice `reach_px` filled... */
void marks_close(const marks *plane, int flags, int reach_px, int result);

/* ...or on the shape without its parts that are thinner than that. */
void marks_open(const marks *plane, int flags, int reach_px, int result);

size_t marks_perimeter(const marks *plane, int flags);

/* A pixel's four neighbours, or itself for those beyond the edge. */
void marks_sides(const marks *plane, size_t at, size_t sides[4]);

/* Lists from the start of the queue the pixels with `flags` that are joined to `start`, and sets MARK_SEEN on
 * them. Gives their count, which is 0 if `start` was seen or lacks the flags. */
size_t marks_gather(const marks *plane, size_t start, int flags);

/* Gives each CLASS_INK the class nearest to it. */
void classes_fill_ink(uint16_t *classes, int width, int height);
