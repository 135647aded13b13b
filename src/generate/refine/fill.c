/* Fills a block with the cells that are refined from the plan. */
#include <string.h>

#include "base/numbers.h"
#include "generate/refine/refiner.h"
#include "world/dice.h"

/* Snow beside it thaws, as beside any desert. */
static void force_sand(const grid *map, node_window *cells, hw_offset at)
{
    const int row = at.row - cells->at.row;
    for (int lap = -map->wrap; lap <= map->wrap; lap++) {
        const int col = at.col + lap * map->cols - cells->at.col;
        if (row > 0 && row < cells->at.rows - 1 && col > 0 && col < cells->at.cols - 1) {
            uint8_t *tile = cells->tile + nodes_index(cells, row, col);
            *tile = HW_TILE_SAND;
            for (const int *step = cells->steps[row & 1]; step < cells->steps[row & 1] + HW_DIRECTION_COUNT;
                 step++) {
                tile[*step] = tile[*step] == HW_TILE_SNOW ? HW_TILE_DIRT : tile[*step];
            }
        }
    }
}

static void split_words(const uint16_t *restrict words, size_t count, uint8_t *restrict bytes, int shift)
{
    for (size_t index = 0; index < count; index++) {
        bytes[index] = (uint8_t)(words[index] >> shift);
    }
}

static void copy_row(const grid *map, const node_window *cells, const cell_window *block, int row)
{
    const hw_region *region = &block->region;
    const size_t start = (size_t)(row - region->row) * block->stride;
    const span inside = grid_span(map, row);
    const int first = clamp_int(inside.first, region->col, region->col + region->cols);
    const size_t count = (size_t)(clamp_int(inside.end, first, region->col + region->cols) - first);

    uint8_t *const zeroed[] = {block->number, block->river,       block->course,  block->tile,
                               block->lift,   block->temperature, block->humidity};
    for (size_t index = 0; index < (map->is_hexagon ? COUNT_OF(zeroed) : 3); index++) {
        memset(zeroed[index] + start, 0, (size_t)region->cols);
    }
    memset(block->elevation + start, 0,
           map->is_hexagon ? (size_t)region->cols * sizeof *block->elevation : 0);

    const int from = nodes_cell(cells, row, first);
    const size_t to = start + (size_t)(first - region->col);
    memcpy(block->tile + to, cells->tile + from, count);
    memcpy(block->elevation + to, cells->planes.height + from, count * sizeof *block->elevation);
    split_words(cells->planes.land + from, count, block->lift + to, 0);
    split_words(cells->planes.climate + from, count, block->temperature + to, 0);
    split_words(cells->planes.climate + from, count, block->humidity + to, 8);
}

hw_status refiner_fill(cell_source *self, hw_engine *engine, const cell_window *block, hw_error *error)
{
    const refiner *r = (const refiner *)self;
    const plan *p = &r->plan;
    node_window cells;
    const hw_status status = nodes_refine(
        p, engine, p->config.dice ? whole_trays(&p->map, block->region) : block->region, &cells, error);
    if (status == HW_OK) {
        if (r->facts[FACT_IS_FORCED]) {
            force_sand(&p->map, &cells, r->base.robber);
        }
        for (int row = block->region.row; row < block->region.row + block->region.rows; row++) {
            copy_row(&p->map, &cells, block, row);
        }
        mark_block_rivers(p, &cells, block);
        if (p->config.dice) {
            deal_block_tokens(p, &cells, block);
        }
    }
    nodes_free(&cells, engine);

    const int row = r->base.robber.row - block->region.row;
    const int col = r->base.robber.col - block->region.col;
    if (r->base.has_robber && row >= 0 && row < block->region.rows && col >= 0 && col < block->region.cols) {
        block->number[(size_t)row * block->stride + (size_t)col] = ROBBER;
    }
    return status;
}
