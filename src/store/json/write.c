/* Writes map.json as a stream, formatting bands of rows in parallel from tables of ready-made text. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "codec/json_out.h"
#include "store/json/additions.h"
#include "store/json/crop.h"
#include "store/json/map_json.h"
#include "store/stored_zoom.h"
#include "world/course.h"
#include "world/stored_checks.h"
#include "world/sweep.h"

enum {
    WORD_BYTES = 16, /* Holds the longest: "shallow_water", with its quotes and comma. */
    BYTE_VALUES = 256,
    HUNDRED = 100,
    ROW_FRAME_BYTES = 2 * WORD_BYTES, /* A row's indent and brackets, and the overrun of its last word. */
    BAND_CELLS = 8192,
    MAX_WORKERS = 16, /* More would only wait for the file. */
    LIST_BUFFER_BYTES = 16384,
    LIST_ITEM_BYTES = 64
};

typedef enum json_plane {
    JSON_TILES,
    JSON_DY,
    JSON_NUMBERS,
    JSON_ELEVATION,
    JSON_PLANE_COUNT
} json_plane;

static const char *const plane_names[JSON_PLANE_COUNT] = {"tiles", "dy", "numbers", "elevation"};
static const plane_id plane_ids[JSON_PLANE_COUNT] = {PLANE_tile, PLANE_lift, PLANE_number, PLANE_elevation};

/* Copied whole, which takes one instruction; what follows it overwrites the excess. */
typedef struct word {
    char text[WORD_BYTES];
    uint32_t length;
} word;

typedef struct json_writer {
    runtime *rt;
    const hw_world *world;
    out_file *file;
    json_plane plane;
    const cell_window *band;
    int task_rows;
    char *buffers[MAX_WORKERS];

    word byte_words[JSON_ELEVATION][BYTE_VALUES];
    word hundreds[UINT16_MAX / HUNDRED + 1]; /* The first is empty. */
    word units[2][HUNDRED];                  /* Alone, and after hundreds. */
} json_writer;

static char *put_text(char *at, const char *text)
{
    while (*text != '\0') {
        *at++ = *text++;
    }
    return at;
}

static char *put_digits(char *at, uint32_t value)
{
    char *end = at + 1;
    for (uint32_t rest = value; rest >= 10; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > at; value /= 10) {
        *--digit = (char)('0' + value % 10);
    }
    return end;
}

static inline char *put_word(char *at, const word *ready)
{
    memcpy(at, ready->text, WORD_BYTES);
    return at + ready->length;
}

static void set_number_word(word *ready, const char *before, uint32_t value, const char *after)
{
    const char *end = put_text(put_digits(put_text(ready->text, before), value), after);
    ready->length = (uint32_t)(end - ready->text);
}

static void prepare_words(json_writer *writer)
{
    for (hw_tile tile = 0; tile < HW_TILE_COUNT; tile++) {
        word *ready = &writer->byte_words[JSON_TILES][tile];
        const char *end = put_text(put_text(put_text(ready->text, "\""), hw_tile_name(tile)), "\",");
        ready->length = (uint32_t)(end - ready->text);
    }
    for (uint32_t value = 0; value < BYTE_VALUES; value++) {
        set_number_word(&writer->byte_words[JSON_DY][value], value > 0 ? "-" : "", value, ",");
        set_number_word(&writer->byte_words[JSON_NUMBERS][value], "", value, ",");
    }
    for (uint32_t value = 1; value < COUNT_OF(writer->hundreds); value++) {
        set_number_word(&writer->hundreds[value], "", value, "");
    }
    for (uint32_t value = 0; value < HUNDRED; value++) {
        set_number_word(&writer->units[0][value], "", value, ",");
        set_number_word(&writer->units[1][value], value < 10 ? "0" : "", value, ",");
    }
}

/* Each value is followed by a comma. */
static char *put_values(const json_writer *writer, json_plane plane, int row, char *at)
{
    const cell_window *band = writer->band;
    const size_t first = window_index(band, row, 0);
    const size_t end = first + (size_t)band->region.cols;

    if (plane == JSON_ELEVATION) {
        const uint16_t *heights = band->elevation;
        for (size_t cell = first; cell < end; cell++) {
            const unsigned height = heights[cell];
            at = put_word(at, &writer->hundreds[height / HUNDRED]);
            at = put_word(at, &writer->units[height >= HUNDRED][height % HUNDRED]);
        }
        return at;
    }

    const uint8_t *values = band->planes[plane_ids[plane]];
    for (size_t cell = first; cell < end; cell++) {
        at = put_word(at, &writer->byte_words[plane][values[cell]]);
    }
    return at;
}

