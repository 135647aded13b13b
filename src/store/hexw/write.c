/* Writes a world as a .hexw. */
#include <stdlib.h>
#include <string.h>

#include "codec/record.h"
#include "generate/stored_plan.h"
#include "places/lesser/districts.h"
#include "places/lesser/listing.h"
#include "store/crop_origin.h"
#include "store/geography/chunks.h"
#include "store/hexw/edit_chunks.h"
#include "store/hexw/feature_chunks.h"
#include "store/hexw/hextille_chunks.h"
#include "store/hexw/hexw.h"
#include "store/hexw/sparse_chunks.h"
#include "store/hexw/terrain_chunks.h"
#include "store/stored_zoom.h"
#include "world/fog.h"
#include "world/source.h"
#include "world/stored_checks.h"

/* Such a file takes over 200 GB, and its reader keeps a list of all its chunks. */
#define MOST_STREAMED_CELLS (UINT64_C(1) << 36)

array_kind hexw_plane_kind(plane_id id)
{
    if (id == PLANE_river) {
        return HEXW_RIVER_MARKS;
    }
    const plane_facts *plane = &plane_table[id];
    array_kind kind = {.item_bytes = (int)plane_item_bytes(id),
                       .is_smooth = (plane->flags & PLANE_SMOOTH) != 0};
    memcpy(kind.tag, plane->tag, sizeof kind.tag);
    return kind;
}

/* The river plane follows from the list of rivers, unless there is none, or rivers run off a crop or into
 * fog. */
static bool stores_plane(const hw_world *world, plane_id id)
{
    return id == PLANE_river ? world_source(world) != NULL || world->is_crop || hw_world_is_for_players(world)
                             : plane_table[id].tag[0] != '\0' && world_has_plane(world, id);
}

static record_writer world_record(const hw_world *world, layout spacing, uint32_t form)
{
    const bool is_imported = world->is_imported || edits_first_stored(world, form == HEXW_IS_STREAMED) > 0;
    const uint32_t flags = form | (world->has_elevation ? HEXW_HAS_ELEVATION : 0) |
                           (world->has_climate ? HEXW_HAS_CLIMATE : 0) |
                           (is_imported && world->has_climate ? HEXW_IS_IMPORTED : 0) |
                           (world->has_stored_config ? HEXW_HAS_STORED_CONFIG : 0);
    record_writer record = {0};
    record_put(&record, (uint64_t)world->generator_version, 4);
    record_put(&record, flags, 4);
    record_put(&record, (uint64_t)world->sea_elevation, 2);
    record_put(&record, (uint64_t)spacing.tile_w, 2);
    record_put(&record, (uint64_t)spacing.tile_h, 2);
    record_put(&record, (uint64_t)spacing.step_x, 2);
    record_put(&record, (uint64_t)spacing.row_off_x, 2);
    record_put(&record, (uint64_t)spacing.row_step_y, 2);
    return record;
}

/* By name and as text, so that the parameter table can grow and be reordered. */
static record_writer settings_record(const hw_config *config)
{
    record_writer record = {0};
    record_put(&record, PARAMETER_COUNT, 4);
    for (parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        char value[HW_VALUE_SIZE];
        config_value_text(config, id, value);
        record_put_text(&record, hw_parameter_at(id)->name);
        record_put_text(&record, value);
    }
    return record;
}

static hw_status write_settings(container_writer *file, const hw_world *world, hw_error *error)
{
    hw_config config = world->config;
    if (hw_world_is_for_players(world)) {
        TRY(hw_config_set(&config, "words", "none", error)); /* The path is the game master's. */
    }
    TRY(write_record(file, HEXW_SETTINGS, settings_record(&config), error));
    return geography_write_chunks(file, &config, error);
}

hw_status write_record(container_writer *writer, array_kind kind, record_writer record, hw_error *error)
{
    const hw_status status =
        container_write(writer, kind, record.bytes, record.out_of_memory ? 0 : record.size, error);
    free(record.bytes);
    if (record.out_of_memory) {
        return FAIL_MEMORY(error, "saving");
    }
    return status;
}

static hw_status write_planes(void *context, const cell_window *band, hw_error *error)
{
    hexw_writer *writer = context;
    const hw_region cells = band->region;
    const size_t cols = (size_t)cells.cols;
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        if (stores_plane(writer->world, id)) {
            TRY(container_write_rows(&writer->container, hexw_plane_kind(id), band->planes[id],
                                     (size_t)cells.row * cols, (size_t)(cells.row + cells.rows) * cols, cols,
                                     error));
        }
    }
    return HW_OK;
}

