/* A wall map's rivers, each as one line that widens from its source. */
#include <stdlib.h>

#include "base/memory.h"
#include "draw/vector/wall/parts.h"

#define RIVER_WANDER 0.24
#define MOUTH_REACH 0.1    /* Of the way from the coast to the middle of the sea's hex. */
#define SHORTEST_PENS 16.0 /* A stream with less upstream is left out. */

enum {
    NOWHERE = -1
};

typedef struct reach {
    int next, stem; /* The cell downstream, and the greatest of those upstream. */
    int load;       /* Cells of river from here up. 0 until it is found. */
    hw_point at, eased;
} reach;

typedef struct outlet {
    int cell, height;
} outlet;

typedef struct basins {
    wall *w;
    reach *reaches;
    outlet *outlets;
    int *order; /* From the mouths up. */
    int count;
} basins;

static bool has_river(const wall *w, int cell)
{
    return (w->cells[cell].river & RIVER_EDGE_MASK) != 0;
}

/* The lowest cell with no river that this one's leads to, but for `except`; or NOWHERE. */
static int find_end(const wall *w, int cell, int except)
{
    int found = NOWHERE;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const int near = wall_beside(w, cell, direction);
        if ((w->cells[cell].river >> direction & 1) != 0 && !has_river(w, near) && near != except &&
            (found == NOWHERE || w->cells[near].elevation < w->cells[found].elevation)) {
            found = near;
        }
    }
    return found;
}

static int lowest_first(const void *first, const void *second)
{
    const outlet *one = first;
    const outlet *other = second;
    return one->height != other->height ? one->height - other->height : one->cell - other->cell;
}

static void climb_from(basins *b, int mouth)
{
    int done = b->count;
    b->order[b->count++] = mouth;
    b->reaches[mouth] = (reach){.next = NOWHERE, .stem = NOWHERE, .load = 1};
    for (; done < b->count; done++) {
        const int cell = b->order[done];
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const int near = wall_beside(b->w, cell, direction);
            if ((b->w->cells[cell].river >> direction & 1) != 0 && has_river(b->w, near) &&
                b->reaches[near].load == 0) {
                b->reaches[near] = (reach){.next = cell, .stem = NOWHERE, .load = 1};
                b->order[b->count++] = near;
            }
        }
    }
}

/* Each system drains by its lowest way out, or having none to its lowest cell. */
static void find_basins(basins *b)
{
    const wall *w = b->w;
    size_t count = 0;
    for (int cell = 0; cell < wall_count(w); cell++) {
        if (has_river(w, cell)) {
            const bool is_closed = find_end(w, cell, NOWHERE) == NOWHERE;
            b->outlets[count++] = (outlet){cell, w->cells[cell].elevation + (is_closed ? UINT16_MAX : 0)};
        }
    }
    qsort(b->outlets, count, sizeof *b->outlets, lowest_first);
    for (size_t index = 0; index < count; index++) {
        if (b->reaches[b->outlets[index].cell].load == 0) {
            climb_from(b, b->outlets[index].cell);
        }
    }
    for (int index = b->count; index-- > 0;) {
        reach *here = &b->reaches[b->order[index]];
        here->at = chart_wander(w->map, hex_centre(wall_offset(w, b->order[index])), RIVER_WANDER);
        if (here->next != NOWHERE) {
            reach *below = &b->reaches[here->next];
            below->load += here->load;
            below->stem = below->stem == NOWHERE || b->reaches[below->stem].load < here->load
                              ? b->order[index]
                              : below->stem;
        }
    }
}

static void ease_bends(const basins *b)
{
    for (int index = 0; index < b->count; index++) {
        reach *here = &b->reaches[b->order[index]];
        here->eased = here->at;
        if (here->next != NOWHERE && here->stem != NOWHERE) {
            const hw_point middle = point_between(b->reaches[here->next].at, b->reaches[here->stem].at, 0.5);
            here->eased = point_between(here->at, middle, 0.35);
        }
    }
}

