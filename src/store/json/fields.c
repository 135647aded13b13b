/* Turns the events of a map.json into its fields. */
#include "store/json/fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "codec/json_stream.h"
#include "config/names.h"
#include "config/value.h"
#include "os/disk_file.h"
#include "os/pages.h"
#include "store/json/map_json.h"
#include "store/stored_zoom.h"
#include "world/dice.h"
#include "world/stored_checks.h"

enum {
    NO_FIELD = FIELD_COUNT,
    TOP_DEPTH = 1
};

static const char *const field_names[FIELD_COUNT + 1] = {"format_version",
                                                         "generator_version",
                                                         "sea_elevation",
                                                         "seed",
                                                         "rows",
                                                         "cols",
                                                         "tile_width",
                                                         "tile_height",
                                                         "step_x",
                                                         "row_off_x",
                                                         "row_step_y",
                                                         "tiles",
                                                         "dy",
                                                         "numbers",
                                                         "elevation",
                                                         "rivers",
                                                         "river_widths",
                                                         "config"};

typedef struct field_reader {
    map_fields *fields;
    const char *path;
    uint64_t file_size;
    int field;                     /* A field_id, or NO_FIELD inside one that is unknown. */
    char parameter[HW_VALUE_SIZE]; /* The member of `config` being read. */
    size_t row_start;              /* The cells of the plane before the row being read. */
    int64_t pair[2];
    int pair_size;
    size_t tile_name_lengths[HW_TILE_COUNT];
    hw_tile last_tile;
    bool has_hash[PARAMETER_COUNT];
    bool is_after_zoom_key;
} field_reader;

const char *map_field_name(field_id id)
{
    return field_names[id];
}

/* array_reserve, refusing to grow past available memory. */
static hw_status grow(void *items, size_t *capacity, size_t needed, size_t item_size, hw_error *error)
{
    if (needed <= *capacity) {
        return HW_OK;
    }
    TRY(memory_require((uint64_t)*capacity * item_size / 2, "the rest of this map", error));
    return array_reserve(items, capacity, needed, item_size) ? HW_OK : FAIL_MEMORY(error, "the map");
}

/* Refuses a map that is too large before reading it, unless the file is too short to hold what it claims. */
static hw_status check_claimed_size(const field_reader *reader, hw_error *error)
{
    const int64_t *numbers = reader->fields->numbers;
    TRY(world_check_size(numbers[FIELD_ROWS], numbers[FIELD_COLS], error));
    const uint64_t cells = (uint64_t)(numbers[FIELD_ROWS] * numbers[FIELD_COLS]);
    const bool is_ahead = reader->fields->wants_cells && !reader->fields->has[FIELD_TILES];
    if (is_ahead && reader->file_size >= cells * MAP_JSON_LEAST_CELL_BYTES) {
        return memory_require(cells * WORLD_BYTES_PER_CELL, "this map", error);
    }
    return HW_OK;
}

static hw_status read_number(field_reader *reader, const json_event *event, hw_error *error)
{
    const int id = reader->field;
    int64_t low = id == FIELD_SEED ? INT64_MIN : id == FIELD_SEA_ELEVATION ? 0 : 1;
    int64_t high = id == FIELD_SEED ? INT64_MAX : id == FIELD_SEA_ELEVATION ? UINT16_MAX : INT32_MAX;
    if (id >= FIELD_ROWS) {
        const int parameter = id >= FIELD_TILE_WIDTH ? PARAMETER_tile_w + id - FIELD_TILE_WIDTH
                                                     : PARAMETER_rows + id - FIELD_ROWS;
        low = (int64_t)hw_parameter_at((size_t)parameter)->minimum;
        high = (int64_t)hw_parameter_at((size_t)parameter)->maximum;
    }

    map_fields *fields = reader->fields;
    TRY(json_integer(event, low, high, &fields->numbers[id], error));
    if (id == FIELD_FORMAT_VERSION && fields->numbers[id] > MAP_JSON_VERSION) {
        return FAIL(error, HW_ERROR_INPUT,
                    "%" PRId64 " is newer than this hexworld, which reads up to %d; upgrade hexworld",
                    fields->numbers[id], MAP_JSON_VERSION);
    }
    if ((id == FIELD_ROWS || id == FIELD_COLS) && fields->has[FIELD_ROWS] && fields->has[FIELD_COLS]) {
        return check_claimed_size(reader, error);
    }
    return HW_OK;
}

