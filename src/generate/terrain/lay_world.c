/* Gives a world the types of a terrain file, and has them laid. */
#include <stdlib.h>
#include <string.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/numbers.h"
#include "generate/terrain/lay.h"
#include "world/dice.h"
#include "world/edit/wholesale.h"
#include "world/terrain.h"

static hw_status check_types(const hw_world *world, const terrain_set *types, hw_error *error)
{
    if (world->own_terrain.count + types->count > HW_MAX_OWN_TERRAIN) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "the world has %d terrain types of its own, and %d more are past the limit of %d",
                    world->own_terrain.count, types->count, HW_MAX_OWN_TERRAIN);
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

static bool changes_deserts(const hw_world *world)
{
    for (int code = HW_TILE_COUNT + world->laid_types; code < world_terrain_count(world); code++) {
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
    const size_t cells = grid_array_length(&world->grid);
    uint8_t *numbers = world->cells.number;
    const bool may_move = !world->is_partial && !world->is_crop && changes_deserts(world);
    const uint8_t *found = may_move ? memchr(numbers, ROBBER, cells) : NULL;
    if (found == NULL || memrchr(numbers, ROBBER, cells) != found) {
        return HW_OK;
    }
    const cell_id current = (cell_id)(found - numbers);
    cell_id wanted = NO_CELL;
    TRY(robber_find(rt, world, current, &wanted, NULL, error));
    if (wanted != NO_CELL && wanted != current) {
        numbers[wanted] = ROBBER;
        numbers[current] = dice_is_numbered(world, cell_tile(world, current)) ? dice_draw(world, current) : 0;
    }
    return HW_OK;
}

const plane_rule terrain_laying = {.id = PLANE_terrain,
                                   .changes = PLANE_BIT(tile) | PLANE_BIT(number) | PLANE_BIT(terrain),
                                   .fill = lay_block,
                                   .finish = move_robber};

/* The step is one from shares of nothing to those that were asked for. */
static void lay_in_step(edit_step *step, cell_makers makers, int first)
{
    static const plane_rule *const rules[] = {&terrain_laying};
    terrain_set *own = &step->world->own_terrain;
    const refill edited = edit_begin_refill(step, makers, step->world, rules, COUNT_OF(rules));
    for (int index = first; index < own->count; index++) {
        const edit_change share = {(cell_id)index, (uint32_t)own->list[index].rule.share,
                                   .kind = CHANGE_SHARE};
        own->list[index].rule.share = 0;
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
    const int first = world->own_terrain.count;
    TRY(check_types(world, types, error));
    if (types->count == 0) {
        return HW_OK;
    }
    TRY(add_types(world, types, error));
    world->laid_types = world_keeps_rule(world, PLANE_terrain) ? world->laid_types : first;
    runtime_stage(engine->rt, "terrain");

    const cell_makers makers = {engine, engine->rt};
    edit_log *log = &world->edits;
    edit_log_drop(log, log->count, log->undone);
    log->rival_ceiling = 0;
    if (log->count == 0) {
        return world_apply_rule(world, makers, &terrain_laying, error);
    }
    edit_step step = edit_begin(world, error);
    lay_in_step(&step, makers, first);
    return edit_end(&step);
}

hw_status hw_world_lay_terrain(hw_engine *engine, hw_world *world, const hw_terrain *terrain, hw_error *error)
{
    return engine_finish(engine, lay_terrain(engine, world, &terrain->types, error));
}
