/* Writes each plane as a NumPy array, and an index of what they mean. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "codec/json_out.h"
#include "export/swept.h"
#include "world/plane_reader.h"
#include "world/terrain.h"

#define FOLDER "planes"
#define MAGIC "\x93NUMPY\x01\x00"

enum {
    HEADER_BYTES = 128, /* NumPy asks for a multiple of 64. */
    FILE_NAME_SIZE = 3 * HW_PLANE_NAME_SIZE + 16,
    PATH_SIZE = 4096
};

static const struct {
    const char *code, *name;
} dtypes[] = {[HW_TYPE_UINT8] = {"|u1", "uint8"},   [HW_TYPE_INT8] = {"|i1", "int8"},
              [HW_TYPE_UINT16] = {"<u2", "uint16"}, [HW_TYPE_INT16] = {"<i2", "int16"},
              [HW_TYPE_UINT32] = {"<u4", "uint32"}, [HW_TYPE_INT32] = {"<i4", "int32"},
              [HW_TYPE_INT64] = {"<i8", "int64"},   [HW_TYPE_FLOAT] = {"<f4", "float32"},
              [HW_TYPE_DOUBLE] = {"<f8", "float64"}};

typedef struct array_file {
    char name[FILE_NAME_SIZE];
    out_file *file;
    void *row; /* Room for one. */
} array_file;

typedef struct npy_writer {
    const export_job *job;
    plane_list planes;
    array_file *arrays;
    const cell_window *band;
    span rows; /* Those of the band that are wanted. */
} npy_writer;

/* A field may have any name, so all but plain letters are written as in a URL. */
static void name_file(const char *plane, char name[FILE_NAME_SIZE])
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    for (; *plane != '\0'; plane++) {
        if (strchr(plain, *plane) != NULL) {
            *name++ = *plane;
        } else {
            name += snprintf(name, sizeof "%00", "%%%02X", (unsigned char)*plane);
        }
    }
    memcpy(name, ".npy", sizeof ".npy");
}

static void write_header(out_file *file, const hw_plane_info *plane, hw_region region)
{
    const unsigned char text_bytes[2] = {HEADER_BYTES - (sizeof MAGIC - 1) - sizeof text_bytes, 0};
    char depth[HEADER_BYTES] = "";
    if (plane->count > 1) {
        (void)snprintf(depth, sizeof depth, ", %d", plane->count);
    }
    char text[2 * HEADER_BYTES];
    (void)snprintf(text, sizeof text, "{'descr': '%s', 'fortran_order': False, 'shape': (%d, %d%s)}",
                   dtypes[plane->type].code, region.rows, region.cols, depth);
    out_write(file, MAGIC, sizeof MAGIC - 1);
    out_write(file, text_bytes, sizeof text_bytes);
    out_printf(file, "%-*s\n", text_bytes[0] - 1, text);
}

static hw_status start_array(const export_job *job, const plane_reader *plane, array_file *array,
                             hw_error *error)
{
    char path[sizeof FOLDER + FILE_NAME_SIZE];
    name_file(plane->info.name, array->name);
    (void)snprintf(path, sizeof path, FOLDER "/%s", array->name);
    TRY(file_batch_add(job->files, path, &array->file, error));
    write_header(array->file, &plane->info, job->region);
    array->row = array_new((size_t)job->region.cols, plane->cell_bytes);
    return array->row != NULL ? HW_OK : FAIL_MEMORY(error, "the planes");
}

static hw_status write_rows(void *context, task work)
{
    const npy_writer *writer = context;
    const plane_reader *plane = &writer->planes.readers[work.index];
    const array_file *array = &writer->arrays[work.index];
    const hw_region region = writer->job->region;
    for (int row = writer->rows.first; row < writer->rows.end; row++) {
        out_write(array->file,
                  plane_read_row(plane, writer->band, (hw_offset){row, region.col}, region.cols, array->row),
                  (size_t)region.cols * plane->cell_bytes);
        TRY(out_status(array->file, work.error));
        TRY(runtime_check_cancel(writer->job->rt, work.error));
    }
    return HW_OK;
}

