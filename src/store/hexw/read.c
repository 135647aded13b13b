/* Reads a world, a region of one, or its settings alone, from a .hexw. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/blocks.h>

#include "art/art.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "codec/record.h"
#include "os/pages.h"
#include "places/places.h"
#include "store/crop_origin.h"
#include "store/geography/chunks.h"
#include "store/hexw/edit_chunks.h"
#include "store/hexw/feature_chunks.h"
#include "store/hexw/file_source.h"
#include "store/hexw/hextille_chunks.h"
#include "store/hexw/hexw.h"
#include "store/hexw/sparse_chunks.h"
#include "store/hexw/terrain_chunks.h"
#include "store/sparse_1_1/sparse_1_1.h"
#include "store/stored_zoom.h"
#include "world/course.h"
#include "world/fog.h"
#include "world/source.h"
#include "world/stored_checks.h"

enum {
    MAX_RECORD_BYTES = 1 << 20,
    SIDE_OF_1_1 = 65536,
    PLAN_STEP_OF_1_1 = 64,
    MIN_TILE_ROWS = 32, /* The rows that a sprite is taken to cover, if its layout gives fewer. */
};

/* What the WRLD record holds, and ZOOM. */
typedef struct description {
    int generator_version, sea_elevation, zoom;
    uint64_t flags;
    layout layout;
    bool has_more; /* Fields of a later release follow. */
} description;

static hw_status parse_settings(record_reader record, hw_config *config, bool *has_unknown, hw_error *error)
{
    for (uint64_t left = record_get(&record, 4); left > 0 && !record.is_broken; left--) {
        char name[HW_VALUE_SIZE];
        char value[HW_VALUE_SIZE];
        record_get_text(&record, name, sizeof name);
        record_get_text(&record, value, sizeof value);
        if (!record.is_broken) {
            TRY(stored_setting_apply(config, name, value, has_unknown, error));
        }
    }
    *has_unknown |= record.left > 0;
    return record.is_broken ? FAIL_CORRUPTED(error, "its settings are cut short") : HW_OK;
}

static hw_status read_settings(const container *file, const description *about, hw_config *config,
                               bool *has_unknown, hw_error *error)
{
    if (about->generator_version > HW_GENERATOR_VERSION) {
        config->generator = about->generator_version;
    }
    unsigned char *bytes = NULL;
    size_t size = 0;
    TRY(container_read_new(file, HEXW_SETTINGS, MAX_RECORD_BYTES, &bytes, &size, error));
    const hw_status status =
        parse_settings((record_reader){.bytes = bytes, .left = size}, config, has_unknown, error);
    free(bytes);
    return status;
}

static hw_status read_description(const container *file, description *out, hw_error *error)
{
    if (container_count(file, HEXW_WORLD) == 0) {
        return FAIL(error, HW_ERROR_INPUT,
                    "the file holds no world, only a hextille or other data; hw_hextille_load reads those");
    }

    unsigned char *bytes = NULL;
    size_t size = 0;
    TRY(container_read_new(file, HEXW_WORLD, MAX_RECORD_BYTES, &bytes, &size, error));

    record_reader record = {.bytes = bytes, .left = size};
    out->generator_version = record_get_int32(&record);
    out->flags = record_get(&record, 4);
    out->sea_elevation = (int)record_get(&record, 2);
    out->layout.tile_w = (int)record_get(&record, 2);
    out->layout.tile_h = (int)record_get(&record, 2);
    out->layout.step_x = (int)record_get(&record, 2);
    out->layout.row_off_x = (int)record_get(&record, 2);
    out->layout.row_step_y = (int)record_get(&record, 2);
    out->has_more = record.left > 0;
    free(bytes);

    if (record.is_broken || out->generator_version < 1 ||
        ((out->flags & (HEXW_IS_STREAMED | HEXW_IS_SPARSE)) && !(out->flags & HEXW_HAS_CLIMATE))) {
        return FAIL_CORRUPTED(error, "its description of the world is wrong");
    }
    return zoom_read_chunk(file, &out->zoom, error);
}

