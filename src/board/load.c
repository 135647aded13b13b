/* Reads a saved board, with its hexes and tokens as they are. */
#include <string.h>

#include "backend/engine.h"
#include "base/error.h"
#include "board/land.h"
#include "world/source.h"
#include "world/terrain.h"

static void copy_cells(hw_board *board, const hw_world *world, hw_region whole, hw_region block)
{
    board->own_terrain = world->own_terrain;
    for (uint32_t cell = 0; cell < grid_cell_count(&board->grid); cell++) {
        const uint32_t source = land_cell(world, whole, block, cell);
        if (source != NO_INDEX && world->cells.tile[source] != HW_TILE_DEEP_WATER) {
            const int code = window_terrain(world, &world->cells, source);
            board->tile[cell] = world->cells.tile[source];
            board->own_type[cell] = (uint8_t)(code >= HW_TILE_COUNT ? code - HW_TILE_COUNT + 1 : 0);
            board->number[cell] = board_is_land(board, cell) ? world->cells.number[source] : 0;
        }
    }
    board_survey(board);
    board_frame(board);
}

static hw_tile traded_tile(const char *goods)
{
    for (resource kind = RESOURCE_WOOD; kind < RESOURCE_COUNT; kind++) {
        if (strcmp(goods, resource_name(kind)) == 0) {
            return resource_tile(kind);
        }
    }
    return HW_TILE_NONE;
}

static hw_status copy_harbor(const runtime *rt, hw_board *board, feature saved, hw_offset at, hw_region block,
                             hw_error *error)
{
    const int64_t facing = saved.attributes[HARBOR_FACING];
    const hw_harbor harbor = {.cell = {at.row - block.row, at.col - block.col},
                              .facing = (hw_direction)(facing % HW_DIRECTION_COUNT),
                              .resource = traded_tile(saved.subtype)};
    const bool is_any = strcmp(saved.subtype, "any") == 0;
    if (facing < 0 || facing >= HW_DIRECTION_COUNT || is_any != (harbor.resource == HW_TILE_NONE) ||
        saved.attributes[HARBOR_RATE] != (is_any ? 3 : 2)) {
        return FAIL(error, HW_ERROR_INPUT,
                    "the harbour at (%d,%d) must trade 3:1 any, or 2:1 wood, wool, grain, brick or ore",
                    at.row, at.col);
    }
    if (board->harbor_count == BOARD_MOST_HARBORS) {
        return FAIL(error, HW_ERROR_INPUT, "a board has at most %d harbours", BOARD_MOST_HARBORS);
    }

    if (hw_tile_is_water(hw_board_cell(board, harbor.cell).tile) &&
        hw_tile_is_land(hw_board_cell(board, hw_offset_neighbour(harbor.cell, harbor.facing)).tile)) {
        board->harbors[board->harbor_count++] = harbor;
    } else {
        runtime_warn(rt, "the harbour at (%d,%d) does not face the land from the sea, and is left out",
                     at.row, at.col);
    }
    return HW_OK;
}

static hw_status copy_board(const runtime *rt, const hw_world *world, hw_region whole, hw_board **out,
                            hw_error *error)
{
    hw_region block;
    TRY(land_find_block(world, whole, true, &block, error));
    TRY(board_create(&(hw_board_options){.seed = world->config.seed}, block.rows, block.cols, out, error));
    (*out)->is_loaded = true;
    copy_cells(*out, world, whole, block);
    for (size_t index = 0; index < world_feature_count(world, FEATURE_harbor); index++) {
        const feature saved = world_feature(world, FEATURE_harbor, index);
        TRY(copy_harbor(rt, *out, saved, grid_offset(&world->grid, saved.cells[0]), block, error));
    }
    return HW_OK;
}

static hw_status read_board(const runtime *rt, const hw_world *world, hw_board **out, hw_error *error)
{
    const hw_region whole = {0, 0, world->grid.rows, world->grid.cols};
    TRY(land_check_region(whole, error));
    TRY(world_hold(world, NULL, whole, error));
    const hw_status status = board_finish(out, copy_board(rt, world, whole, out, error));
    world_release(world, whole);
    return status;
}

hw_status hw_board_load(hw_engine *engine, const char *path, hw_board **out, hw_error *error)
{
    hw_world *world = NULL;
    *out = NULL;
    TRY(hw_world_load(engine, path, &world, error));
    const hw_status status = read_board(engine->rt, world, out, error);
    hw_world_free(world);
    if (status != HW_OK) {
        error_prefix(error, "%s", path);
    }
    return status;
}
