/* The shapes of a hextille, placed in its space: which nodes exist, and the index of each. */
#pragma once

#include <hexworld/hextille.h>

#include "hex/axial.h"

/* A shape in its place. Its nodes are numbered by rows, with no gaps. */
typedef struct patch {
    hw_shape shape; /* With `rows` and `cols` set for a hexagon too. */
    hw_node origin;
    int32_t top; /* Its first row. */
    uint64_t first_index;
} patch;

/* One row of a patch. */
typedef struct patch_row {
    int32_t first_q, length;
    uint64_t first_index;
} patch_row;

typedef struct patch_rank {
    int32_t z, top;
    int32_t lowest_row; /* Of this patch and those before it on its layer. */
    uint32_t patch;
} patch_rank;

/* Starts as all zeros but for `wrap_cols`. */
typedef struct patch_set {
    int32_t wrap_cols;
    int64_t node_count;
    size_t count;
    patch *list;       /* In the order of adding. */
    patch_rank *ranks; /* By layer, then by first row. */
    size_t list_capacity, rank_capacity;
} patch_set;

/* Ranks `first` to `end - 1`. */
typedef struct rank_range {
    size_t first, end;
} rank_range;

/* A node that exists, under its wrapped name. */
typedef struct site {
    hw_node node;
    uint64_t index;
    const patch *patch;
} site;

hw_status patches_add(patch_set *set, hw_shape shape, hw_node origin, hw_error *error);

/* Removes all but the first `count`. */
void patches_truncate(patch_set *set, size_t count);
void patches_free(patch_set *set);

/* A range that holds every patch of layer `z` with a row from `top` to `bottom`. */
rank_range patches_near(const patch_set *set, int32_t z, int32_t top, int32_t bottom);

/* Takes any coordinates. */
bool patches_locate(const patch_set *set, hw_node node, site *out);

static inline const patch *ranked_patch(const patch_set *set, size_t rank)
{
    return &set->list[set->ranks[rank].patch];
}

static inline int32_t patch_bottom(const patch *p)
{
    return p->top + p->shape.rows - 1;
}

/* How far east the patch's westmost centre is, in half cells. */
static inline int64_t patch_west(const patch *p)
{
    return half_cells_east(p->origin.q - p->shape.radius, p->origin.r);
}

static inline bool patch_has_row(const patch *p, int32_t r)
{
    return r >= p->top && r <= patch_bottom(p);
}

static inline patch_row patch_row_at(const patch *p, int32_t r)
{
    const int32_t row = r - p->top;
    const int32_t cols = p->shape.cols;
    if (p->shape.kind == HW_SHAPE_RECTANGLE) {
        return (patch_row){p->origin.q - row / 2, cols, p->first_index + (uint64_t)row * (uint64_t)cols};
    }

    /* Rows grow by one node down to the middle, then shrink by one. */
    const int32_t radius = p->shape.radius;
    const int64_t past_middle = row > radius ? row - radius : 0;
    const int64_t before =
        (int64_t)row * (radius + 1) + (int64_t)row * (row - 1) / 2 - past_middle * (past_middle - 1);
    return (patch_row){p->origin.q - row + (int32_t)past_middle, cols - abs(row - radius),
                       p->first_index + (uint64_t)before};
}

static inline hw_node wrap_node(int32_t wrap_cols, hw_node node)
{
    if (wrap_cols != 0) {
        const int32_t shift = row_shift(node.r);
        node.q = (int32_t)(wrap_into((int64_t)node.q + shift, wrap_cols) - shift);
    }
    return node;
}

/* How many half cells east of `from` the nearest copy of `to` is; of two as near, the western. */
static inline int64_t wrapped_east(int32_t wrap_cols, hw_node from, hw_node to)
{
    const int64_t east = half_cells_east(to.q, to.r) - half_cells_east(from.q, from.r);
    return wrap_cols == 0 ? east : wrap_into(east + wrap_cols, 2 * (int64_t)wrap_cols) - wrap_cols;
}

/* Looks in one patch, which is on the node's layer. */
static inline bool patch_locate(const patch *p, int32_t wrap_cols, hw_node node, site *out)
{
    if (!patch_has_row(p, node.r)) {
        return false;
    }
    const patch_row row = patch_row_at(p, node.r);
    const int64_t along = (int64_t)node.q - row.first_q;
    const int64_t place = wrap_cols == 0 ? along : wrap_into(along, wrap_cols);
    if (place < 0 || place >= row.length) {
        return false;
    }
    *out = (site){wrap_node(wrap_cols, node), row.first_index + (uint64_t)place, p};
    return true;
}

/* The node at `offset` from a site, which is most often in the same patch. */
static inline bool patches_step(const patch_set *set, const site *from, hw_axial offset, site *out)
{
    const hw_node node = {from->node.q + offset.q, from->node.r + offset.r, from->node.z};
    return patch_locate(from->patch, set->wrap_cols, node, out) || patches_locate(set, node, out);
}