/* Its decoder is made for no more than release 1.1 took. */
static bool fits_1_1(const hw_config *config)
{
    return config->rows <= SIDE_OF_1_1 && config->cols <= SIDE_OF_1_1 &&
           config->plan_step <= PLAN_STEP_OF_1_1 && config->continental_scale <= SIDE_OF_1_1 / 2;
}

static void apply_description(const description *about, hw_world *world)
{
    world->format = about->flags & HEXW_IS_SPARSE ? HW_FORMAT_SPARSE : HW_FORMAT_HEXW;
    world->generator_version = about->generator_version;
    world->zoom = about->zoom;
    const bool is_of_1_1 =
        about->generator_version <= SPARSE_1_1_GENERATOR && about->zoom == 0 && fits_1_1(&world->config);
    world->recipes = is_of_1_1 ? &sparse_1_1_recipes : NULL;
    world->sea_elevation = about->sea_elevation;
    world->layout = about->layout;
    world->has_elevation = (about->flags & HEXW_HAS_ELEVATION) != 0;
    world->has_climate = (about->flags & HEXW_HAS_CLIMATE) != 0;
    world->is_imported = !world->has_climate || (about->flags & HEXW_IS_IMPORTED) != 0;
    world->has_stored_config = (about->flags & HEXW_HAS_STORED_CONFIG) != 0;
}

/* The rows that can show in a picture of `region`. The art and the layout are not known yet, so each pixel of
 * height counts as a row. */
static span rows_to_read(const hw_config *config, layout saved, hw_region region)
{
    const int tile_h = max_int(saved.tile_h, (int)config->tile_h);
    const int row_step_y = max_int(min_int(saved.row_step_y, (int)config->row_step_y), 1);
    const int tile_rows = max_int(ceil_div(tile_h, row_step_y), MIN_TILE_ROWS);
    const int margin = (int)config->height_px + SCENE_HEADROOM_PX + tile_rows;
    return (span){max_int(region.row - margin, 0),
                  min_int(region.row + region.rows + margin, (int)config->rows)};
}

/* Whole rows follow each other, in the file and in the window, and so are read at once. */
static hw_status read_plane(const container *file, const grid *g, plane_id id, const cell_window *to,
                            hw_error *error)
{
    hw_region part = to->region;
    part.rows = part.cols == g->cols ? part.rows : 1;
    for (; part.row < to->region.row + to->region.rows; part.row += part.rows) {
        const cell_id first = grid_index(g, part.row, part.col);
        TRY(container_read_range(file, hexw_plane_kind(id), window_part(to, part).planes[id],
                                 grid_cell_count(g), first, first + (size_t)part.rows * (size_t)part.cols,
                                 error));
    }
    return HW_OK;
}

hw_status hexw_read_rows(const container *file, const grid *g, plane_set planes, const cell_window *rows,
                         hw_error *error)
{
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        if ((planes >> id & 1) && rows->planes[id] != NULL &&
            (id != PLANE_river || container_count(file, hexw_plane_kind(id)) != 0)) {
            TRY(read_plane(file, g, id, rows, error));
        }
    }
    return HW_OK;
}

static hw_status read_planes(const container *file, hw_world *world, hw_region rows, hw_error *error)
{
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        if (plane_table[id].presence == PLANE_OPTIONAL && container_count(file, hexw_plane_kind(id)) != 0) {
            TRY(world_add_plane(world, id, error));
        }
    }
    const plane_set climate = PLANE_BIT(temperature) | PLANE_BIT(humidity);
    const cell_window part = window_part(&world->cells, rows);
    return hexw_read_rows(file, &world->grid, ALL_PLANES & ~(world->has_climate ? 0 : climate), &part, error);
}

static hw_status read_rivers(const container *file, hw_world *world, hw_error *error)
{
    river_set *rivers = &world->rivers;
    const size_t cells = grid_cell_count(&world->grid);
    size_t fields = 0;
    TRY(container_read_new(file, HEXW_RIVERS, cells * HEXW_RIVER_FIELDS, &rivers->list, &fields, error));
    TRY(hexw_read_cells(file, HEXW_RIVER_CELLS, cells * RIVER_CELLS_PER_CELL + MOST_LOGGED_RIVER_CELLS,
                        &rivers->cells, &rivers->cell_count, error));
    rivers->count = fields / HEXW_RIVER_FIELDS;
    rivers->capacity = rivers->count;
    rivers->cell_capacity = rivers->cell_count;
    return fields % HEXW_RIVER_FIELDS != 0 ? FAIL_CORRUPTED(error, "its rivers are cut short") : HW_OK;
}

