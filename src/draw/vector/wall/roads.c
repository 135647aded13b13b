/* A wall map's roads and sea routes, each as one line from a town or a junction to the next. */
#include <stdlib.h>

#include "base/memory.h"
#include "draw/vector/wall/parts.h"

#define ROAD_WANDER 0.16

enum {
    ROAD_PASSES = 3,
    SEA_PASSES = 24
};

static line_kind kind_toward(const wall *w, int cell, int direction)
{
    const hw_offset at = wall_offset(w, cell);
    return chart_road_kind(chart_at(w->map, at), chart_at(w->map, hex_beside(at, direction)));
}

static bool is_stop(const wall *w, int cell)
{
    const unsigned edges = w->cells[cell].road & HW_ROAD_EDGES;
    return __builtin_popcount(edges) != 2 || w->cells[cell].has_building ||
           kind_toward(w, cell, __builtin_ctz(edges)) !=
               kind_toward(w, cell, __builtin_ctz(edges & (edges - 1)));
}

static knot hub_of(const wall *w, int cell)
{
    const double wander = w->cells[cell].has_building ? 0 : ROAD_WANDER;
    return (knot){.at = chart_wander(w->map, hex_centre(wall_offset(w, cell)), wander)};
}

/* `left` has the edges of each cell that are in no line yet. */
static void follow(wall *w, uint8_t *left, int cell)
{
    strands *out = &w->layers[LAYER_ROADS];
    const line_kind kind = kind_toward(w, cell, __builtin_ctz(left[cell]));
    strands_add_knot(out, hub_of(w, cell));
    do {
        const int direction = __builtin_ctz(left[cell]);
        left[cell] &= (uint8_t) ~(1U << direction);
        cell = wall_beside(w, cell, direction);
        left[cell] &= (uint8_t) ~(1U << opposite_of(direction));
        strands_add_knot(out, hub_of(w, cell));
    } while (left[cell] != 0 && !is_stop(w, cell));
    strands_finish(out, (int)kind, false, kind == LINE_SEA_ROUTE ? SEA_PASSES : ROAD_PASSES);
}

void wall_find_roads(wall *w)
{
    uint8_t *left = array_new((size_t)wall_count(w), sizeof *left);
    if (left == NULL) {
        w->lacks_memory = true;
        return;
    }
    for (int cell = 0; cell < wall_count(w); cell++) {
        left[cell] = w->cells[cell].road & HW_ROAD_EDGES;
    }
    /* What has no stop is a ring, or only crosses the map. */
    for (int from_stops = 1; from_stops >= 0; from_stops--) {
        for (int cell = 0; cell < wall_count(w); cell++) {
            while (left[cell] != 0 && (!from_stops || is_stop(w, cell))) {
                follow(w, left, cell);
            }
        }
    }
    free(left);
}