static hw_status write_rows(void *context, task work)
{
    json_writer *writer = context;
    const grid *g = &writer->world->grid;
    char **buffer = &writer->buffers[work.worker];
    if (*buffer == NULL) {
        *buffer = array_new((size_t)writer->task_rows + 1, (size_t)g->cols * WORD_BYTES + ROW_FRAME_BYTES);
    }
    if (*buffer == NULL) {
        return FAIL_MEMORY(work.error, "map.json");
    }

    const json_plane plane = writer->plane;
    const hw_region band = writer->band->region;
    const int first_row = band.row + (int)work.index * writer->task_rows;
    char *at = *buffer;
    if (first_row == 0) {
        at = put_text(put_text(put_text(at, ",\n  \""), plane_names[plane]), "\": [\n");
    }
    for (int row = first_row; row < min_int(first_row + writer->task_rows, band.row + band.rows); row++) {
        char *last_comma = put_values(writer, plane, row, put_text(at, "    [")) - 1;
        at = put_text(last_comma, row + 1 < g->rows ? "],\n" : "]\n  ]");
    }

    if (!runtime_await_turn(writer->rt, work)) {
        return HW_OK;
    }
    out_write(writer->file, *buffer, (size_t)(at - *buffer));
    return out_status(writer->file, work.error);
}

static hw_status write_band(void *context, const cell_window *band, hw_error *error)
{
    json_writer *writer = context;
    writer->band = band;
    const size_t count = (size_t)ceil_div(band->region.rows, writer->task_rows);
    return runtime_parallel_on(writer->rt, MAX_WORKERS, count, write_rows, writer, error);
}

static hw_status write_planes(cell_makers makers, const hw_world *world, out_file *file, hw_error *error)
{
    json_writer *writer = array_new(1, sizeof *writer);
    if (writer == NULL) {
        return FAIL_MEMORY(error, "map.json");
    }
    writer->rt = makers.rt;
    writer->world = world;
    writer->file = file;
    writer->task_rows = min_int(ceil_div(BAND_CELLS, world->grid.cols), world->grid.rows);
    prepare_words(writer);

    const json_plane end = world->has_elevation ? JSON_PLANE_COUNT : JSON_ELEVATION;
    hw_status status = HW_OK;
    for (writer->plane = 0; status == HW_OK && writer->plane < end; writer->plane++) {
        const band_reader reader = {write_band, writer, .ignored = ~(1U << plane_ids[writer->plane])};
        status = world_sweep(world, makers, grid_region(&world->grid), &reader, 1, error);
    }

    for (size_t index = 0; index < COUNT_OF(writer->buffers); index++) {
        free(writer->buffers[index]);
    }
    free(writer);
    return status;
}

/* Gathers the short items of a list into large writes. */
typedef struct list_buffer {
    out_file *file;
    size_t size;
    char text[LIST_BUFFER_BYTES];
} list_buffer;

static void list_flush(list_buffer *list)
{
    out_write(list->file, list->text, list->size);
    list->size = 0;
}

static void list_add_pair(list_buffer *list, const char *before, uint32_t first, uint32_t second,
                          const char *after)
{
    if (list->size > sizeof list->text - LIST_ITEM_BYTES) {
        list_flush(list);
    }
    char *at = put_text(put_text(list->text + list->size, before), "[");
    at = put_digits(put_text(put_digits(at, first), ","), second);
    list->size = (size_t)(put_text(put_text(at, "]"), after) - list->text);
}

/* The widths come after all the rivers, so they wait here. */
typedef struct river_writer {
    const grid *grid;
    list_buffer list;
    uint32_t (*widths)[2];
    size_t count, capacity;
} river_writer;

static hw_status write_river(void *context, const cell_id *cells, const river *course, hw_error *error)
{
    river_writer *writer = context;
    if (!array_reserve(&writer->widths, &writer->capacity, writer->count + 1, sizeof *writer->widths)) {
        return FAIL_MEMORY(error, "map.json");
    }
    const char *opening = writer->count > 0 ? ",\n    [" : "\n    [";
    for (uint32_t step = 0; step < course->length; step++) {
        const hw_offset at = grid_offset(writer->grid, cells[step]);
        list_add_pair(&writer->list, step > 0 ? "," : opening, (uint32_t)at.row, (uint32_t)at.col,
                      step + 1 < course->length ? "" : "]");
    }
    writer->widths[writer->count][0] = course->medium_from;
    writer->widths[writer->count++][1] = course->wide_from;
    return out_status(writer->list.file, error);
}

