/* Makes and frees a world, and reads it for the public API. */
#include "world/world.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "hex/hextille.h"
#include "world/blocks/cache.h"

static layout layout_of(const hw_config *config)
{
    return (layout){.tile_w = (int)config->tile_w,
                    .tile_h = (int)config->tile_h,
                    .step_x = (int)config->step_x,
                    .row_off_x = (int)config->row_off_x,
                    .row_step_y = (int)config->row_step_y};
}

static hw_status add_usual_planes(hw_world *world, hw_error *error)
{
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        if (plane_table[id].presence == PLANE_ALWAYS || plane_table[id].presence == PLANE_WITH_CLIMATE) {
            TRY(world_add_plane(world, id, error));
        }
    }
    return world_share_planes(world, error);
}

hw_status world_create(const hw_config *config, hw_world **out, hw_error *error)
{
    *out = NULL;
    TRY(world_check_size(config->rows, config->cols, error));
    if (config->rows * config->cols > MOST_FLAT_CELLS) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "%" PRId64 " rows of %" PRId64 " cells are past the 2^32 that can be held at once",
                    config->rows, config->cols);
    }
    return world_create_with(config, NULL, out, error);
}

hw_status world_create_with(const hw_config *config, block_cache *cache, hw_world **out, hw_error *error)
{
    hw_world *world = array_new(1, sizeof *world);
    if (world == NULL) {
        cache_free(cache);
        return FAIL_MEMORY(error, "the world");
    }

    *world = (hw_world){.config = *config,
                        .grid = {.rows = (int)config->rows,
                                 .cols = (int)config->cols,
                                 .wrap = config->wrap != 0,
                                 .is_hexagon = config->shape == SHAPE_HEXAGON},
                        .layout = layout_of(config),
                        .generator_version = HW_GENERATOR_VERSION,
                        .sea_elevation = SEA_ELEVATION,
                        .cache = cache};
    world->cells = (cell_window){.region = grid_region(&world->grid), .stride = (size_t)world->grid.cols};
    config_retain(config);
    const hw_status status = add_usual_planes(world, error);
    if (status != HW_OK) {
        hw_world_free(world);
        return status;
    }
    *out = world;
    return HW_OK;
}

/* Another thread may be taking a memo out, so those are not even read. */
void world_copy_shell(const hw_world *world, hw_world *shell)
{
    const size_t memos_end = offsetof(hw_world, memos) + sizeof world->memos;
    memset(shell, 0, sizeof *shell);
    memcpy(shell, world, offsetof(hw_world, memos));
    memcpy((char *)shell + memos_end, (const char *)world + memos_end, sizeof *world - memos_end);
    memset(shell->features, 0, sizeof shell->features);
}

void world_will_change(hw_world *world)
{
    cache_stop_fetching(world->cache);
    world->change_count++;
    world_drop_memos(world);
}

void world_drop_memos(hw_world *world)
{
    for (size_t index = 0; index < WORLD_MEMOS; index++) {
        world_memo *memo = atomic_exchange(&world->memos[index], NULL);
        if (memo != NULL) {
            memo->destroy(memo);
        }
    }
}

void hw_world_free(hw_world *world)
{
    if (world == NULL) {
        return;
    }
    world_will_change(world);
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        free(world->cells.planes[id]);
    }
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        world_clear_features(world, kind);
    }
    if (world->districts != NULL) {
        world->districts->destroy(world->districts);
    }
    config_release(&world->config);
    cache_free(world->cache);
    free(world->other_json);
    free(world->other_planes_json);
    free(world->legs);
    free(world->tracks.cells);
    free(world->rivers.list);
    free(world->rivers.cells);
    edit_log_free(&world->edits);
    hextille_destroy(world->hextille);
    free(world);
}

hw_status world_resolve_region(const grid *g, hw_region region, hw_region *out, hw_error *error)
{
    *out = region_or_whole(g, region);
    if (out->row < 0 || out->col < 0 || out->rows < 1 || out->cols < 1 || out->rows > g->rows - out->row ||
        out->cols > g->cols - out->col) {
        return FAIL(
            error, HW_ERROR_ARGUMENT,
            "the region %d,%d,%d,%d (row, col, rows, cols) must lie inside the map's %d rows and %d cols",
            region.row, region.col, region.rows, region.cols, g->rows, g->cols);
    }
    return HW_OK;
}

hw_world_info hw_world_describe(const hw_world *world)
{
    return (hw_world_info){.seed = world->config.seed,
                           .rows = world->grid.rows,
                           .cols = world->grid.cols,
                           .wrap = world->grid.wrap,
                           .has_elevation = world->has_elevation,
                           .has_climate = world->has_climate,
                           .has_unread_parts = world->has_unread_parts,
                           .sea_elevation = world->sea_elevation,
                           .river_count = world->rivers.count};
}

hw_file_format hw_world_format(const hw_world *world)
{
    return world->format;
}

const hw_config *hw_world_config(const hw_world *world)
{
    return &world->config;
}

hw_status hw_world_set_layout(hw_world *world, const char *name, const char *value, hw_error *error)
{
    hw_config changed = world->config;
    TRY(hw_config_set(&changed, name, value, error));

    const hw_parameter *parameter = hw_parameter_find(name);
    const ptrdiff_t id = parameter - hw_parameter_at(0);
    const bool is_caption = id == PARAMETER_title || id == PARAMETER_hex_size;
    if (is_caption || (id >= PARAMETER_tile_w && id <= PARAMETER_row_step_y)) {
        world_will_change(world);
        world->config = changed;
        world->has_stored_config |= is_caption; /* Or a map.json of tiles alone would not keep it. */
        return HW_OK;
    }
    return FAIL(
        error, HW_ERROR_ARGUMENT,
        "'%s' shapes a world as it is generated, so it cannot change a saved one; to make a new world with "
        "its coast and heights, generate with --elevation and its file",
        parameter->name);
}

hw_cell hw_world_cell(const hw_world *world, hw_offset at)
{
    cell_values cell;
    if (!grid_contains(&world->grid, at.row, at.col) || world_read_cell(world, at, &cell, NULL) != HW_OK) {
        return (hw_cell){0};
    }
    const hw_tile tile = (hw_tile)cell.of[PLANE_tile];
    return (hw_cell){.tile = tile,
                     .elevation = (uint16_t)cell.of[PLANE_elevation],
                     .dy = (int16_t) - (int)cell.of[PLANE_lift],
                     .number = (uint8_t)cell.of[PLANE_number],
                     .temperature = (uint8_t)cell.of[PLANE_temperature],
                     .humidity = (uint8_t)cell.of[PLANE_humidity],
                     .river_edges = hw_tile_is_land(tile) ? cell.of[PLANE_river] & RIVER_EDGE_MASK : 0};
}
