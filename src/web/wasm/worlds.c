/* Makes, reads and edits worlds. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "calls.h"
#include "world/sweep.h"

static hw_status reply_world(hw_status status, hw_world *world)
{
    reply_pointer(world);
    status = reply_end(status);
    if (status != HW_OK) {
        hw_world_free(world);
    }
    return status;
}

static hw_status generate(const hw_config *config, const hw_terrain *types, bool is_sparse, hw_region crop,
                          hw_world **out, hw_error *error)
{
    if ((crop.row | crop.col | crop.rows | crop.cols) != 0) {
        return hw_world_generate_terrain_crop(js_engine, config, types, crop, out, error);
    }
    TRY((is_sparse ? hw_world_generate_sparse : hw_world_generate)(js_engine, config, out, error));
    return types != NULL ? hw_world_lay_terrain(js_engine, *out, types, error) : HW_OK;
}

hw_status js_world_generate(const hw_config *config, const char *terrain, bool is_sparse, REGION)
{
    hw_error *error = reply_start();
    hw_terrain *types = NULL;
    hw_world *world = NULL;
    hw_status status = terrain == NULL                 ? HW_OK
                       : strcmp(terrain, "extra") == 0 ? hw_terrain_load(terrain, &types, error)
                                                       : hw_terrain_parse(terrain, &types, error);
    if (status == HW_OK) {
        status = generate(config, types, is_sparse, (hw_region){row, col, rows, cols}, &world, error);
    }
    hw_terrain_free(types);
    return reply_world(status, world);
}

hw_status js_world_zoom(const hw_world *world, double zoom, REGION)
{
    hw_world *zoomed = NULL;
    const hw_status status =
        hw_world_zoom(js_engine, world, zoom, (hw_region){row, col, rows, cols}, &zoomed, reply_start());
    return reply_world(status, zoomed);
}

hw_status js_world_crop(const hw_world *world, REGION)
{
    hw_world *crop = NULL;
    const hw_status status =
        hw_world_crop(js_engine, world, (hw_region){row, col, rows, cols}, &crop, reply_start());
    return reply_world(status, crop);
}

hw_status js_world_describe(const hw_world *world)
{
    reply_start();
    const hw_world_info info = hw_world_describe(world);
    hw_offset origin;
    (void)hw_world_origin(world, &origin);
    const int64_t facts[] = {info.rows,
                             info.cols,
                             info.wrap,
                             info.sea_elevation,
                             hw_world_is_sparse(world),
                             origin.row,
                             origin.col,
                             hw_world_has_lesser_places(world)};
    for (size_t index = 0; index < COUNT_OF(facts); index++) {
        reply_integer(facts[index]);
    }
    return reply_end(HW_OK);
}

hw_status js_world_terrain_names(const hw_world *world)
{
    reply_start();
    hw_terrain_type type;
    for (int32_t code = 0; hw_world_terrain_type(world, code, &type); code++) {
        reply_text(type.name);
    }
    return reply_end(HW_OK);
}

hw_status js_world_digest(const hw_world *world)
{
    hw_error *error = reply_start();
    const hw_world_info info = hw_world_describe(world);
    if ((int64_t)info.rows * info.cols > MOST_SWEPT_CELLS) {
        return reply_end(
            FAIL(error, HW_ERROR_LIMIT, "a digest reads every cell, 2^36 at most; take that of a crop"));
    }
    const uint64_t digest = hw_world_digest(world);
    char text[sizeof digest * 2 + 1];
    (void)snprintf(text, sizeof text, "%016" PRIx64, digest);
    reply_text(text);
    return reply_end(digest != 0 ? HW_OK : FAIL_MEMORY(error, "the digest"));
}

hw_status js_world_planes(const hw_world *world)
{
    reply_start();
    hw_plane_info plane;
    for (size_t index = 0; hw_world_plane_at(world, index, &plane); index++) {
        reply_text(plane.name);
    }
    return reply_end(HW_OK);
}

hw_status js_world_plane(const hw_world *world, const char *name)
{
    hw_plane_info plane = {0};
    const hw_status status = hw_world_find_plane(world, name, &plane, reply_start());
    reply_integer(plane.type);
    return reply_end(status);
}

hw_status js_world_read_plane(const hw_world *world, const char *name, REGION, void *values, size_t size)
{
    return reply_end(
        hw_world_read_plane(world, name, (hw_region){row, col, rows, cols}, values, size, reply_start()));
}

hw_status js_world_cell(const hw_world *world, int32_t row, int32_t col)
{
    hw_error *error = reply_start();
    const hw_offset at = {row, col};
    const hw_region one = {row, col, 1, 1};
    char label[HW_LABEL_SIZE];
    hw_world_label(world, at, label);
    if (label[0] == '\0') {
        return reply_end(FAIL(error, HW_ERROR_ARGUMENT, "there is no cell %d,%d", row, col));
    }
    const hw_status status = hw_world_fetch(js_engine, world, one, error);
    if (status == HW_OK) {
        const hw_cell cell = hw_world_cell(world, at);
        const int facts[] = {hw_world_terrain_at(world, at),
                             cell.elevation,
                             cell.dy,
                             cell.number,
                             cell.temperature,
                             cell.humidity,
                             cell.river_edges};
        reply_text(label);
        for (size_t index = 0; index < COUNT_OF(facts); index++) {
            reply_integer(facts[index]);
        }
        hw_world_release(world, one);
    }
    return reply_end(status);
}

static hw_status edit(hw_world *world, const char *terrain, const hw_offset *cells, size_t count,
                      hw_error *error)
{
    int32_t code = 0;
    TRY(hw_world_find_terrain(world, terrain, &code, error));
    hw_tile_edit *edits = array_new(count + 1, sizeof *edits);
    if (edits == NULL) {
        return FAIL_MEMORY(error, "the edits");
    }
    for (size_t index = 0; index < count; index++) {
        edits[index] = (hw_tile_edit){cells[index], (hw_tile)code};
    }
    const hw_status status = hw_world_edit(world, edits, count, error);
    free(edits);
    return status;
}

hw_status js_world_edit(hw_world *world, const char *terrain, const hw_offset *cells, size_t count)
{
    return reply_end(edit(world, terrain, cells, count, reply_start()));
}

hw_status js_world_path(const hw_world *world, const hw_offset *ends, bool is_fast)
{
    hw_error *error = reply_start();
    hw_search *search = NULL;
    hw_path path = {0};
    hw_status status = hw_search_create(NULL, &search, error);
    if (status == HW_OK) {
        status =
            (is_fast ? hw_world_route_fast : hw_world_route)(search, world, ends[0], ends[1], &path, error);
    }
    reply_real(path.cost);
    for (size_t step = 0; status == HW_OK && step < path.length; step++) {
        reply_integer(path.cells[step].row);
        reply_integer(path.cells[step].col);
    }
    hw_search_free(search);
    return reply_end(status);
}