static bool is_named(const field_reader *reader, const json_event *event, hw_tile tile)
{
    return event->length == reader->tile_name_lengths[tile] &&
           memcmp(event->text, hw_tile_name(tile), event->length) == 0;
}

/* Sets `last_tile`, which is tried first because tiles come in runs. */
static hw_status read_tile(field_reader *reader, const json_event *event, hw_error *error)
{
    if (event->kind != JSON_STRING) {
        return json_refuse(event, "a tile's name", error);
    }
    if (is_named(reader, event, reader->last_tile)) {
        return HW_OK;
    }
    for (reader->last_tile = 0; reader->last_tile < HW_TILE_COUNT; reader->last_tile++) {
        if (is_named(reader, event, reader->last_tile)) {
            return HW_OK;
        }
    }

    /* hexmap draws a river as tiles of its own, which take the place of the land. */
    char name[HW_VALUE_SIZE];
    (void)json_text(event, name);
    if (name_equals(name, "river_l") || name_equals(name, "river_r")) {
        reader->last_tile = HW_TILE_SHALLOW_WATER;
        reader->fields->has_river_tiles = true;
        return HW_OK;
    }
    return stored_blame_input(hw_tile_from_name(name, &reader->last_tile, error), error);
}

static hw_status read_cell_value(field_reader *reader, const json_event *event, int64_t *value,
                                 hw_error *error)
{
    switch (reader->field) {
    case FIELD_TILES:
        TRY(read_tile(reader, event, error));
        *value = reader->last_tile;
        return HW_OK;
    case FIELD_DY:
        TRY(json_integer(event, -UINT8_MAX, 0, value, error));
        *value = -*value;
        return HW_OK;
    case FIELD_NUMBERS:
        if (json_integer(event, 0, HIGHEST_ROLL, value, NULL) != HW_OK || *value == 1) {
            return json_refuse(event, "0, or 2 to 12", error);
        }
        return HW_OK;
    default:
        return json_integer(event, 0, UINT16_MAX, value, error);
    }
}

static hw_status read_cell(field_reader *reader, const json_event *event, read_plane *plane, hw_error *error)
{
    int64_t value = 0;
    TRY(read_cell_value(reader, event, &value, error));
    if (plane->count - reader->row_start == HW_MAX_SIDE) {
        return FAIL(error, HW_ERROR_LIMIT, "the row is past the limit of %d cells", HW_MAX_SIDE);
    }

    const bool is_wide = reader->field == FIELD_ELEVATION;
    TRY(grow(&plane->cells, &plane->capacity, plane->count + 1, is_wide ? sizeof(uint16_t) : 1, error));
    if (is_wide) {
        ((uint16_t *)plane->cells)[plane->count++] = (uint16_t)value;
    } else {
        ((uint8_t *)plane->cells)[plane->count++] = (uint8_t)value;
    }
    return HW_OK;
}

static hw_status end_row(const field_reader *reader, read_plane *plane, hw_error *error)
{
    const int length = (int)(plane->count - reader->row_start);
    const bool knows_cols = reader->fields->has[FIELD_COLS];
    if (plane->rows == 0) {
        plane->cols = knows_cols ? (int)reader->fields->numbers[FIELD_COLS] : length;
    }
    if (length != plane->cols) {
        return FAIL(error, HW_ERROR_INPUT, "has %d cells, but %s %d; give every row the same number", length,
                    knows_cols ? "cols is" : "row 0 has", plane->cols);
    }
    TRY(world_check_size(plane->rows + 1, plane->cols, error));
    plane->rows++;
    return HW_OK;
}