/* An edit must find the 7, and cannot search a world that is read by blocks. */
static hw_status write_robber(container_writer *writer, const cell_source *source, hw_error *error)
{
    const int64_t fields[HEXW_ROBBER_FIELDS] = {source->robber.row, source->robber.col,
                                                (int64_t)source->robber_desert_cells};
    return container_write(writer, HEXW_ROBBER, fields, source->has_robber ? HEXW_ROBBER_FIELDS : 0, error);
}

static uint32_t form_of(const hw_world *world, hw_file_format format)
{
    return format == HW_FORMAT_SPARSE ? HEXW_IS_SPARSE : world_source(world) != NULL ? HEXW_IS_STREAMED : 0;
}

bool hexw_drops_steps(const hw_world *world, hw_file_format format)
{
    return edits_first_stored(world, form_of(world, format) == HEXW_IS_STREAMED) > 0;
}

hw_status hexw_start(hexw_writer *writer, layout spacing, band_reader *planes, hw_error *error)
{
    const hw_world *world = writer->world;
    container_writer *file = &writer->container;
    const bool is_sparse = writer->format == HW_FORMAT_SPARSE;
    TRY(stored_require_whole(world, error));
    if (is_sparse && world->unzoomed.rows != 0) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "a zoomed world has no plan, so it cannot be saved as a sparse one; save its cells, or "
                    "keep the world that it came from");
    }
    if (is_sparse && world->format != HW_FORMAT_SPARSE) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a world that was generated as a sparse one has the plan that a sparse file keeps; "
                    "generate it again with --sparse");
    }

    if (!is_sparse && grid_cell_count(&world->grid) > MOST_STREAMED_CELLS) {
        return FAIL(
            error, HW_ERROR_LIMIT,
            "a .hexw of every cell holds at most 2^36, and this world has %d rows of %d; save it with "
            "--sparse, or a part of it with --crop",
            world->grid.rows, world->grid.cols);
    }

    const uint32_t form = form_of(world, writer->format);
    file->version = hexw_cell_bytes(&world->grid) > (int)sizeof(uint32_t) ? 3 : form != 0 ? 2 : 1;
    container_begin(file);
    TRY(write_record(file, HEXW_WORLD, world_record(world, spacing, form), error));
    TRY(write_settings(file, world, error));
    TRY(origin_write_chunk(file, world, error));
    TRY(zoom_write_chunk(file, world->zoom, error));
    TRY(unzoomed_write_chunk(file, world, error));
    *planes = (band_reader){.take = is_sparse ? NULL : write_planes, .context = writer};
    if (is_sparse) {
        return sparse_write_chunks(file, world, error);
    }
    return form == HEXW_IS_STREAMED ? write_robber(file, world_source(world), error) : HW_OK;
}

/* A file of cells lists all places too, if it can be held. A larger one keeps what its districts are made
 * from. */
static hw_status write_features(hexw_writer *writer, hw_error *error)
{
    const hw_world *world = writer->world;
    container_writer *file = &writer->container;
    if (writer->format == HW_FORMAT_SPARSE || !world_has_districts(world)) {
        return features_write_chunks(file, world, error);
    }
    hw_world *listing = NULL;
    TRY(listing_create(file->rt, world, lesser_in(grid_region(&world->grid)), &listing, error));
    if (listing == NULL && source_can_be_stored(districts_source(world))) {
        TRY(plan_write_chunks(file, districts_source(world), error));
    }
    const hw_status status = features_write_chunks(file, listing != NULL ? listing : world, error);
    listing_free(listing);
    return status;
}

hw_status hexw_finish(hexw_writer *writer, hw_error *error)
{
    const hw_world *world = writer->world;
    container_writer *file = &writer->container;
    const river_set *rivers = &world->rivers;
    TRY(container_write(file, HEXW_RIVERS, rivers->list, rivers->count * HEXW_RIVER_FIELDS, error));
    TRY(hexw_write_cells(file, HEXW_RIVER_CELLS, rivers->cells, rivers->cell_count, error));
    TRY(terrain_write_chunks(file, world, writer->format, error));
    TRY(write_features(writer, error));
    TRY(edits_write_chunks(file, world, form_of(world, writer->format) == HEXW_IS_STREAMED, error));
    TRY(hextille_write_chunks(file, world->hextille, error));
    return container_end(file, error);
}
