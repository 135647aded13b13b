/* Lays one template out as a big hexagon, strip by strip. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "art/cover.h"
#include "backend/engine.h"
#include "base/error.h"
#include "base/numbers.h"
#include "board/template.h"
#include "codec/png_stream.h"
#include "os/file_guard.h"

typedef struct field_picture {
    field_template tile;
    int size;
    int width, height;
} field_picture;

hw_field_picture_options hw_field_picture_defaults(void)
{
    return (hw_field_picture_options){.size = 14,
                                      .third_height = HW_FIELD_MEASURE,
                                      .fill = 0xf3e3b5ff,
                                      .stroke = 0x332a24ff,
                                      .stroke_width = 1};
}

static hw_status check_size(int size, hw_error *error)
{
    if (size < 0 || size > HW_MAX_FIELD_SIZE) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a field's size must be an even number from 0 to %d, not %d",
                    HW_MAX_FIELD_SIZE, size);
    }
    if (size % 2 != 0) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "a field's size must be even, so that it has a middle row; use %d or %d, not %d",
                    size - 1, size + 1, size);
    }
    return HW_OK;
}

/* Lays the template over a strip of the field, with its corner at a pixel. */
static void lay_cell(const field_picture *field, strip rows, int left, int top)
{
    const image *cell = &field->tile.picture;
    const int end_x = min_int(left + cell->width, field->width);
    const int end_y = min_int(top + cell->height, rows.y + rows.rows);
    for (int y = max_int(top, rows.y); y < end_y; y++) {
        const colour *from = cell->pixels + (size_t)(y - top) * (size_t)cell->width;
        uint8_t *to = rows.pixels + (size_t)(y - rows.y) * rows.stride;
        for (int x = max_int(left, 0); x < end_x; x++) {
            pixel_cover(to + (size_t)x * sizeof(colour), from[x - left]);
        }
    }
}

static hw_status fill_strip(void *context, strip rows, hw_error *error)
{
    (void)error;
    const field_picture *field = context;
    const image *cell = &field->tile.picture;
    for (int row = 0; row < rows.rows; row++) {
        memset(rows.pixels + (size_t)row * rows.stride, 0, (size_t)field->width * sizeof(colour));
    }

    const int step_y = cell->height - field->tile.third_height;
    const int first = max_int(floor_div(rows.y - cell->height, step_y) + 1, 0);
    const int last = min_int((rows.y + rows.rows - 1) / step_y, field->size);
    for (int row = first; row <= last; row++) {
        const int count = field->size + 1 - abs(row - field->size / 2);
        const int left = field->width / 2 - cell->width * (count - 1) / 2 - cell->width / 2;
        for (int index = 0; index < count; index++) {
            lay_cell(field, rows, left + index * cell->width, row * step_y);
        }
    }
    return HW_OK;
}

static hw_status write_field(runtime *rt, field_picture *field, hw_compression compression, const char *path,
                             hw_error *error)
{
    const image *cell = &field->tile.picture;
    const int longer = max_int(cell->width, cell->height);
    if (longer * (field->size + 1) > HW_MAX_FIELD_PX) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "%d templates of %d pixels measure %d, and the limit is %d; lower the size or use a "
                    "smaller template",
                    field->size + 1, longer, longer * (field->size + 1), HW_MAX_FIELD_PX);
    }
    field->width = cell->width * (field->size + 1);
    field->height = cell->height * (field->size + 1) - field->size * field->tile.third_height;

    const png_source source = {.width = field->width,
                               .height = field->height,
                               .format = PIXELS_RGBA,
                               .fill = fill_strip,
                               .context = field};
    full_path folder;
    const char *name = path_split(path, folder);
    TRY(folder_create(folder, error));
    file_guard guard = {.rt = rt, .maker = MAKER_OF_FIELDS};
    file_batch files = {.folder = folder, .guard = &guard};
    runtime_stage(rt, "field");
    const hw_status status = png_stream_write(rt, &source, compression, &files, name, error);
    runtime_stage(rt, NULL);
    return file_batch_finish(&files, status, error);
}

hw_status hw_field_picture_write(hw_engine *engine, const hw_field_picture_options *options, const char *path,
                                 hw_field_picture_info *info, hw_error *error)
{
    TRY(check_size(options->size, error));
    field_picture field = {.size = options->size};
    TRY(template_prepare(options, &field.tile, error));

    const hw_status status = write_field(engine->rt, &field, options->compression, path, error);
    free(field.tile.picture.pixels);
    if (status == HW_OK && info != NULL) {
        const int radius = field.size / 2;
        *info = (hw_field_picture_info){.width = field.width,
                                        .height = field.height,
                                        .template_w = field.tile.picture.width,
                                        .template_h = field.tile.picture.height,
                                        .third_height = field.tile.third_height,
                                        .cell_count = 3 * radius * (radius + 1) + 1};
    }
    return status;
}