/* Marks only the rivers that enter `rows`: the others would touch memory all over the map. */
static hw_status mark_rivers_in(hw_world *world, span rows, hw_error *error)
{
    const river_set *all = &world->rivers;
    hw_world view = *world;
    view.rivers.count = 0;
    view.rivers.list = array_new(all->count, sizeof *all->list);
    if (view.rivers.list == NULL) {
        return FAIL_MEMORY(error, "the world's rivers");
    }

    const cell_id first = grid_index(&world->grid, rows.first, 0);
    const cell_id end = grid_index(&world->grid, rows.end, 0);
    for (size_t index = 0; index < all->count; index++) {
        const cell_id *cells = all->cells + all->list[index].first;
        for (uint32_t step = 0; step < all->list[index].length; step++) {
            if (cells[step] >= first && cells[step] < end) {
                view.rivers.list[view.rivers.count++] = all->list[index];
                break;
            }
        }
    }
    world_mark_rivers(&view);
    free(view.rivers.list);
    return HW_OK;
}

/* Reads all but the planes and the rivers, and checks it with the planes of `rows`. */
static hw_status read_parts(runtime *rt, const container *file, const char *path, hw_region rows,
                            hw_world *world, hw_error *error)
{
    TRY(origin_read_chunk(file, world, NULL, error));
    TRY(terrain_read_chunks(file, world, error));
    TRY(features_read_chunks(file, world, error));
    if (!world->is_partial) {
        TRY(edits_read_chunks(file, path, world, error));
        TRY(hextille_read_chunks(file, &world->hextille, error));
    }

    const hw_status status = stored_check_world(rt, world, rows, error);
    if (status == HW_ERROR_INPUT) {
        container_blame_damage(error);
    }
    return status;
}

static hw_status read_held(runtime *rt, const container *file, const char *path, const description *about,
                           span rows, hw_world *world, hw_error *error)
{
    world->is_partial = rows.end - rows.first < world->grid.rows;
    const hw_region region = {rows.first, 0, rows.end - rows.first, world->grid.cols};
    TRY(read_planes(file, world, region, error));
    TRY(read_rivers(file, world, error));
    TRY(read_parts(rt, file, path, region, world, error));
    container_claim(file, HEXW_ROBBER);
    if (about->flags & HEXW_IS_STREAMED) {
        if (world->cells.course == NULL) {
            return FAIL_CORRUPTED(error, "it has no rivers");
        }
        TRY(world_list_rivers(world, error));
    }
    if (container_count(file, HEXW_RIVER_MARKS) != 0) {
        if (world->is_crop || hw_world_is_for_players(world)) {
            return HW_OK;
        }
        /* Saving keeps only the rivers, so marks that a file holds beside them must not differ. */
        memset(world->cells.river + grid_index(&world->grid, rows.first, 0), 0,
               (size_t)(rows.end - rows.first) * (size_t)world->grid.cols);
    }
    return mark_rivers_in(world, rows, error);
}

static hw_status create_world(const container *file, const description *about, const hw_config *config,
                              span rows, hw_world **out, hw_error *error)
{
    const int64_t cells = config->rows * config->cols;
    if ((about->flags & HEXW_IS_SPARSE) && about->generator_version > HW_GENERATOR_VERSION) {
        return FAIL(error, HW_ERROR_INPUT,
                    "this sparse file leaves its cells to generator %d, and this is %d; upgrade hexworld",
                    about->generator_version, HW_GENERATOR_VERSION);
    }
    if (about->flags & HEXW_IS_SPARSE) {
        if (about->generator_version <= SPARSE_1_1_GENERATOR && !fits_1_1(config)) {
            return FAIL_CORRUPTED(error, "its settings are past the limits of the release that wrote it");
        }
        return sparse_world_create(file, config, about->generator_version, out, error);
    }
    if (container_count(file, hexw_plane_kind(PLANE_tile)) != (uint64_t)cells) {
        return FAIL_CORRUPTED(error, "its tiles do not fill its %d rows and %d cols", (int)config->rows,
                              (int)config->cols);
    }

    const uint64_t bytes = (uint64_t)((rows.end - rows.first) * config->cols) * WORLD_BYTES_PER_CELL;
    if ((about->flags & HEXW_IS_STREAMED) &&
        (cells > HW_MOST_HELD_CELLS || rows.end - rows.first < config->rows ||
         memory_require(2 * bytes, "", NULL) != HW_OK)) {
        return file_world_create(file, config, out, error);
    }
    TRY(memory_require(bytes, "this world", error));
    return world_create(config, out, error);
}