static hw_status read_plane_event(field_reader *reader, const json_event *event, hw_error *error)
{
    read_plane *plane = map_fields_plane(reader->fields, (field_id)reader->field);
    hw_status status = HW_OK;
    if (event->depth > TOP_DEPTH + 1) {
        status = read_cell(reader, event, plane, error);
        if (status != HW_OK) {
            error_prefix(error, "row %d, column %zu", plane->rows, plane->count - reader->row_start);
        }
        return status;
    }

    if (event->kind == JSON_LIST) {
        reader->row_start = plane->count;
    } else if (event->kind == JSON_LIST_END) {
        status = end_row(reader, plane, error);
    } else {
        status = json_refuse(event, "a list of cells", error);
    }
    if (status != HW_OK) {
        error_prefix(error, "row %d", plane->rows);
    }
    return status;
}

/* Gathers a list of two numbers that starts at `depth`. It is whole at its JSON_LIST_END. */
static hw_status read_pair(field_reader *reader, const json_event *event, int depth, int64_t high,
                           hw_error *error)
{
    if (event->depth == depth && event->kind == JSON_LIST) {
        reader->pair_size = 0;
        return HW_OK;
    }
    if (event->depth > depth && reader->pair_size < 2) {
        return json_integer(event, 0, high, &reader->pair[reader->pair_size++], error);
    }
    if (event->kind == JSON_LIST_END && reader->pair_size == 2) {
        return HW_OK;
    }
    return FAIL(error, HW_ERROR_INPUT, "must be a list of two numbers");
}

/* `rivers` and `river_widths` fill different members of the same list. */
static hw_status reach_river(river_set *rivers, size_t index, hw_error *error)
{
    if (index >= UINT32_MAX) {
        return FAIL(error, HW_ERROR_LIMIT, "there are more rivers than a map can have cells");
    }
    return grow(&rivers->list, &rivers->capacity, index + 1, sizeof *rivers->list, error);
}

static hw_status read_river_event(field_reader *reader, const json_event *event, hw_error *error)
{
    river_set *rivers = &reader->fields->rivers;
    if (event->depth == TOP_DEPTH + 1) {
        if (event->kind == JSON_LIST_END) {
            rivers->count++;
            return HW_OK;
        }
        if (event->kind != JSON_LIST) {
            return json_refuse(event, "a list of cells", error);
        }
        TRY(reach_river(rivers, rivers->count, error));
        rivers->list[rivers->count].first = (uint32_t)rivers->cell_count;
        rivers->list[rivers->count].length = 0;
        return HW_OK;
    }

    TRY(read_pair(reader, event, TOP_DEPTH + 2, HW_MAX_SIDE - 1, error));
    if (event->kind == JSON_LIST_END) {
        if (rivers->cell_count >= UINT32_MAX) {
            return FAIL(error, HW_ERROR_LIMIT, "the rivers list more cells than a map can have");
        }
        TRY(grow(&rivers->cells, &rivers->cell_capacity, rivers->cell_count + 1, sizeof *rivers->cells,
                 error));
        rivers->cells[rivers->cell_count++] = (cell_id)(reader->pair[0] * RIVER_ROW_STRIDE + reader->pair[1]);
        rivers->list[rivers->count].length++;
    }
    return HW_OK;
}

static hw_status read_width_event(field_reader *reader, const json_event *event, hw_error *error)
{
    map_fields *fields = reader->fields;
    TRY(read_pair(reader, event, TOP_DEPTH + 1, UINT32_MAX, error));
    if (event->kind == JSON_LIST_END) {
        TRY(reach_river(&fields->rivers, fields->width_count, error));
        fields->rivers.list[fields->width_count].medium_from = (uint32_t)reader->pair[0];
        fields->rivers.list[fields->width_count++].wide_from = (uint32_t)reader->pair[1];
    }
    return HW_OK;
}

