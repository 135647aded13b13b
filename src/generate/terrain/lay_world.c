/* Gives a world the types of a terrain file, and lays them: at once, or on a sparse world as blocks are made.
 */
#include <stdlib.h>
#include <string.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/numbers.h"
#include "generate/terrain/lay.h"
#include "generate/terrain/surroundings.h"
#include "os/pages.h"
#include "world/blocks.h"
#include "world/dice.h"
#include "world/edit/wholesale.h"
#include "world/terrain.h"

/* Each has a byte for a cell. */
static const plane_id laid_planes[] = {PLANE_tile, PLANE_number, PLANE_terrain};

static hw_status check_types(const hw_world *world, const terrain_set *types, hw_error *error)
{
    if (world->own_terrain.count + types->count > HW_MAX_OWN_TERRAIN) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "the world has %d terrain types of its own, and %d more are past the limit of %d",
                    world->own_terrain.count, types->count, HW_MAX_OWN_TERRAIN);
    }
    if (world_is_sparse(world) && world->format != HW_FORMAT_SPARSE && world->own_terrain.count > 0) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "this world is read from its file as needed, and has terrain types already; "
                    "lay all of them at once, or lay more on a crop");
    }
    for (const terrain_type *type = types->list; type < END_OF(types->list, types->count); type++) {
        int32_t code = 0;
        if (hw_world_find_terrain(world, type->name, &code, NULL) == HW_OK) {
            return FAIL(error, HW_ERROR_ARGUMENT,
                        "the world already has the terrain type '%s'; a saved world keeps its types, so give "
                        "only new ones",
                        type->name);
        }
        if (!world->has_climate && (rule_asks_for(&type->rule, MEASURE_TEMPERATURE) ||
                                    rule_asks_for(&type->rule, MEASURE_HUMIDITY))) {
            return FAIL(
                error, HW_ERROR_ARGUMENT,
                "'%s' depends on the climate, which this world lacks; use its .hexw, or a map.json written "
                "with --planes temperature,humidity",
                type->name);
        }
    }
    return HW_OK;
}

/* A file numbers its types from the first of the world's own, so they move up past any that it has. */
static hw_status add_types(hw_world *world, const terrain_set *types, hw_error *error)
{
    const int shift = world->own_terrain.count;
    for (int index = 0; index < types->count; index++) {
        terrain_type type = types->list[index];
        memset(type.rule.on, 0, sizeof type.rule.on);
        for (int code = 0; code < HW_TILE_COUNT + index; code++) {
            if (rule_replaces(&types->list[index].rule, code)) {
                rule_add_replaced(&type.rule, code < HW_TILE_COUNT ? code : code + shift);
            }
        }
        TRY(world_add_terrain_type(world, &type, error));
    }
    return HW_OK;
}

static hw_status fill_terrain(const hw_world *world, plane_id id, const cell_window *window, hw_error *error)
{
    (void)id;
    return laying_run(&(laying_job){.world = world, .first_code = HW_TILE_COUNT}, window, error);
}

hw_status world_lay_sparse_terrain(hw_world *world, hw_error *error)
{
    return world_set_filler(world, PLANE_terrain, fill_terrain, error);
}

static hw_status lay_block(void *context, task work)
{
    const laying_job *job = context;
    const grid *g = &job->world->grid;
    const int across = ceil_div(g->cols, SOURCE_BLOCK_SIDE);
    const hw_region block = {(int)work.index / across * SOURCE_BLOCK_SIDE,
                             (int)work.index % across * SOURCE_BLOCK_SIDE, SOURCE_BLOCK_SIDE,
                             SOURCE_BLOCK_SIDE};
    const cell_window window =
        world_window(job->world, region_overlap(block, (hw_region){0, 0, g->rows, g->cols}));
    return laying_run(job, &window, work.error);
}

static hw_status lay_blocks(hw_engine *engine, hw_world *world, int first_code, hw_error *error)
{
    const grid *g = &world->grid;
    laying_job job = {.world = world, .engine = engine, .first_code = first_code};
    uint8_t *marks = NULL;
    if (laying_margin(&job) > 0) {
        job.marks = marks = plane_new(grid_cell_count(g), sizeof *marks);
        if (marks == NULL) {
            return FAIL_MEMORY(error, "laying terrain");
        }
        const cell_window whole = world_window(world, (hw_region){0, 0, g->rows, g->cols});
        surroundings_mark(world, &whole, marks, (size_t)g->cols);
    }
    const size_t count =
        (size_t)ceil_div(g->rows, SOURCE_BLOCK_SIDE) * (size_t)ceil_div(g->cols, SOURCE_BLOCK_SIDE);
    const hw_status status = runtime_parallel(engine->rt, count, lay_block, &job, error);
    free(marks);
    return status;
}

