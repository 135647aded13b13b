/* Cuts regions into the parts that lie in each block. */
#include "world/blocks/cache.h"

static int blocks_along(int first, int count)
{
    return count > 0 ? (first + count - 1) / SOURCE_BLOCK_SIDE - first / SOURCE_BLOCK_SIDE + 1 : 0;
}

size_t source_block_count(hw_region region)
{
    return (size_t)blocks_along(region.row, region.rows) * (size_t)blocks_along(region.col, region.cols);
}

hw_region source_block_part(hw_region region, size_t index)
{
    const size_t across = (size_t)max_int(blocks_along(region.col, region.cols), 1);
    const hw_region block = {(region.row / SOURCE_BLOCK_SIDE + (int)(index / across)) * SOURCE_BLOCK_SIDE,
                             (region.col / SOURCE_BLOCK_SIDE + (int)(index % across)) * SOURCE_BLOCK_SIDE,
                             SOURCE_BLOCK_SIDE, SOURCE_BLOCK_SIDE};
    return region_overlap(region, block);
}

int source_band_rows(int cols)
{
    int rows = SOURCE_BLOCK_SIDE;
    while ((int64_t)rows * cols > (int64_t)SOURCE_BLOCK_SIDE * WIDEST_BAND_COLS) {
        rows /= 2;
    }
    return rows;
}

hw_region region_on_map(const grid *g, hw_region region)
{
    const int top = clamp_int(region.row, 0, g->rows);
    const int bottom = (int)clamp_int64((int64_t)region.row + region.rows, top, g->rows);
    if (g->wrap) {
        const int cols = clamp_int(region.cols, 0, g->cols);
        return (hw_region){top, cols < g->cols ? floor_mod(region.col, g->cols) : 0, bottom - top, cols};
    }
    const int left = clamp_int(region.col, 0, g->cols);
    const int right = (int)clamp_int64((int64_t)region.col + region.cols, left, g->cols);
    return (hw_region){top, left, bottom - top, right - left};
}

static hw_region before_seam(const grid *g, hw_region on_map)
{
    return (hw_region){on_map.row, on_map.col, on_map.rows, min_int(on_map.cols, g->cols - on_map.col)};
}

static hw_region after_seam(const grid *g, hw_region on_map)
{
    return (hw_region){on_map.row, 0, on_map.rows, max_int(on_map.col + on_map.cols - g->cols, 0)};
}

size_t region_block_count(const grid *g, hw_region on_map)
{
    return source_block_count(before_seam(g, on_map)) + source_block_count(after_seam(g, on_map));
}

hw_region region_block_part(const grid *g, hw_region on_map, size_t index)
{
    const size_t before = source_block_count(before_seam(g, on_map));
    return index < before ? source_block_part(before_seam(g, on_map), index)
                          : source_block_part(after_seam(g, on_map), index - before);
}
