/* Makes, stores and restores the generator's source, and fills blocks from it. */
#include "generate/source.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/refine/block.h"
#include "world/course.h"
#include "world/dice.h"

/* The first stored array. */
typedef enum fact {
    FACT_LEVELS,
    FACT_HAS_ROBBER,
    FACT_IS_FORCED,
    FACT_ROBBER_ROW,
    FACT_ROBBER_COL,
    FACT_DESERT_CELLS,
    FACT_COUNT
} fact;

typedef struct refiner {
    cell_source base;
    plan plan;
    uint64_t facts[FACT_COUNT];
} refiner;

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

static hw_status fill(cell_source *self, hw_engine *engine, const cell_window *block, hw_error *error)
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

typedef struct filling {
    cell_source *source;
    hw_engine *engine;
    const cell_window *whole;
} filling;

static hw_status fill_square(void *context, task work)
{
    const filling *f = context;
    const cell_window part = window_part(f->whole, source_block_part(f->whole->region, work.index));
    return fill(f->source, f->engine, &part, work.error);
}

static hw_status fill_world(cell_source *source, runtime *rt, hw_engine *engine, hw_world *world,
                            hw_error *error)
{
    TRY(world_add_plane(world, PLANE_course, error));
    world->has_elevation = world->has_climate = true;
    filling f = {source, engine, &world->cells};
    TRY(runtime_parallel(rt, source_block_count(world->cells.region), fill_square, &f, error));
    return world_list_rivers(world, error);
}

hw_status source_fill_world(cell_source *source, hw_engine *engine, hw_world *world, hw_error *error)
{
    runtime_stage(engine->rt, "refine");
    return fill_world(source, engine->rt, engine, world, error);
}

static hw_status outline(const cell_source *source, runtime *rt, hw_world **out, int *step, hw_error *error)
{
    const plan *p = &((const refiner *)source)->plan;
    *step = 1 << p->levels;
    *out = NULL;
    refiner *r = array_new(1, sizeof *r);
    if (r == NULL) {
        return FAIL_MEMORY(error, "the plan");
    }

    /* It borrows the planes. */
    r->plan = (plan){.config = plan_own_config(p), .map = p->nodes, .nodes = p->nodes, .planes = p->planes};
    r->plan.config.dice = false;
    plan_finish(&r->plan);
    r->plan.medium_size = p->medium_size;
    r->plan.wide_size = p->wide_size;
    hw_status status = world_create(&r->plan.config, out, error);
    status = status == HW_OK ? fill_world(&r->base, rt, NULL, *out, error) : status;
    free(r);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
    }
    return status;
}

static void destroy(cell_source *self)
{
    plan_free(&((refiner *)self)->plan);
    free(self);
}

/* Hands over a refiner whose plan and facts are set, or frees it. */
static hw_status finish(refiner *r, hw_status status, cell_source **out)
{
    r->base =
        (cell_source){.fill = fill,
                      .outline = outline,
                      .destroy = destroy,
                      .has_robber = r->facts[FACT_HAS_ROBBER] != 0,
                      .robber = {(int32_t)r->facts[FACT_ROBBER_ROW], (int32_t)r->facts[FACT_ROBBER_COL]},
                      .robber_desert_cells = r->facts[FACT_DESERT_CELLS]};
    *out = status == HW_OK ? &r->base : NULL;
    if (status != HW_OK) {
        destroy(&r->base);
    }
    return status;
}

static hw_status create(hw_engine *engine, const hw_config *config, hw_region needed, refiner *r,
                        hw_error *error)
{
    plan *p = &r->plan;
    TRY(plan_allocate(config, plan_levels_for(config), p, error));
    TRY(world_resolve_region(&p->map, needed, &needed, error));
    engine_expect_cells(engine, (int64_t)needed.rows * needed.cols);
    TRY(plan_make(engine, p, error));
    plan_finish(p);

    robber seven = {0};
    if (config->dice) {
        runtime_stage(engine->rt, "find the 7");
        TRY(search_robber(p, engine, needed, &seven, error));
    }
    memcpy(r->facts,
           (uint64_t[FACT_COUNT]){(uint64_t)p->levels, seven.is_found, seven.is_forced,
                                  (uint64_t)seven.at.row, (uint64_t)seven.at.col, seven.desert_cells},
           sizeof r->facts);
    return HW_OK;
}

hw_status source_create(hw_engine *engine, const hw_config *config, hw_region needed, cell_source **out,
                        hw_error *error)
{
    *out = NULL;
    refiner *r = array_new(1, sizeof *r);
    return r != NULL ? finish(r, create(engine, config, needed, r, error), out)
                     : FAIL_MEMORY(error, "the plan");
}

source_array source_arrays(const cell_source *source, size_t index)
{
    refiner *r = (refiner *)source;
    const node_planes *planes = &r->plan.planes;
    const size_t nodes = grid_cell_count(&r->plan.nodes);
    const source_array arrays[] = {{"PLAN", sizeof *r->facts, false, r->facts, FACT_COUNT},
                                   {"PLHT", sizeof *planes->height, false, planes->height, nodes},
                                   {"PLLD", sizeof *planes->land, false, planes->land, nodes},
                                   {"PLCL", sizeof *planes->climate, false, planes->climate, nodes},
                                   {"PLWY", sizeof *planes->way, false, planes->way, nodes},
                                   {"PLSZ", sizeof *planes->size, false, planes->size, nodes}};
    return index < COUNT_OF(arrays) ? arrays[index] : (source_array){0};
}

/* A way that leads out of the plan, or a loop, only makes an odd world. */
static bool has_possible_nodes(const plan *p)
{
    const int most_lift = (int)p->config.height_px;
    int impossible = 0;
    for (size_t node = 0; node < grid_cell_count(&p->nodes); node++) {
        impossible |= ((p->planes.way[node] & WAY_DIRECTION) > HW_DIRECTION_COUNT) |
                      ((p->planes.land[node] & NODE_LIFT) > most_lift);
    }
    return !impossible;
}

static hw_status restore(const hw_config *config, source_reader *read, void *user, refiner *r,
                         hw_error *error)
{
    TRY(read(user, source_arrays(&r->base, 0), error));
    hw_config stepped = *config;
    stepped.plan_step = INT64_C(1) << (r->facts[FACT_LEVELS] <= MOST_LEVELS ? r->facts[FACT_LEVELS] : 0);
    const int levels = plan_levels_for(&stepped);
    if (r->facts[FACT_LEVELS] != (uint64_t)levels || r->facts[FACT_ROBBER_ROW] >= (uint64_t)config->rows ||
        r->facts[FACT_ROBBER_COL] >= (uint64_t)config->cols) {
        return FAIL(error, HW_ERROR_INPUT, "its plan does not fit its map");
    }

    TRY(plan_allocate(config, levels, &r->plan, error));
    for (size_t index = 1; source_arrays(&r->base, index).tag[0] != '\0'; index++) {
        TRY(read(user, source_arrays(&r->base, index), error));
    }
    if (!has_possible_nodes(&r->plan)) {
        return FAIL(error, HW_ERROR_INPUT, "its plan has an impossible river or dy");
    }
    plan_finish(&r->plan);
    return HW_OK;
}

hw_status source_restore(const hw_config *config, source_reader *read, void *user, cell_source **out,
                         hw_error *error)
{
    *out = NULL;
    refiner *r = array_new(1, sizeof *r);
    return r != NULL ? finish(r, restore(config, read, user, r, error), out) : FAIL_MEMORY(error, "the plan");
}
