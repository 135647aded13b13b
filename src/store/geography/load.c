/* Reads the file that `elevation` or `sketch` names: a picture, or a saved world. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/geography.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/numbers.h"
#include "codec/file_format.h"
#include "generate/geography/file.h"
#include "generate/geography/heights.h"
#include "generate/geography/sketch.h"
#include "os/in_file.h"
#include "store/geography/picture.h"
#include "world/sweep.h"

enum {
    FIRST_BYTES = 64,
    MOST_FILE_MEGABYTES = 1024,
    EIGHT_BIT_UNIT = UINT16_MAX / UINT8_MAX
};

#define CONVERT_PICTURE "export it as a PNG, or run ImageMagick's `convert IN out.png`"
#define CONVERT_RASTER "convert it to a GeoTIFF, as with GDAL's `gdal_translate IN out.tif`"

static hw_status refuse_format(const file_bytes *start, geography_kind kind, hw_error *error)
{
    static const struct {
        size_t offset;
        const char *magic, *name_and_advice;
    } formats[] = {{0, "GIF8", "a GIF; " CONVERT_PICTURE},
                   {0, "BM", "a BMP; " CONVERT_PICTURE},
                   {0, "RIFF", "a WebP; " CONVERT_PICTURE},
                   {0, "8BPS", "a Photoshop file; " CONVERT_PICTURE},
                   {4, "ftyp", "a HEIC or an AVIF; " CONVERT_PICTURE},
                   {0, "%PDF", "a PDF; " CONVERT_PICTURE},
                   {0, "CDF", "a NetCDF file; " CONVERT_RASTER},
                   {1, "HDF", "a NetCDF or HDF file; " CONVERT_RASTER},
                   {0, "ncols", "an ASCII grid; " CONVERT_RASTER}};
    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        const size_t length = strlen(formats[index].magic);
        if (start->size >= formats[index].offset + length &&
            memcmp(start->bytes + formats[index].offset, formats[index].magic, length) == 0) {
            return FAIL(error, HW_ERROR_INPUT, "this is %s", formats[index].name_and_advice);
        }
    }
    return FAIL(error, HW_ERROR_INPUT, "this is %s; " CONVERT_PICTURE,
                start->size == 0           ? "an empty file"
                : kind == GEOGRAPHY_SKETCH ? "not a PNG, a JPEG or a TIFF"
                                           : "not a PNG, a JPEG, a TIFF or a saved world");
}

static hw_status read_heights(const picture *from, geography_store **out, hw_error *error)
{
    TRY(geography_create(GEOGRAPHY_ELEVATION, from->width, from->height, false, out, error));
    geography_store *store = *out;
    if (from->content == PICTURE_NUMBERS) {
        return heights_read_real(from->numbers, store, error);
    }

    store->unit = from->has_16_bits ? 1 : EIGHT_BIT_UNIT;
    for (size_t at = 0, count = geography_count(store); at < count; at++) {
        store->values[at] = from->greys[at].alpha > UINT16_MAX / 2 ? from->greys[at].grey : 0;
    }
    if (from->sea_elevation == 0) {
        return heights_find_coast(store, from->is_lossy, error);
    }
    store->form = HEIGHTS_EXPORTED;
    store->own_sea_below = from->sea_elevation;
    return HW_OK;
}

static hw_status read_picture(const char *path, geography_kind kind, geography_store **out, hw_error *error)
{
    file_bytes file;
    TRY(file_read(path, (size_t)MOST_FILE_MEGABYTES << 20, &file, error));
    picture read = {0};
    hw_status status =
        file.is_cut
            ? FAIL(error, HW_ERROR_LIMIT, "the file is over the limit of %d MiB; make it smaller",
                   MOST_FILE_MEGABYTES)
            : picture_decode(&file, kind == GEOGRAPHY_SKETCH ? PICTURE_COLOURS : PICTURE_GREYS, &read, error);
    free(file.bytes);
    if (status == HW_OK) {
        status = kind == GEOGRAPHY_SKETCH
                     ? sketch_read(&(image){read.width, read.height, read.colours},
                                   read.is_lossy ? DRAWING_LOSSY : DRAWING_EXACT, out, error)
                     : read_heights(&read, out, error);
    }
    free(read.pixels);
    return status;
}

/* The tiles decide what is sea, since a map from elsewhere may have heights that disagree with them. */
static hw_status take_cells(void *context, const cell_window *band, hw_error *error)
{
    (void)error;
    geography_store *store = context;
    const size_t first = (size_t)band->region.row * band->stride;
    for (size_t index = 0; index < (size_t)band->region.rows * band->stride; index++) {
        const size_t cell = first + index;
        const hw_tile tile = band->tile[index];
        const int height = band->elevation[index];
        store->is_lake[cell] = hw_tile_is_water(tile) && height >= store->own_sea_below;
        store->values[cell] = (uint16_t)(hw_tile_is_land(tile)  ? max_int(height, store->own_sea_below)
                                         : tile == HW_TILE_NONE ? 0
                                                                : height);
    }
    return HW_OK;
}