/* A crop knows little of what is upstream, so the plane's width counts too. */
static float width_at(const basins *b, int cell)
{
    const int least_load = 14 * (b->w->cells[cell].river >> RIVER_WIDTH_SHIFT);
    const double load = max_int(b->reaches[cell].load, least_load);
    const double pen = sqrt(b->w->pen * fmax(b->w->pen, 0.3));
    return (float)(pen * fmin(0.14 + 0.125 * sqrt(load), 1.7));
}

static hw_point nearest_coast(const wall *w, hw_point at)
{
    const strands *coasts = &w->layers[LAYER_LAND];
    hw_point found = at;
    double least = 1;
    for (const strand *loop = coasts->list; loop < END_OF(coasts->list, coasts->count); loop++) {
        const knot *knots = coasts->knots + loop->first;
        for (int index = 0; areas_meet(loop->box, area_around(at, 1)) && index < loop->count; index++) {
            const hw_point middle = point_between(knots[index].at, knots[(index + 1) % loop->count].at, 0.5);
            const double distance = point_distance(middle, at);
            found = distance < least ? middle : found;
            least = fmin(distance, least);
        }
    }
    return found;
}

static void add_end(const basins *b, int cell, int end, float width)
{
    if (end == NOWHERE) {
        return;
    }
    const hw_point from = hex_centre(wall_offset(b->w, cell));
    const hw_point to = hex_centre(wall_offset(b->w, end));
    const bool is_water = b->w->cells[end].level != LEVEL_LAND && !b->w->cells[end].is_blank;
    const hw_point at =
        is_water ? point_between(nearest_coast(b->w, point_between(from, to, 0.5)), to, MOUTH_REACH) : to;
    strands_add_knot(&b->w->layers[LAYER_RIVERS], (knot){.at = at, .width = width});
}

static void follow(const basins *b, int source)
{
    const reach *reaches = b->reaches;
    strands *out = &b->w->layers[LAYER_RIVERS];
    int last = source;
    while (reaches[last].next != NOWHERE && reaches[reaches[last].next].stem == last) {
        last = reaches[last].next;
    }
    const int mouth = reaches[last].next == NOWHERE ? find_end(b->w, last, NOWHERE) : NOWHERE;
    const int spring = find_end(b->w, source, source == last ? mouth : NOWHERE);
    if (spring == NOWHERE && reaches[last].load < SHORTEST_PENS * b->w->pen &&
        b->w->cells[last].river >> RIVER_WIDTH_SHIFT == 0) {
        return;
    }
    add_end(b, source, spring, width_at(b, source));
    for (int cell = source; cell != reaches[last].next; cell = reaches[cell].next) {
        const float taper = cell == source && spring == NOWHERE ? 0.3F : 1;
        strands_add_knot(out, (knot){.at = reaches[cell].eased, .width = taper * width_at(b, cell)});
    }
    if (reaches[last].next != NOWHERE) {
        strands_add_knot(out, (knot){.at = reaches[reaches[last].next].eased, .width = width_at(b, last)});
    }
    add_end(b, last, mouth, 1.3F * width_at(b, last));
    strands_finish(out, LINE_RIVER, false, 0);
}

void wall_find_rivers(wall *w)
{
    const size_t count = (size_t)wall_count(w);
    basins b = {.w = w,
                .reaches = array_new(count, sizeof *b.reaches),
                .outlets = array_new(count, sizeof *b.outlets),
                .order = array_new(count, sizeof *b.order)};
    if (b.reaches != NULL && b.outlets != NULL && b.order != NULL) {
        find_basins(&b);
        ease_bends(&b);
        for (int index = 0; index < b.count; index++) {
            if (b.reaches[b.order[index]].stem == NOWHERE) {
                follow(&b, b.order[index]);
            }
        }
    } else {
        w->lacks_memory = true;
    }
    free(b.reaches);
    free(b.outlets);
    free(b.order);
}
