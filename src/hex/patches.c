/* Places shapes so that none overlap, and finds the one that holds a node. */
#include "hex/patches.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

enum {
    MAX_RADIUS = (HW_MAX_SHAPE_SIDE - 1) / 2
};

/* Checks a shape, and gives it the box that holds it and no radius unless it is a hexagon. */
static hw_status resolve_shape(hw_shape *shape, hw_error *error)
{
    if (shape->kind == HW_SHAPE_HEXAGON) {
        if (shape->radius < 0 || shape->radius > MAX_RADIUS) {
            return FAIL(error, HW_ERROR_ARGUMENT, "a hexagon's radius must be 0 to %d, not %d", MAX_RADIUS,
                        shape->radius);
        }
        shape->rows = shape->cols = 2 * shape->radius + 1;
        return HW_OK;
    }
    if (shape->kind != HW_SHAPE_RECTANGLE) {
        return FAIL(error, HW_ERROR_ARGUMENT, "%d is no kind of shape; use a rectangle or a hexagon",
                    (int)shape->kind);
    }
    if (min_int(shape->rows, shape->cols) < 1 || max_int(shape->rows, shape->cols) > HW_MAX_SHAPE_SIDE) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a rectangle's rows and cols must be 1 to %d, not %d and %d",
                    HW_MAX_SHAPE_SIDE, shape->rows, shape->cols);
    }
    shape->radius = 0;
    return HW_OK;
}

static int64_t nodes_in(hw_shape shape)
{
    return shape.kind == HW_SHAPE_HEXAGON ? (int64_t)HW_HEXAGON_CELLS(shape.radius)
                                          : (int64_t)shape.rows * shape.cols;
}

static hw_status check_room(const patch_set *set, hw_shape shape, hw_node origin, hw_error *error)
{
    if (llabs(origin.q) > HW_MAX_ORIGIN || llabs(origin.r) > HW_MAX_ORIGIN ||
        llabs(origin.z) > HW_MAX_ORIGIN) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a shape's origin must be within %d of zero, not (%d, %d, %d)",
                    HW_MAX_ORIGIN, origin.q, origin.r, origin.z);
    }
    if (set->wrap_cols != 0 && shape.cols > set->wrap_cols) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "a shape of %d columns would overlap itself in a hextille that wraps after %d",
                    shape.cols, set->wrap_cols);
    }
    if (set->count == HW_MAX_SHAPES) {
        return FAIL(error, HW_ERROR_LIMIT, "a hextille holds at most %d shapes; use larger ones",
                    HW_MAX_SHAPES);
    }
    if (nodes_in(shape) > HW_MAX_NODES - set->node_count) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "the hextille would have %" PRId64 " nodes, and the limit is %" PRId64,
                    nodes_in(shape) + set->node_count, HW_MAX_NODES);
    }
    return HW_OK;
}

/* Whether a stretch of `length` that starts at 0 holds `place`, on a line or, with a period, a circle. */
static bool stretch_holds(int64_t length, int64_t place, int64_t period)
{
    place = period == 0 ? place : wrap_into(place, period);
    return place >= 0 && place < length;
}

/* Finds a node that two patches of one layer share. Two stretches meet if either holds the other's start. */
static bool find_shared(const patch *a, const patch *b, int32_t wrap_cols, hw_node *shared)
{
    const int64_t apart = patch_west(b) - patch_west(a);
    if (!stretch_holds(2 * (int64_t)a->shape.cols, apart, 2 * (int64_t)wrap_cols) &&
        !stretch_holds(2 * (int64_t)b->shape.cols, -apart, 2 * (int64_t)wrap_cols)) {
        return false;
    }

    for (int32_t r = max_int(a->top, b->top); r <= min_int(patch_bottom(a), patch_bottom(b)); r++) {
        const patch_row row_a = patch_row_at(a, r);
        const patch_row row_b = patch_row_at(b, r);
        const bool a_holds_b = stretch_holds(row_a.length, row_b.first_q - row_a.first_q, wrap_cols);
        if (a_holds_b || stretch_holds(row_b.length, row_a.first_q - row_b.first_q, wrap_cols)) {
            *shared =
                wrap_node(wrap_cols, (hw_node){a_holds_b ? row_b.first_q : row_a.first_q, r, a->origin.z});
            return true;
        }
    }
    return false;
}