/* A file parameter, or its hash, in either order. */
static hw_status read_named_file(field_reader *reader, parameter_id id, bool is_hash, const json_event *event,
                                 hw_error *error)
{
    char text[FILE_TEXT_SIZE];
    if (event->kind != JSON_STRING || event->length >= sizeof text) {
        return FAIL(error, HW_ERROR_INPUT, "%s must be a string, no longer than a path", reader->parameter);
    }
    (void)snprintf(text, sizeof text, "%.*s", (int)event->length, event->text);

    hw_config *config = reader->fields->config;
    named_file *file = config_file_to_change(config, id);
    if (is_hash) {
        reader->has_hash[id] = true;
        return named_file_parse_hash(text, &file->hash, error);
    }
    file->hash = reader->has_hash[id] ? file->hash : 0;
    config->given[id] = false;
    reader->fields->config_has[id] = true;
    return stored_blame_input(named_file_parse(text, reader->path, file, &config->values[id], error), error);
}

static hw_status read_config_event(field_reader *reader, const json_event *event, hw_error *error)
{
    if (event->depth > TOP_DEPTH + 1 || event->kind == JSON_NULL) {
        return HW_OK;
    }
    if (event->kind == JSON_KEY) {
        (void)json_text(event, reader->parameter);
        return HW_OK;
    }

    parameter_id id = 0;
    const bool is_hash = parameter_of_hash_key(reader->parameter, &id);
    if (!is_hash && parameter_find_id(reader->parameter, &id, NULL) != HW_OK) {
        reader->fields->has_unknown_parameter = true;
        return HW_OK;
    }
    if (hw_parameter_at(id)->type == HW_PARAMETER_FILE) {
        return read_named_file(reader, id, is_hash, event, error);
    }
    char value[HW_VALUE_SIZE];
    if (event->kind == JSON_LIST || event->kind == JSON_OBJECT || !json_text(event, value)) {
        return FAIL(error, HW_ERROR_INPUT, "%s must be a number, a boolean or a short string",
                    reader->parameter);
    }
    if (hw_parameter_at(id)->type == HW_PARAMETER_TEXT) {
        (void)snprintf(value, sizeof value, "%.*s", (int)event->length, event->text); /* In any script. */
    }

    hw_config *config = reader->fields->config;
    const int64_t before = config->values[id];
    if (reader->fields->numbers[FIELD_GENERATOR_VERSION] > HW_GENERATOR_VERSION) {
        config->generator = reader->fields->numbers[FIELD_GENERATOR_VERSION];
    }
    TRY(stored_setting_apply(config, reader->parameter, value, &reader->fields->has_unknown_parameter,
                             error));
    if (reader->fields->config_has[id] && config->values[id] != before) {
        return FAIL(error, HW_ERROR_INPUT, "%s is given twice; keep one", reader->parameter);
    }
    reader->fields->config_has[id] = true;
    return HW_OK;
}

static hw_status read_field_event(field_reader *reader, const json_event *event, hw_error *error)
{
    const int id = reader->field;
    if (event->depth == TOP_DEPTH) {
        if (event->kind == JSON_NULL || event->kind == JSON_LIST_END || event->kind == JSON_OBJECT_END) {
            return HW_OK;
        }
        if (reader->fields->has[id]) {
            return FAIL(error, HW_ERROR_INPUT, "is given twice; keep one");
        }
        reader->fields->has[id] = true;
        if (id < FIELD_TILES) {
            return read_number(reader, event, error);
        }
        const bool is_right = event->kind == (id == FIELD_CONFIG ? JSON_OBJECT : JSON_LIST);
        return is_right ? HW_OK : json_refuse(event, id == FIELD_CONFIG ? "an object" : "a list", error);
    }

    if (id == FIELD_CONFIG) {
        return read_config_event(reader, event, error);
    }
    if (!reader->fields->wants_cells) {
        return HW_OK;
    }
    if (id < FIELD_RIVERS) {
        return read_plane_event(reader, event, error);
    }

    const bool is_course = id == FIELD_RIVERS;
    const hw_status status =
        is_course ? read_river_event(reader, event, error) : read_width_event(reader, event, error);
    if (status != HW_OK) {
        error_prefix(error, "river %zu",
                     is_course ? reader->fields->rivers.count : reader->fields->width_count);
    }
    return status;
}

