/* Tells a map.json from a .hexw, and hands each to its own reader or writer. */
#include "store/stored.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "codec/file_format.h"
#include "codec/json_comments.h"
#include "config/geography_store.h"
#include "os/backup.h"
#include "os/file_list.h"
#include "os/folder.h"
#include "os/in_file.h"
#include "store/hexw/hexw.h"
#include "store/json/map_json.h"
#include "store/losses.h"
#include "world/cells.h"

enum {
    MOST_HASHED_BYTES =
        64 << 20 /* Of a file whose cells are read on demand, and which should open at once. */
};

/* Takes only the first byte, and puts it back, so that a map.json may come through a pipe. `*json` is left
 * NULL for a .hexw; otherwise the caller closes it. */
static hw_status open_stored(const char *path, FILE **json, hw_error *error)
{
    FILE *stream = fopen(path, "rbe");
    const int first = stream != NULL ? getc(stream) : EOF;
    const unsigned char byte = (unsigned char)first;
    const file_format format = file_format_of(&byte, 1);
    *json = NULL;
    if (first != EOF && (format == FORMAT_JSON || format == FORMAT_UNKNOWN || first == '[')) {
        (void)ungetc(first, stream); /* One byte always goes back. */
        *json = stream;
        return HW_OK;
    }

    hw_status status = HW_OK;
    if (stream == NULL || ferror(stream)) {
        status = FAIL(error, HW_ERROR_INPUT, "cannot read '%s': %s", path, strerror(errno));
    } else if (first == EOF) {
        status = FAIL(error, HW_ERROR_INPUT, "%s: the file is empty, perhaps truncated; copy it again", path);
    } else if (format != FORMAT_HEXW) {
        status = FAIL(error, HW_ERROR_INPUT,
                      "%s: this is neither a map.json nor a .hexw, or its first bytes are corrupted", path);
    }
    if (stream != NULL) {
        (void)fclose(stream);
    }
    return status;
}

hw_status stored_config_load(hw_config *config, const char *path, hw_error *error)
{
    FILE *json = NULL;
    hw_config loaded = *config;
    TRY(open_stored(path, &json, error));
    if (json == NULL) {
        TRY(hexw_read_settings(path, &loaded, error));
    } else {
        const hw_status status = map_json_read_settings(json, path, &loaded, error);
        (void)fclose(json);
        TRY(status);
    }

    /* A file from before the parameter names its generator all the same. */
    if (loaded.generator_version > 0) {
        loaded.generator = loaded.generator_version;
    }
    if (loaded.shape == SHAPE_HEXAGON && loaded.radius != SETTING_AUTO) {
        hw_config defaults;
        config_set_defaults(&defaults);
        loaded.rows = defaults.rows;
        loaded.cols = defaults.cols;
    }
    TRY(config_recall_preset(&loaded, error));
    *config = loaded;
    return HW_OK;
}

static hw_status load_world(runtime *rt, const char *path, hw_region region, hw_world **out, hw_error *error)
{
    FILE *json = NULL;
    TRY(open_stored(path, &json, error));
    if (json == NULL) {
        return hexw_read(rt, path, region, out, error);
    }

    const hw_status status = map_json_read(rt, json, path, out, error);
    (void)fclose(json);
    TRY(status);
    return world_resolve_region(&(*out)->grid, region, &region, error);
}

hw_status stored_world_load(runtime *rt, const char *path, hw_region region, hw_world **out, hw_error *error)
{
    *out = NULL;
    runtime_stage(rt, "load");
    const hw_status status = load_world(rt, path, region, out, error);
    runtime_stage(rt, NULL);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
        return status;
    }

    const bool is_quick =
        world_sweep_cost(*out, grid_region(&(*out)->grid)) == 0 || file_size(path) <= MOST_HASHED_BYTES;
    (*out)->follows_settings =
        !(*out)->is_partial && is_quick && file_is_listed_world(path, HW_GENERATOR_VERSION);
    return HW_OK;
}

static hw_status write_hexw(runtime *rt, const hw_world *world, hw_file_format format, out_file *file,
                            hw_error *error)
{
    hexw_writer writer = {.container = {.rt = rt, .file = file}, .world = world, .format = format};
    band_reader planes;
    TRY(hexw_start(&writer, world->layout, &planes, error));
    const hw_region whole = {.rows = world->grid.rows, .cols = world->grid.cols};
    TRY(world_sweep(world, (cell_makers){.rt = rt}, whole, &planes, planes.take != NULL, error));
    return hexw_finish(&writer, error);
}

hw_status stored_world_write(runtime *rt, const hw_world *world, hw_file_format format, out_file *file,
                             hw_error *error)
{
    if (format != HW_FORMAT_HEXW && format != HW_FORMAT_JSON && format != HW_FORMAT_SPARSE) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "the format must be HW_FORMAT_HEXW, HW_FORMAT_JSON or HW_FORMAT_SPARSE, not %d",
                    (int)format);
    }
    return format == HW_FORMAT_JSON
               ? map_json_write((cell_makers){.rt = rt}, world, world->layout, NULL, file, error)
               : write_hexw(rt, world, format, file, error);
}

/* Saving is meant to replace the file, but it cannot write comments or hexmap's river tiles back. */
static bool would_lose_text(const hw_world *world, const char *path)
{
    file_bytes start = {0};
    const bool is_text = file_size(path) > 0 && file_read(path, 1, &start, NULL) == HW_OK &&
                         file_format_of(start.bytes, start.size) != FORMAT_HEXW;
    free(start.bytes);
    return is_text && (world->had_river_tiles || json_file_has_comment(path));
}

/* A world that is read from its file of cells, and was then settled, is saved with no way back. */
static bool would_lose_steps(const hw_world *world, hw_file_format format, const char *path)
{
    return format == HW_FORMAT_HEXW && world->format == HW_FORMAT_HEXW && hexw_drops_steps(world, format) &&
           file_size(path) > 0;
}

static hw_status write_in_place(runtime *rt, const hw_world *world, const char *path, hw_file_format format,
                                bool keeps_backup, file_batch *batch, hw_error *error)
{
    out_file *file = NULL;
    TRY(file_batch_add(batch, path, &file, error));
    TRY(stored_world_write(rt, world, format, file, error));
    TRY(file_batch_complete(batch, error));
    const bool needs_backup = keeps_backup               ? file_size(path) > 0
                              : format == HW_FORMAT_JSON ? would_lose_text(world, path)
                                                         : would_lose_steps(world, format, path);
    return needs_backup ? backup_file(rt, out_path(file), path, error) : HW_OK;
}

static hw_status save(runtime *rt, const hw_world *world, const char *path, hw_file_format format,
                      bool keeps_backup, hw_error *error)
{
    runtime_stage(rt, "save");
    file_batch batch = {.durable = true};
    const hw_status status = file_batch_finish(
        &batch, write_in_place(rt, world, path, format, keeps_backup, &batch, error), error);
    runtime_stage(rt, NULL);

    if (status == HW_OK) {
        losses_warn(rt, world, format, path);
    }
    return status;
}

hw_status stored_world_save(runtime *rt, const hw_world *world, const char *path, hw_file_format format,
                            hw_error *error)
{
    return save(rt, world, path, format, false, error);
}

hw_status stored_world_save_with_backup(runtime *rt, const hw_world *world, const char *path,
                                        hw_file_format format, hw_error *error)
{
    return save(rt, world, path, format, true, error);
}