static void take_grid(hw_config *config, const grid *saved)
{
    static const parameter_id ids[] = {PARAMETER_rows, PARAMETER_cols, PARAMETER_shape, PARAMETER_radius,
                                       PARAMETER_wrap};
    for (size_t index = 0; index < COUNT_OF(ids); index++) {
        if (ids[index] != PARAMETER_wrap && config_is_chosen(config, ids[index])) {
            return;
        }
    }
    config->rows = saved->rows;
    config->cols = saved->cols;
    config->shape = saved->is_hexagon && !config->wrap ? SHAPE_HEXAGON : SHAPE_RECTANGLE;
    config->wrap = config_is_chosen(config, PARAMETER_wrap) ? config->wrap : saved->wrap;
}

static hw_status read_world(hw_engine *engine, hw_config *config, geography_store **out, hw_error *error)
{
    const named_file *file = config_file_of(config, PARAMETER_elevation);
    hw_world *world = NULL;
    TRY(hw_world_load(engine, file->path, &world, error));
    hw_status status =
        geography_create(GEOGRAPHY_ELEVATION, world->grid.cols, world->grid.rows, true, out, error);
    if (status == HW_OK) {
        (*out)->own_sea_below = max_int(world->sea_elevation, 1);
        status = world_sweep(world, (cell_makers){engine, engine->rt},
                             (hw_region){.rows = world->grid.rows, .cols = world->grid.cols},
                             &(band_reader){.take = take_cells, .context = *out}, 1, error);
    }
    /* Settings with a hash were saved, and so already have the size that they were made with. */
    if (status == HW_OK && file->hash == 0) {
        take_grid(config, &world->grid);
    }
    hw_world_free(world);
    return status;
}

static hw_status read_world_alone(hw_config *config, geography_store **out, hw_error *error)
{
    hw_engine *engine = NULL;
    TRY(hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_CPU}, &engine, error));
    const hw_status status = read_world(engine, config, out, error);
    hw_engine_free(engine);
    return status;
}

hw_status geography_read_file(hw_engine *engine, hw_config *config, geography_kind kind,
                              geography_store **out, hw_error *error)
{
    const char *path = config_file_of(config, geography_parameter(kind))->path;
    if (file_is_special(path)) {
        return FAIL(error, HW_ERROR_INPUT,
                    "%s is a pipe or a device, which cannot be read again; give a file", path);
    }
    file_bytes file;
    TRY(file_read(path, FIRST_BYTES, &file, error));
    const file_format format = file_format_of(file.bytes, file.size);
    const bool is_picture = picture_is_known(&file);
    const bool is_world = kind == GEOGRAPHY_ELEVATION && file.size > 0 && !is_picture &&
                          format != FORMAT_PNG && format != FORMAT_OTHER;
    hw_status status = is_world || is_picture ? HW_OK : refuse_format(&file, kind, error);
    free(file.bytes);
    if (is_world) {
        return engine != NULL ? read_world(engine, config, out, error) : read_world_alone(config, out, error);
    }

    status = status == HW_OK ? read_picture(path, kind, out, error) : status;
    if (status != HW_OK) {
        error_prefix(error, "%s", path);
    }
    return status;
}
