/* Visits the nodes of a hextille by rows or in a spiral. */
#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "hex/hextille.h"

/* Columns `first` to `end - 1` of a row. */
typedef struct run {
    int32_t first, end;
} run;

/* Rows, and half cells east, from a spiral's centre. */
typedef struct box {
    int64_t north, south, west, east;
} box;

typedef enum walk_kind {
    WALK_ENDED = 0,
    WALK_ROWS,
    WALK_SPIRAL
} walk_kind;

typedef struct walk_state {
    const patch_set *set;
    walk_kind kind;
    hw_node place; /* The centre of a spiral; in rows, the layer and the row. */
    run ahead;     /* What is left of the present run. */

    box bounds; /* Of the layer. */
    int32_t ring, last_ring;
    int64_t position;
} walk_state;

static_assert(sizeof(walk_state) <= sizeof(((hw_walk *)NULL)->state), "hw_walk must hold a walk_state");

static hw_walk walk_from(const walk_state *state)
{
    hw_walk walk = {0};
    memcpy(walk.state, state, sizeof *state);
    return walk;
}

hw_walk hw_hextille_rows(const hw_hextille *map)
{
    const patch_rank *first = map->patches.ranks;
    return walk_from(&(walk_state){.set = &map->patches,
                                   .kind = WALK_ROWS,
                                   .place = {.r = first->top, .z = first->z},
                                   .ahead = {INT32_MIN, INT32_MIN}});
}

/* Makes `best` the westmost run that starts at `from_col` or beyond. The seam may cut a row in two. */
static void offer_row(const patch *p, int32_t wrap_cols, int32_t r, int32_t from_col, run *best)
{
    const patch_row row = patch_row_at(p, r);
    const int32_t first = hw_node_to_offset(wrap_node(wrap_cols, (hw_node){row.first_q, r, 0})).col;
    const int32_t beyond_seam = wrap_cols == 0 ? 0 : max_int(first + row.length - wrap_cols, 0);
    const run runs[] = {{0, beyond_seam}, {first, first + row.length - beyond_seam}};
    for (size_t index = 0; index < COUNT_OF(runs); index++) {
        if (runs[index].first < runs[index].end && runs[index].first >= from_col &&
            runs[index].first < best->first) {
            *best = runs[index];
        }
    }
}

/* Finds the next run of the present row, or moves to the start of the next row that may have one. */
static bool advance_rows(walk_state *state)
{
    const patch_set *set = state->set;
    hw_node *place = &state->place;
    const rank_range near = patches_near(set, place->z, place->r, place->r);
    run best = {INT32_MAX, INT32_MAX};
    for (size_t rank = near.first; rank < near.end; rank++) {
        if (patch_has_row(ranked_patch(set, rank), place->r)) {
            offer_row(ranked_patch(set, rank), set->wrap_cols, place->r, state->ahead.end, &best);
        }
    }
    if (best.first != INT32_MAX) {
        state->ahead = best;
        return true;
    }

    state->ahead = (run){INT32_MIN, INT32_MIN};
    if (near.first < near.end) {
        place->r++;
    } else if (near.end < set->count) {
        *place = (hw_node){.r = set->ranks[near.end].top, .z = set->ranks[near.end].z};
    } else {
        return false;
    }
    return true;
}

static bool next_in_rows(walk_state *state, hw_node *node)
{
    while (state->ahead.first == state->ahead.end) {
        if (!advance_rows(state)) {
            return false;
        }
    }
    *node = hw_offset_to_node((hw_offset){state->place.r, state->ahead.first++}, state->place.z);
    return true;
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* On a cylinder the box is the one turn nearest to the centre, so that no node comes twice. */
static box layer_bounds(const patch_set *set, rank_range layer, hw_node centre)
{
    box bounds = {.north = set->ranks[layer.first].top - centre.r,
                  .south = set->ranks[layer.end - 1].lowest_row - centre.r,
                  .west = -set->wrap_cols,
                  .east = set->wrap_cols - 1};
    for (size_t rank = layer.first; set->wrap_cols == 0 && rank < layer.end; rank++) {
        const patch *p = ranked_patch(set, rank);
        const int64_t west = patch_west(p) - half_cells_east(centre.q, centre.r);
        const int64_t east = west + 2 * (int64_t)p->shape.cols - 1;
        bounds.west = rank == layer.first || west < bounds.west ? west : bounds.west;
        bounds.east = rank == layer.first || east > bounds.east ? east : bounds.east;
    }
    return bounds;
}

/* No cell of the box is fewer steps from `offset`; 0 only inside it. */
static int64_t steps_to_box(const box *bounds, hw_axial offset)
{
    const int64_t east = half_cells_east(offset.q, offset.r);
    const int64_t rows = larger(bounds->north - offset.r, offset.r - bounds->south);
    const int64_t half_cells = larger(bounds->west - east, east - bounds->east);
    return larger(0, larger(rows, (half_cells + 1) / 2));
}

hw_walk hw_hextille_spiral(const hw_hextille *map, hw_node centre, int32_t radius)
{
    const patch_set *set = &map->patches;
    const rank_range layer = patches_near(set, centre.z, INT32_MIN, INT32_MAX);
    if (layer.first == layer.end || llabs(centre.q) > HW_MAX_COORD || llabs(centre.r) > HW_MAX_COORD) {
        return (hw_walk){0};
    }

    const box bounds = layer_bounds(set, layer, centre);
    const int64_t farthest = steps_to(larger(-bounds.west, bounds.east), larger(-bounds.north, bounds.south));
    return walk_from(&(walk_state){.set = set,
                                   .kind = WALK_SPIRAL,
                                   .place = centre,
                                   .bounds = bounds,
                                   .ring = (int32_t)steps_to_box(&bounds, (hw_axial){0}),
                                   .last_ring = (int32_t)(farthest < radius ? farthest : radius)});
}

static bool next_in_spiral(walk_state *state, hw_node *node)
{
    while (state->ring <= state->last_ring) {
        const hw_axial offset = ring_cell(state->ring, state->position);
        const int64_t gap = steps_to_box(&state->bounds, offset);
        state->position += larger(gap, 1);
        if (state->position >= ring_length(state->ring)) {
            state->ring++;
            state->position = 0;
        }

        const hw_node next = {state->place.q + offset.q, state->place.r + offset.r, state->place.z};
        site found;
        if (gap == 0 && patches_locate(state->set, next, &found)) {
            *node = found.node;
            return true;
        }
    }
    return false;
}

bool hw_walk_next(hw_walk *walk)
{
    walk_state state;
    memcpy(&state, walk->state, sizeof state);
    const bool found = (state.kind == WALK_ROWS && next_in_rows(&state, &walk->node)) ||
                       (state.kind == WALK_SPIRAL && next_in_spiral(&state, &walk->node));
    state.kind = found ? state.kind : WALK_ENDED;
    memcpy(walk->state, &state, sizeof state);
    return found;
}
