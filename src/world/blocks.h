/* Holding cells. A sparse world's planes are reserved address space, filled block by block from its source,
 * so code holds cells before it reads or writes them. On an ordinary world all of this is free. */
#pragma once

#include "base/numbers.h"
#include "os/runtime.h"
#include "world/world.h"

/* A sparse world may have 2^32 cells: never loop over all of them, or allocate for each. */
bool world_is_sparse(const hw_world *world);

/* Makes every plane's cells in `region` present until world_release is given the same region. What lies
 * beyond the map is ignored, or wraps round if the world does; an empty region holds nothing. Holds nest, and
 * any thread may call these. After a failure nothing is held. */
hw_status world_hold(const hw_world *world, hw_region region, hw_error *error);
void world_release(const hw_world *world, hw_region region);

/* world_hold, with the filling spread over a pool. Not from a task, unless `rt` is NULL. */
hw_status world_hold_on(const hw_world *world, runtime *rt, hw_region region, hw_error *error);

/* Call it before writing to a held cell of any plane. The cell's values then outlive its block, and a sparse
 * file keeps those that differ from the source's. */
void world_mark_changed(hw_world *world, uint32_t cell);

/* Makes a sparse world's blocks anew, held ones too, after a change to what its fillers read. Edits to the
 * planes whose bits `planes` has are forgotten. */
void world_refill(hw_world *world, uint32_t planes);

/* The cells within `rings` steps of `at`, and a few more. */
static inline hw_region region_around(hw_offset at, int rings)
{
    return (hw_region){at.row - rings, at.col - rings, 2 * rings + 1, 2 * rings + 1};
}

static inline hw_region region_grown(hw_region region, int rings)
{
    return (hw_region){region.row - rings, region.col - rings, region.rows + 2 * rings,
                       region.cols + 2 * rings};
}

static inline bool region_has(hw_region region, hw_offset at)
{
    return at.row >= region.row && at.row - region.row < region.rows && at.col >= region.col &&
           at.col - region.col < region.cols;
}

/* It may have no rows or no columns. */
static inline hw_region region_overlap(hw_region a, hw_region b)
{
    const int row = max_int(a.row, b.row);
    const int col = max_int(a.col, b.col);
    return (hw_region){row, col, max_int(min_int(a.row + a.rows, b.row + b.rows) - row, 0),
                       max_int(min_int(a.col + a.cols, b.col + b.cols) - col, 0)};
}
