/* Sets of smooth lines and loops. Each is the quadratic B-spline of its knots. */
#pragma once

#include "draw/vector/hexes.h"

typedef struct knot {
    hw_point at;
    float width;     /* Of a river. */
    uint16_t beside; /* Of an outline: the label that lies outside it, from here to the next knot. */
    bool is_fixed;   /* Smoothing leaves it be. */
    bool is_corner;  /* The line passes through it, and may turn sharply. */
} knot;

typedef struct strand {
    size_t first;
    int count, label;
    bool is_loop; /* It has its inside on its right. */
    area box;
} strand;

/* It starts as all zeros. After a failure it takes no more. */
typedef struct strands {
    knot *knots;
    size_t knot_count, knot_capacity;
    strand *list;
    size_t count, capacity;
    size_t open; /* The first knot that is in no strand yet. */
    bool lacks_memory;
} strands;

enum {
    ANY_LABEL = -1,
    CURVED = 0 /* As a stride. */
};

void strands_free(strands *set);
void strands_add_knot(strands *set, knot next);

/* Makes a strand of the knots that were added since the last, if there are two, and evens it `passes` times
 * without shrinking it. */
void strands_finish(strands *set, int label, bool is_loop, int passes);

/* Gives every strand finer knots and moves each by `shift`, so strands that ran together still do. */
void strands_roughen(strands *set, hw_point (*shift)(hw_point at));

/* Adds a strand to the path, with no detail outside `seen`. Unless `stride` is CURVED it has straight steps,
 * of so many knots each on a long loop, which take far less of a file. */
void strand_trace(sheet *page, const strands *set, const strand *line, area seen, int stride);

/* The same for each with this label that may show. False if none does. */
bool strands_trace(sheet *page, const strands *set, int label, area seen, int stride);

static inline double point_distance(hw_point one, hw_point other)
{
    return sqrt((one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y));
}
