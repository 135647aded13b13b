/* Writes any plane as JSON. */
#include "store/json/plane_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "codec/json_out.h"
#include "world/sweep.h"
#include "world/terrain.h"

enum {
    MOST_VALUE_BYTES = HW_MAX_TERRAIN_NAME + 9 /* With its quotes, brackets and comma. Numbers are shorter. */
};

typedef struct text_writer {
    runtime *rt;
    const plane_reader *plane;
    plane_text_style style;
    out_file *file;
    int first_row;
    void *values; /* Room for a row. */
    char *text;   /* Likewise. */
} text_writer;

static char *put_integer(char *at, int64_t value)
{
    *at = '-';
    at += value < 0;
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    char *end = at + 1;
    for (uint64_t rest = size; rest >= 10; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > at; size /= 10) {
        *--digit = (char)('0' + size % 10);
    }
    return end;
}

static char *put_value(const text_writer *writer, const void *values, size_t index, char *at)
{
    const hw_type type = writer->plane->info.type;
    if (type_is_real(type)) {
        json_format_real(real_item(values, type, index), at);
        return at + strlen(at);
    }
    const int64_t value = integer_item(values, type, index);
    if (writer->style.names_terrain) {
        return stpcpy(stpcpy(stpcpy(at, "\""), world_terrain(writer->plane->world, (int)value)->name), "\"");
    }
    return put_integer(at, value);
}

static char *put_row(const text_writer *writer, const void *values, int cols, char *at)
{
    const size_t count = (size_t)writer->plane->info.count;
    *at++ = '[';
    for (size_t col = 0; col < (size_t)cols; col++) {
        *at = '[';
        at += count > 1;
        for (size_t index = col * count; index < (col + 1) * count; index++) {
            at = put_value(writer, values, index, at);
            *at++ = ',';
        }
        at = count > 1 ? stpcpy(at - 1, "],") : at;
    }
    at[-1] = ']';
    return at;
}

static hw_status write_band(void *context, const cell_window *band, hw_error *error)
{
    const text_writer *writer = context;
    const hw_region cells = band->region;
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        const void *values =
            plane_read_row(writer->plane, band, (hw_offset){row, cells.col}, cells.cols, writer->values);
        const char *end = put_row(writer, values, cells.cols, writer->text);
        out_text(writer->file, row == writer->first_row ? "[" : ",");
        out_text(writer->file, writer->style.before_row);
        out_write(writer->file, writer->text, (size_t)(end - writer->text));
        TRY(out_status(writer->file, error));
        TRY(runtime_check_cancel(writer->rt, error));
    }
    return HW_OK;
}

hw_status plane_write_text(runtime *rt, const plane_reader *plane, hw_region region, plane_text_style style,
                           out_file *file, hw_error *error)
{
    text_writer writer = {
        .rt = rt,
        .plane = plane,
        .style = style,
        .file = file,
        .first_row = region.row,
        .values = array_new((size_t)region.cols, plane->cell_bytes),
        .text = array_new((size_t)region.cols * (size_t)plane->info.count + 1, MOST_VALUE_BYTES)};
    const hw_status status =
        writer.values != NULL && writer.text != NULL
            ? world_sweep(plane->world, (cell_makers){.rt = rt}, region,
                          &(band_reader){write_band, &writer, .ignored = ~plane_reader_needs(plane)}, 1,
                          error)
            : FAIL_MEMORY(error, "a plane's text");
    out_text(file, "]");
    free(writer.values);
    free(writer.text);
    return status;
}
