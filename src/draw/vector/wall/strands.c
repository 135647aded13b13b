/* Sets of smooth lines and loops. */
#include "draw/vector/wall/strands.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"

/* Taubin's smoothing: a step toward the neighbours, and a slightly longer one back. */
#define STEP_IN 0.55
#define STEP_BACK (-0.5)

enum {
    FEWEST_KEPT_KNOTS = 8,
    FINER_KNOTS = 3
};

void strands_free(strands *set)
{
    free(set->knots);
    free(set->list);
}

void strands_add_knot(strands *set, knot next)
{
    set->lacks_memory |= !array_reserve(&set->knots, &set->knot_capacity, set->knot_count + 1, sizeof next);
    if (!set->lacks_memory) {
        set->knots[set->knot_count++] = next;
    }
}

static void relax(knot *knots, int count, bool is_loop, double step)
{
    const hw_point first = knots[0].at;
    hw_point before = knots[count - 1].at;
    for (int index = 0; index < count; index++) {
        const hw_point here = knots[index].at;
        const hw_point after = index + 1 < count ? knots[index + 1].at : first;
        if (!knots[index].is_fixed && (is_loop || (index > 0 && index + 1 < count))) {
            knots[index].at = point_between(here, point_between(before, after, 0.5), step);
        }
        before = here;
    }
}

void strands_finish(strands *set, int label, bool is_loop, int passes)
{
    strand line = {set->open, (int)(set->knot_count - set->open), label, is_loop, {0, 0, 0, 0}};
    set->open = set->knot_count;
    set->lacks_memory |= !array_reserve(&set->list, &set->capacity, set->count + 1, sizeof line);
    if (line.count < 2 || set->lacks_memory) {
        return;
    }
    knot *knots = set->knots + line.first;
    /* A small loop would dwindle. */
    for (int pass = 0; pass < (is_loop ? min_int(passes, line.count / 6) : passes); pass++) {
        relax(knots, line.count, is_loop, STEP_IN);
        relax(knots, line.count, is_loop, STEP_BACK);
    }
    line.box = area_around(knots[0].at, 0);
    for (const knot *next = knots; next < knots + line.count; next++) {
        line.box = (area){fmin(line.box.left, next->at.x), fmin(line.box.top, next->at.y),
                          fmax(line.box.right, next->at.x), fmax(line.box.bottom, next->at.y)};
    }
    set->list[set->count++] = line;
}

static void add_finer_knots(strands *out, const knot *knots, const strand *line,
                            hw_point (*shift)(hw_point at))
{
    for (int index = 0; index < line->count; index++) {
        const knot *here = &knots[index];
        const bool is_kept = here->is_corner || (!line->is_loop && (index == 0 || index + 1 == line->count));
        const hw_point from = point_between(here->at, knots[(index + line->count - 1) % line->count].at, 0.5);
        const hw_point to = point_between(here->at, knots[(index + 1) % line->count].at, 0.5);
        for (int part = 0; part < (is_kept ? 1 : FINER_KNOTS); part++) {
            const double share = (part + 0.5) / FINER_KNOTS;
            knot next = *here;
            if (!is_kept) {
                next.at = point_between(point_between(from, here->at, share),
                                        point_between(here->at, to, share), share);
            }
            next.at = point_plus(next.at, shift(next.at));
            strands_add_knot(out, next);
        }
    }
}

void strands_roughen(strands *set, hw_point (*shift)(hw_point at))
{
    strands finer = {.lacks_memory = set->lacks_memory};
    for (const strand *line = set->list; line < END_OF(set->list, set->count); line++) {
        add_finer_knots(&finer, set->knots + line->first, line, shift);
        strands_finish(&finer, line->label, line->is_loop, 0);
    }
    strands_free(set);
    *set = finer;
}

/* A bit for each side of `seen` that the point is beyond. */
static unsigned sides_beyond(area seen, hw_point at)
{
    return (unsigned)((at.x < seen.left) | (at.x > seen.right) << 1 | (at.y < seen.top) << 2 |
                      (at.y > seen.bottom) << 3);
}

void strand_trace(sheet *page, const strands *set, const strand *line, area seen, int stride)
{
    const knot *knots = set->knots + line->first;
    const size_t step =
        line->is_loop ? (size_t)clamp_int(line->count / FEWEST_KEPT_KNOTS, 1, max_int(stride, 1)) : 1;
    const size_t count = (size_t)line->count / step;
    hw_point from =
        line->is_loop ? point_between(knots[(count - 1) * step].at, knots[0].at, 0.5) : knots[0].at;
    sheet_move(page, from);

    unsigned skipped = 0; /* The sides that all since the last point of the path lies beyond. */
    for (size_t index = !line->is_loop; index < count; index++) {
        const knot *here = &knots[index * step];
        const bool is_end = !line->is_loop && index + 1 == count;
        const hw_point to =
            is_end ? here->at : point_between(here->at, knots[(index + 1) % count * step].at, 0.5);
        const unsigned beyond =
            sides_beyond(seen, from) & sides_beyond(seen, here->at) & sides_beyond(seen, to);
        if (skipped != 0 && (skipped & beyond) == 0) {
            sheet_line(page, from);
            skipped = 0;
        }
        skipped = skipped != 0 ? skipped & beyond : beyond;
        if (skipped == 0 && (here->is_corner || is_end)) {
            sheet_line(page, here->at);
            sheet_line(page, to);
        } else if (skipped == 0 && stride != CURVED) {
            sheet_line(page, point_between(here->at, point_between(from, to, 0.5), 0.5));
        } else if (skipped == 0) {
            sheet_bend(page, here->at, to);
        }
        from = to;
    }
    if (line->is_loop) {
        sheet_close_path(page);
    }
}

bool strands_trace(sheet *page, const strands *set, int label, area seen, int stride)
{
    bool has_traced = false;
    for (const strand *line = set->list; line < END_OF(set->list, set->count); line++) {
        if ((label == ANY_LABEL || line->label == label) && areas_meet(seen, line->box)) {
            strand_trace(page, set, line, seen, stride);
            has_traced = true;
        }
    }
    return has_traced;
}