static hw_status keep_other_event(map_fields *fields, const json_event *event, hw_error *error)
{
    return fields->wants_cells ? map_additions_read(&fields->additions, event, &fields->other_keys, error)
                               : HW_OK;
}

/* Only its value tells whether a `zoom` is ours, so the key waits for that. */
static hw_status read_other_event(field_reader *reader, const json_event *event, hw_error *error)
{
    static const json_event zoom_key = {JSON_KEY, TOP_DEPTH, ZOOM_KEY, sizeof ZOOM_KEY - 1};
    map_fields *fields = reader->fields;
    if (reader->is_after_zoom_key) {
        reader->is_after_zoom_key = false;
        fields->zoom = zoom_of_json(event);
        if (fields->zoom != 0) {
            return HW_OK;
        }
        TRY(keep_other_event(fields, &zoom_key, error));
    } else if (event->kind == JSON_KEY && event->depth == TOP_DEPTH && fields->zoom == 0 &&
               event->length == zoom_key.length && memcmp(event->text, ZOOM_KEY, zoom_key.length) == 0) {
        reader->is_after_zoom_key = true;
        return HW_OK;
    }
    return keep_other_event(fields, event, error);
}

static hw_status read_event(void *context, const json_event *event, hw_error *error)
{
    field_reader *reader = context;
    if (event->depth == 0) {
        const bool is_object = event->kind == JSON_OBJECT || event->kind == JSON_OBJECT_END;
        return is_object ? HW_OK : FAIL(error, HW_ERROR_INPUT, "a map.json is one object, and starts with {");
    }
    const bool is_name = event->depth == TOP_DEPTH && event->kind == JSON_KEY;
    if (is_name) {
        char name[HW_VALUE_SIZE];
        (void)json_text(event, name);
        const int found = name_index(name, field_names);
        reader->field = found >= 0 ? found : NO_FIELD;
    }
    if (reader->field == NO_FIELD && map_crop_wants(&reader->fields->crop, event)) {
        return map_crop_read(&reader->fields->crop, event, error);
    }
    if (reader->field == NO_FIELD) {
        return read_other_event(reader, event, error);
    }
    if (is_name) {
        return HW_OK;
    }

    const hw_status status = read_field_event(reader, event, error);
    if (status != HW_OK) {
        error_prefix(error, "%s", field_names[reader->field]);
    }
    return status;
}

hw_status map_fields_read(runtime *rt, FILE *stream, const char *path, map_fields *fields, hw_error *error)
{
    field_reader reader = {
        .fields = fields, .path = path, .file_size = stream_file_size(stream), .field = NO_FIELD};
    for (hw_tile tile = 0; tile < HW_TILE_COUNT; tile++) {
        reader.tile_name_lengths[tile] = strlen(hw_tile_name(tile));
    }
    return json_stream_read(rt, stream, path, read_event, &reader, error);
}

void map_fields_free(map_fields *fields)
{
    for (size_t index = 0; index < COUNT_OF(fields->planes); index++) {
        free(fields->planes[index].cells);
    }
    free(fields->other_keys.text);
    free(fields->crop.marks);
    map_additions_free(fields->additions);
    free(fields->rivers.list);
    free(fields->rivers.cells);
}