static hw_status write_band(void *context, const cell_window *band, hw_error *error)
{
    npy_writer *writer = context;
    const hw_region region = writer->job->region;
    const hw_region cells = band->region;
    writer->band = band;
    writer->rows =
        (span){max_int(cells.row, region.row), min_int(cells.row + cells.rows, region.row + region.rows)};
    return runtime_parallel(writer->job->rt, writer->planes.count, write_rows, writer, error);
}

static void describe_plane(json_out *json, const plane_reader *plane, const array_file *array)
{
    json_open_object(json, plane->info.name, JSON_LINES);
    json_put_string(json, "file", array->name);
    json_put_string(json, "dtype", dtypes[plane->info.type].name);
    json_put_string(json, "meaning", plane->info.meaning);
    if (plane->id == PLANE_tile || plane->id == PLANE_terrain) {
        json_open_list(json, "codes", JSON_INLINE);
        const int count = plane->id == PLANE_tile ? HW_TILE_COUNT : world_terrain_count(plane->world);
        for (int code = 0; code < count; code++) {
            json_put_string(json, NULL, world_terrain(plane->world, code)->name);
        }
        json_close(json);
    }
    json_close(json);
}

static hw_status write_index(void *context, hw_error *error)
{
    const npy_writer *writer = context;
    const export_job *job = writer->job;
    const hw_world *world = job->world;
    out_file *file = NULL;
    TRY(file_batch_add(job->files, FOLDER "/index.json", &file, error));

    json_out json;
    json_start(&json, file);
    json_open_object(&json, NULL, JSON_LINES);
    if (shown_has_seed(&job->shown)) {
        json_put_integer(&json, "seed", world->config.seed);
    }
    json_put_integer(&json, "rows", job->region.rows);
    json_put_integer(&json, "cols", job->region.cols);
    json_put_cell(&json, "origin", world_whole_offset(world, (hw_offset){job->region.row, job->region.col}));
    json_put_boolean(&json, "wrap", world->grid.wrap && job->region.cols == world->grid.cols);
    json_put_integer(&json, "sea_elevation", world->sea_elevation);
    json_open_object(&json, "planes", JSON_LINES);
    for (size_t index = 0; index < writer->planes.count; index++) {
        describe_plane(&json, &writer->planes.readers[index], &writer->arrays[index]);
    }
    json_close(&json);
    json_close(&json);
    return json_finish(&json, error);
}

static void destroy_writer(void *context)
{
    npy_writer *writer = context;
    for (size_t index = 0; writer->arrays != NULL && index < writer->planes.count; index++) {
        free(writer->arrays[index].row);
    }
    free(writer->arrays);
    plane_list_free(&writer->planes);
    free(writer);
}

hw_status start_npy(const export_job *job, swept_output *out, hw_error *error)
{
    npy_writer *writer = array_new(1, sizeof *writer);
    if (writer == NULL) {
        return FAIL_MEMORY(error, "the planes");
    }
    writer->job = job;
    *out = (swept_output){.reader = {.take = write_band, .context = writer},
                          .needs = job->region,
                          .finish = write_index,
                          .destroy = destroy_writer};

    TRY(shown_open_planes(job->rt, &job->shown, "all", &writer->planes, error));
    writer->arrays = array_new(writer->planes.count, sizeof *writer->arrays);
    if (writer->arrays == NULL) {
        return FAIL_MEMORY(error, "the planes");
    }

    char folder[PATH_SIZE + sizeof FOLDER];
    (void)snprintf(folder, sizeof folder, "%s/" FOLDER, job->options->folder);
    TRY(folder_create(folder, error));
    for (size_t index = 0; index < writer->planes.count; index++) {
        TRY(start_array(job, &writer->planes.readers[index], &writer->arrays[index], error));
    }
    return HW_OK;
}