static hw_status check_overlap(const patch_set *set, const patch *added, hw_error *error)
{
    const rank_range near = patches_near(set, added->origin.z, added->top, patch_bottom(added));
    for (size_t rank = near.first; rank < near.end; rank++) {
        hw_node shared;
        if (find_shared(added, ranked_patch(set, rank), set->wrap_cols, &shared)) {
            return FAIL(error, HW_ERROR_ARGUMENT,
                        "the shape at (%d, %d, %d) would overlap shape %u at node (%d, %d, %d); move it, or "
                        "put it on another layer",
                        added->origin.q, added->origin.r, added->origin.z, set->ranks[rank].patch, shared.q,
                        shared.r, shared.z);
        }
    }
    return HW_OK;
}

/* The first rank past layer `z`, or on it with a first row, or else a lowest row, that is beyond `row`. */
static size_t rank_after(const patch_set *set, int32_t z, int64_t row, bool by_top)
{
    size_t low = 0;
    size_t high = set->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const patch_rank *rank = &set->ranks[middle];
        if (rank->z > z || (rank->z == z && (by_top ? rank->top : rank->lowest_row) > row)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

rank_range patches_near(const patch_set *set, int32_t z, int32_t top, int32_t bottom)
{
    return (rank_range){rank_after(set, z, (int64_t)top - 1, false), rank_after(set, z, bottom, true)};
}

static void update_lowest_rows(patch_set *set, size_t first)
{
    for (size_t index = first; index < set->count; index++) {
        patch_rank *rank = &set->ranks[index];
        rank->lowest_row = patch_bottom(ranked_patch(set, index));
        if (index > 0 && rank[-1].z == rank->z) {
            rank->lowest_row = max_int(rank->lowest_row, rank[-1].lowest_row);
        }
    }
}

hw_status patches_add(patch_set *set, hw_shape shape, hw_node origin, hw_error *error)
{
    TRY(resolve_shape(&shape, error));
    TRY(check_room(set, shape, origin, error));
    const patch added = {shape, origin, origin.r - shape.radius, (uint64_t)set->node_count};
    TRY(check_overlap(set, &added, error));
    if (!array_reserve(&set->list, &set->list_capacity, set->count + 1, sizeof *set->list) ||
        !array_reserve(&set->ranks, &set->rank_capacity, set->count + 1, sizeof *set->ranks)) {
        return FAIL_MEMORY(error, "a shape");
    }

    const size_t rank = rank_after(set, origin.z, added.top, true);
    memmove(set->ranks + rank + 1, set->ranks + rank, (set->count - rank) * sizeof *set->ranks);
    set->ranks[rank] = (patch_rank){.z = origin.z, .top = added.top, .patch = (uint32_t)set->count};
    set->list[set->count++] = added;
    set->node_count += nodes_in(shape);
    update_lowest_rows(set, rank);
    return HW_OK;
}

void patches_truncate(patch_set *set, size_t count)
{
    if (count == set->count) {
        return;
    }
    size_t kept = 0;
    for (size_t rank = 0; rank < set->count; rank++) {
        if (set->ranks[rank].patch < count) {
            set->ranks[kept++] = set->ranks[rank];
        }
    }
    set->node_count = (int64_t)set->list[count].first_index;
    set->count = count;
    update_lowest_rows(set, 0);
}

void patches_free(patch_set *set)
{
    free(set->list);
    free(set->ranks);
}

bool patches_locate(const patch_set *set, hw_node node, site *out)
{
    const rank_range near = patches_near(set, node.z, node.r, node.r);
    for (size_t rank = near.first; rank < near.end; rank++) {
        if (patch_locate(ranked_patch(set, rank), set->wrap_cols, node, out)) {
            return true;
        }
    }
    return false;
}