/* `config` starts as the defaults, and the caller releases it. */
static hw_status read_world(runtime *rt, const container *file, const char *path, hw_region region,
                            hw_config *config, hw_world **out, hw_error *error)
{
    bool has_unknown_settings = false;
    description about;
    TRY(read_description(file, &about, error));
    TRY(read_settings(file, &about, config, &has_unknown_settings, error));
    TRY(geography_read_chunks(file, path, config, error));
    TRY(stored_check_grid(config, error));
    TRY(world_resolve_region(&(grid){.rows = (int)config->rows, .cols = (int)config->cols}, region, &region,
                             error));

    const span rows = rows_to_read(config, about.layout, region);
    TRY(create_world(file, &about, config, rows, out, error));
    hw_world *world = *out;
    apply_description(&about, world);
    if (world->format == HW_FORMAT_SPARSE) {
        TRY(read_parts(rt, file, path, (hw_region){0}, world, error));
        TRY(sparse_read_changes(file, world, error));
        TRY(places_paint(rt, world, 0, error));
    } else if (world_source(world) != NULL) {
        TRY(read_parts(rt, file, path, (hw_region){0}, world, error));
        file_world_note_features(world);
        TRY(plan_read_chunks(file, world, error));
        TRY(places_paint(rt, world, ALL_PLANES, error));
    } else {
        TRY(read_held(rt, file, path, &about, rows, world, error));
        TRY(world->is_partial ? HW_OK
                              : places_paint(rt, world, world_planes(world) | PLANE_BIT(realm), error));
        world->recipes = world->is_partial ? world->recipes : NULL; /* Its ways are whole now. */
    }
    world->has_unread_parts =
        has_unknown_settings || about.has_more || (!world->is_partial && container_has_unread(file));
    return HW_OK;
}

/* `status` is that of opening `file`. */
static hw_status read_and_close(runtime *rt, container *file, hw_status status, const char *path,
                                hw_region region, hw_world **out, hw_error *error)
{
    if (status == HW_OK) {
        hw_config config;
        config_set_defaults(&config);
        status = read_world(rt, file, path, region, &config, out, error);
        config_release(&config);
    }
    container_close(file);

    if (status != HW_OK) {
        error_prefix(error, "%s", path);
    }
    return status;
}

hw_status hexw_read(runtime *rt, const char *path, hw_region region, hw_world **out, hw_error *error)
{
    container *file = NULL;
    const hw_status status = container_open(rt, path, &file, error);
    return read_and_close(rt, file, status, path, region, out, error);
}

hw_status hexw_read_memory(runtime *rt, const void *bytes, size_t size, const char *path, hw_world **out,
                           hw_error *error)
{
    container *file = NULL;
    const hw_status status = container_open_memory(rt, bytes, size, &file, error);
    return read_and_close(rt, file, status, path, (hw_region){0}, out, error);
}

static hw_status read_settings_alone(const container *file, const char *path, hw_config *config,
                                     hw_error *error)
{
    bool has_unknown = false;
    description about;
    TRY(read_description(file, &about, error));
    TRY(read_settings(file, &about, config, &has_unknown, error));
    config->generator_version = about.generator_version;
    TRY(origin_read_chunk(file, NULL, config, error));
    return geography_read_chunks(file, path, config, error);
}

hw_status hexw_read_settings(const char *path, hw_config *config, hw_error *error)
{
    container *file = NULL;
    hw_status status = container_open(NULL, path, &file, error);
    if (status == HW_OK) {
        status = read_settings_alone(file, path, config, error);
    }
    container_close(file);

    if (status != HW_OK) {
        error_prefix(error, "%s", path);
    }
    return status;
}