static bool changes_deserts(const hw_world *world, int first_code)
{
    for (int code = first_code; code < world_terrain_count(world); code++) {
        const terrain_type *type = world_terrain(world, code);
        for (int replaced = 0; replaced < code; replaced++) {
            if (rule_replaces(&type->rule, replaced) &&
                hw_tile_is_desert(world_terrain(world, replaced)->base) != hw_tile_is_desert(type->base)) {
                return true;
            }
        }
    }
    return false;
}

/* The 7 moves to the middle of what is now the largest desert. A board's several stay. */
static hw_status move_robber(runtime *rt, hw_world *world, hw_error *error)
{
    const size_t cells = grid_cell_count(&world->grid);
    const uint8_t *found = memchr(world->number, ROBBER, cells);
    if (found == NULL || memrchr(world->number, ROBBER, cells) != found) {
        return HW_OK;
    }
    const uint32_t current = (uint32_t)(found - world->number);
    uint32_t wanted = NO_CELL;
    TRY(robber_find(rt, world, current, &wanted, NULL, error));
    if (wanted != NO_CELL && wanted != current) {
        world->number[wanted] = ROBBER;
        world->number[current] =
            dice_is_numbered(world, world->tile[current]) ? dice_draw(world, current) : 0;
    }
    return HW_OK;
}

static hw_status lay_held(hw_engine *engine, hw_world *world, int first_code, hw_error *error)
{
    runtime_stage(engine->rt, "terrain");
    TRY(lay_blocks(engine, world, first_code, error));
    const bool is_whole = !world->is_partial && !world->is_crop;
    return is_whole && changes_deserts(world, first_code) ? move_robber(engine->rt, world, error) : HW_OK;
}

static void lay_held_in_step(hw_engine *engine, edit_step *step, int first_code)
{
    const size_t count = grid_cell_count(&step->world->grid);
    hw_world next = *step->world;
    for (const plane_id *id = laid_planes; id < laid_planes + COUNT_OF(laid_planes); id++) {
        next.planes[*id] = plane_new(count, 1);
        if (edit_check_memory(step, next.planes[*id] != NULL) && next.planes[*id] != NULL) {
            memcpy(next.planes[*id], step->world->planes[*id], count);
        }
    }
    if (step->status == HW_OK) {
        (void)edit_check(step, lay_held(engine, &next, first_code, step->error));
    }
    for (const plane_id *id = laid_planes; id < laid_planes + COUNT_OF(laid_planes); id++) {
        edit_take_plane(step, *id, &next);
        free(next.planes[*id]);
    }
}

/* Blocks are laid by the rules, so the step is one from shares of nothing to those that were asked for. */
static void lay_sparse_in_step(edit_step *step, const terrain_set *types)
{
    terrain_set *own = &step->world->own_terrain;
    const int first = own->count - types->count;
    for (int index = first; index < own->count; index++) {
        own->list[index].rule.share = 0;
    }
    (void)edit_check(step, world_lay_sparse_terrain(step->world, step->error));

    const refill edited =
        edit_begin_refill(step, 1U << PLANE_tile | 1U << PLANE_number | 1U << PLANE_terrain);
    for (int index = 0; index < types->count; index++) {
        const edit_change share = {.place = (uint32_t)(first + index),
                                   .value = (uint32_t)types->list[index].rule.share,
                                   .kind = CHANGE_SHARE};
        edit_make_change(step, share, NULL);
    }
    edit_end_refill(step, &edited);
    for (size_t index = 0; index < edited.count; index++) {
        edit_set(step, edited.changes[index].plane, edited.changes[index].cell, edited.changes[index].value);
    }
    free(edited.changes);
}

/* Types are part of how a world starts, unless it has steps, which undo can only reach through one more. */
static hw_status lay_terrain(hw_engine *engine, hw_world *world, const terrain_set *types, hw_error *error)
{
    const int first_code = world_terrain_count(world);
    TRY(check_types(world, types, error));
    if (types->count == 0) {
        return HW_OK;
    }
    TRY(add_types(world, types, error));
    edit_log *log = &world->edits;
    edit_log_drop(log, log->count, log->undone);
    log->rival_ceiling = 0;
    if (log->count == 0) {
        return world_is_sparse(world) ? world_lay_sparse_terrain(world, error)
                                      : lay_held(engine, world, first_code, error);
    }

    edit_step step = edit_begin(world, error);
    if (world_is_sparse(world)) {
        lay_sparse_in_step(&step, types);
    } else {
        lay_held_in_step(engine, &step, first_code);
    }
    return edit_end(&step);
}

hw_status hw_world_lay_terrain(hw_engine *engine, hw_world *world, const hw_terrain *terrain, hw_error *error)
{
    return engine_finish(engine, lay_terrain(engine, world, &terrain->types, error));
}