static hw_status write_rivers(runtime *rt, const hw_world *world, out_file *file, hw_error *error)
{
    river_writer writer = {.grid = &world->grid, .list.file = file};
    out_text(file, ",\n  \"rivers\": [");
    const hw_status status = world_visit_rivers(world, rt, write_river, &writer, error);
    const char *closing = writer.count > 0 ? "\n  ]" : "]";
    list_flush(&writer.list);
    out_text(file, closing);

    out_text(file, ",\n  \"river_widths\": [");
    for (size_t index = 0; index < writer.count; index++) {
        list_add_pair(&writer.list, index > 0 ? ",\n    " : "\n    ", writer.widths[index][0],
                      writer.widths[index][1], "");
    }
    list_flush(&writer.list);
    out_text(file, closing);
    free(writer.widths);
    return status;
}

static void write_named_file(const hw_config *config, parameter_id id, json_out *json)
{
    const named_file *named = config_file_of(config, id);
    char text[FILE_TEXT_SIZE];
    named_file_spell(named, config->values[id], out_path(json->file), text);
    json_put_string(json, hw_parameter_at(id)->name, text);
    if (named->hash != 0) {
        char key[HW_VALUE_SIZE];
        (void)snprintf(key, sizeof key, "%s" FILE_HASH_SUFFIX, hw_parameter_at(id)->name);
        named_file_spell_hash(named->hash, text);
        json_put_string(json, key, text);
    }
}

static void write_config(const hw_config *config, json_out *json)
{
    json_open_object(json, "config", JSON_LINES);
    for (parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        const hw_parameter *parameter = hw_parameter_at(id);
        if (parameter->type == HW_PARAMETER_FILE) {
            write_named_file(config, id, json);
            continue;
        }
        const bool is_text = parameter->type == HW_PARAMETER_CHOICE ||
                             parameter->type == HW_PARAMETER_TILES || parameter->type == HW_PARAMETER_TEXT ||
                             parameter->type == HW_PARAMETER_DISTANCE ||
                             (parameter->takes_auto && config->values[id] == SETTING_AUTO);
        char value[HW_VALUE_SIZE];
        config_value_text(config, id, value);
        (is_text ? json_put_string : json_put_raw)(json, parameter->name, value);
    }
    json_close(json);
}

hw_status map_json_write(cell_makers makers, const hw_world *world, layout spacing, const char *planes,
                         out_file *file, hw_error *error)
{
    TRY(stored_require_whole(world, error));
    if (grid_cell_count(&world->grid) > JSON_MAX_BYTES / MAP_JSON_LEAST_CELL_BYTES) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "a map.json holds at most %d GiB, and %d rows of %d cells take more; write a part of the "
                    "world with --crop, or save it with --sparse",
                    (int)(JSON_MAX_BYTES >> 30), world->grid.rows, world->grid.cols);
    }
    json_out json;
    json_start(&json, file);
    json_open_object(&json, NULL, JSON_LINES);
    if (!world->is_board) {
        json_put_integer(&json, "format_version", MAP_JSON_VERSION);
    }
    json_put_integer(&json, "seed", world->config.seed);
    json_put_integer(&json, "rows", world->grid.rows);
    json_put_integer(&json, "cols", world->grid.cols);
    json_put_integer(&json, "tile_width", spacing.tile_w);
    json_put_integer(&json, "tile_height", spacing.tile_h);
    json_put_integer(&json, "step_x", spacing.step_x);
    json_put_integer(&json, "row_off_x", spacing.row_off_x);
    json_put_integer(&json, "row_step_y", spacing.row_step_y);
    zoom_put_json(&json, world->zoom);
    TRY(map_crop_write(world, file, error));
    if (world->has_elevation || world->has_stored_config) {
        json_put_integer(&json, "generator_version", world->generator_version);
        write_config(&world->config, &json);
    }
    if (world->has_elevation) {
        json_put_integer(&json, "sea_elevation", world->sea_elevation);
    }

    TRY(write_planes(makers, world, file, error));
    if (world->has_elevation || world->rivers.count > 0) {
        TRY(write_rivers(makers.rt, world, file, error));
    }
    TRY(map_additions_write(makers.rt, world, planes, file, error));
    if (world->other_json != NULL) {
        out_text(file, world->other_json);
    }
    json_close(&json);
    return json_finish(&json, error);
}
