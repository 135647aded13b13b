/* Fills a window with refined cells. */
#include "generate/refine/block.h"

#include <string.h>

#include "backend/cpu/kernels.h"
#include "backend/engine.h"
#include "base/error.h"
#include "generate/refine/chain.h"
#include "generate/refine/tokens.h"
#include "os/machine.h"
#include "os/pages.h"
#include "world/dice.h"

enum {
    PART_ROWS = 256,
    SPARE_ROWS = 16, /* So few more are not worth a part of their own. */
    PART_COLS = 512,
    /* With fewer, looking for open sea would take about as long as it saves. */
    FEWEST_SEA_LEVELS = 2
};

hw_status block_job_create(const refiner *source, hw_engine *engine, const cell_window *cells, block_job *out,
                           hw_error *error)
{
    *out = (block_job){source, engine, *cells, NULL};
    if (window_planes(cells) & source->how.first->own_planes) {
        out->owners = large_array_new((size_t)cells->region.rows, cells->stride);
        return out->owners != NULL ? HW_OK : FAIL_MEMORY(error, "a block of cells");
    }
    return HW_OK;
}

block_job block_job_part(const block_job *whole, hw_region region)
{
    return (block_job){
        whole->source, whole->engine, window_part(&whole->cells, region),
        whole->owners != NULL ? whole->owners + window_index(&whole->cells, region.row, region.col) : NULL};
}

static hw_status read_first(const node_source *source, const node_window *window, hw_error *error)
{
    const size_t count = (size_t)window->at.rows * window->stride;
    memset(window->planes.ground, 0, count * sizeof *window->planes.ground);
    memset(window->planes.climate, 0, count * sizeof *window->planes.climate);
    for (size_t node = 0; node < count; node++) {
        window->planes.stream[node] = VOID_STREAM;
    }
    return source->read(source, window, error);
}

static bool is_open_sea(const node_window *window)
{
    uint32_t highest = 0;
    for (size_t row = 0; row < (size_t)window->at.rows; row++) {
        for (size_t col = 0; col < (size_t)window->at.cols; col++) {
            const uint32_t ground = window->planes.ground[row * window->stride + col];
            highest = ground > highest ? ground : highest;
        }
    }
    return highest >> HEIGHT_SHIFT < OPEN_SEA_HEIGHT;
}

static hw_status start_chain(chain *c, hw_region wanted, node_window *first, hw_error *error)
{
    TRY(pass_chain_create(&c->passes, error));
    chain_add_levels(c, region_grown(wanted, c->is_open_sea ? SEA_CELL_REACH : CELL_REACH), first);
    return c->passes->is_out_of_memory ? FAIL_MEMORY(error, "a block of cells")
                                       : read_first(c->how->first, first, error);
}

/* Land never spreads as far as the next node, so the nodes that open sea comes from say whether it is that.
 */
static hw_status start_shortest_chain(chain *c, hw_region wanted, hw_error *error)
{
    node_window first;
    if (!c->how->first->has_tiles && c->how->levels - c->how->last >= FEWEST_SEA_LEVELS) {
        c->is_open_sea = true;
        TRY(start_chain(c, wanted, &first, error));
        if (is_open_sea(&first)) {
            return HW_OK;
        }
        pass_chain_free(c->passes);
        c->is_open_sea = false;
    }
    return start_chain(c, wanted, &first, error);
}

static void add_deliveries(chain *c, const block_job *job)
{
    const cell_planes made = chain_add_cells(c);
    const hw_region wanted = job->cells.region;
    pass_delivery next = {.part = {wanted.row - c->at.row, wanted.col - c->at.col, wanted.rows, wanted.cols},
                          .stride = job->cells.stride};
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        next.from = made.of[id];
        next.to = job->cells.planes[id];
        if (next.to != NULL && next.from.scratch != 0) {
            pass_chain_deliver(c->passes, next);
        } else if ((SOURCE_PLANES | DRAINAGE_PLANES) >> id & 1 &&
                   !(id == PLANE_number && c->how->config.dice)) {
            window_copy_plane(&job->cells, id, NULL);
        }
    }
    if (job->owners != NULL) {
        next.from = made.owners;
        next.to = job->owners;
        pass_chain_deliver(c->passes, next);
    }
}

static void count_since(const block_job *job, const char *name, double start)
{
    runtime_add_detail(job->engine != NULL ? job->engine->rt : NULL, name, machine_seconds() - start);
}

hw_status block_chain(const block_job *job, pass_chain **out, hw_error *error)
{
    const double start = machine_seconds();
    chain c = {.how = &job->source->how};
    const hw_status status = start_shortest_chain(&c, job->cells.region, error);
    *out = c.passes;
    TRY(status);
    add_deliveries(&c, job);
    TRY(pass_chain_finish(c.passes, error));
    count_since(job, "chains", start);
    return HW_OK;
}

hw_status block_run_passes(const block_job *job, hw_error *error)
{
    pass_chain *passes = NULL;
    hw_status status = block_chain(job, &passes, error);
    if (status == HW_OK) {
        status = engine_run_on_cpu(job->engine, passes,
                                   (int64_t)job->cells.region.rows * job->cells.region.cols, error);
    }
    pass_chain_free(passes);
    return status;
}

static uint8_t *tile_at(const grid *map, const cell_window *cells, hw_offset at)
{
    at.col = map->wrap ? floor_mod(at.col, map->cols) : at.col;
    return region_has(cells->region, at) ? &cells->tile[window_index(cells, at.row, at.col)] : NULL;
}

/* Snow beside it thaws, as beside any desert. */
static void force_sand(const grid *map, const cell_window *cells, hw_offset at)
{
    uint8_t *own = tile_at(map, cells, at);
    if (own != NULL && !hw_tile_is_desert(*own)) {
        *own = HW_TILE_SAND;
    }
    for (hw_direction side = 0; side < HW_DIRECTION_COUNT; side++) {
        uint8_t *near = tile_at(map, cells, hw_offset_neighbour(at, side));
        if (near != NULL && *near == HW_TILE_SNOW) {
            *near = HW_TILE_DIRT;
        }
    }
}

hw_status block_finish(const block_job *job, hw_error *error)
{
    const refiner *r = job->source;
    const cell_window *cells = &job->cells;
    if (r->forces_sand) {
        force_sand(&r->how.cells, cells, r->base.robber);
    }
    if (r->how.config.dice && cells->number != NULL) {
        const double start = machine_seconds();
        lay_tokens(r->patches, &r->how.config, &r->how.cells, cells);
        count_since(job, "dice", start);
    }
    if (r->base.has_robber && cells->number != NULL && region_has(cells->region, r->base.robber)) {
        cells->number[window_index(cells, r->base.robber.row, r->base.robber.col)] = ROBBER;
    }
    const cell_owners owners = {job->owners, cells->stride, r->how.levels - r->how.last};
    return job->owners != NULL ? r->how.first->dress(r->how.first, owners, cells, error) : HW_OK;
}

hw_status block_make(const block_job *job, hw_error *error)
{
    const hw_region all = job->cells.region;
    hw_region next = {.rows = all.rows <= PART_ROWS + SPARE_ROWS ? all.rows : PART_ROWS, .cols = PART_COLS};
    for (next.row = all.row; next.row < all.row + all.rows; next.row += next.rows) {
        for (next.col = all.col; next.col < all.col + all.cols; next.col += next.cols) {
            const block_job part = block_job_part(job, region_overlap(next, all));
            TRY(block_run_passes(&part, error));
            TRY(block_finish(&part, error));
        }
    }
    return HW_OK;
}
