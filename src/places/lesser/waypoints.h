/* Lists a way's points as a passage has them: wherever it passes from one district of a level to the next,
 * the two cells at that border are among them. So each district can lead its part alone. */
#pragma once

#include "places/lesser/district.h"

typedef struct way_pen {
    district *to; /* It writes the last passage. */
    const grid *cells;
    int level; /* Of the districts that it looks out for. */
    hw_offset at;
    bool has_just_crossed; /* And has kept no point since. */
} way_pen;

/* Moves in a straight line, and lists where it comes to if `is_kept`. False if there is no memory. */
bool pen_move(way_pen *pen, hw_offset to, bool is_kept);

/* The cell `step` steps along the straight line between two, the shorter way round. On a map that wraps, its
 * column may lie beyond the seam. */
hw_offset cell_between(const grid *g, hw_offset from, hw_offset to, int step);

/* Whether the step between two cells leaves a district of a level, or crosses the seam. */
static inline bool step_crosses(int level, hw_offset a, hw_offset b)
{
    return !same_district(district_key_at(level, a), district_key_at(level, b)) || abs(a.col - b.col) > 1;
}
