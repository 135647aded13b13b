/* Writes and reads the log of edits. docs/formats.md has the layout. */
#include "store/hexw/edit_chunks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "os/out_file.h"
#include "os/pages.h"
#include "places/lesser/listing.h"
#include "places/trace.h"
#include "store/hexw/feature_chunks.h"
#include "store/hexw/hexw.h"
#include "world/source.h"
#include "world/stored_checks.h"

enum {
    NUMBER_BYTES = 4,
    HASH_BYTES = 8,
    /* In memory, at most, for each byte that is stored. */
    LOG_GROWTH = 16
};

#define MAX_LOG_BYTES ((size_t)1 << 32)

static bool stores_item(const edit_change *c)
{
    return c->kind == CHANGE_REPLACED || c->kind == CHANGE_REMOVED;
}

static bool stores_value(const edit_change *c)
{
    return c->kind == CHANGE_CELL || c->kind == CHANGE_RUN || c->kind == CHANGE_SHARE;
}

static void put_setting(record_writer *record, parameter_id id, const logged_setting *setting,
                        const char *path)
{
    char text[FILE_TEXT_SIZE];
    if (hw_parameter_at(id)->type == HW_PARAMETER_FILE) {
        named_file_spell(&setting->file, setting->value, path, text);
    } else {
        hw_config config;
        config_set_defaults(&config);
        config.values[id] = setting->value;
        memcpy(config.title_text, setting->title, sizeof setting->title);
        config_value_text(&config, id, text);
    }
    record_put_text(record, text);
    record_put(record, setting->file.hash, HASH_BYTES);
}

static void put_item(record_writer *record, const grid *g, feature_kind kind, const logged_item *item)
{
    if (kind == FEATURE_river) {
        const uint32_t fields[] = {item->river.first, item->river.length, item->river.medium_from,
                                   item->river.wide_from};
        for (size_t index = 0; index < COUNT_OF(fields); index++) {
            record_put(record, fields[index], NUMBER_BYTES);
        }
        return;
    }
    feature_put(record, &item->feature);
    for (size_t index = 0; index < item->feature.cell_count; index++) {
        record_put(record, item->feature.cells[index], hexw_cell_bytes(g));
    }
}

static hw_status put_whole_way(record_writer *record, const hw_world *world, feature_kind kind,
                               logged_item item, hw_error *error)
{
    trail course = {0};
    tracer *t = tracer_new();
    const hw_status status =
        t != NULL ? trace_waypoints(t, world, kind == FEATURE_road ? HW_WAY_ROAD : HW_WAY_SEA_ROUTE,
                                    item.feature.cells, item.feature.cell_count, &course, error)
                  : FAIL_MEMORY(error, "saving the roads");
    item.feature.cells = course.items;
    item.feature.cell_count = course.count;
    put_item(record, &world->grid, kind, &item);
    tracer_free(t);
    free(course.items);
    return status;
}

static bool is_marker(const edit_change *c)
{
    return change_is_of_list(c) && c->table == FEATURE_adopted;
}

size_t edits_first_stored(const hw_world *world, bool is_streamed)
{
    const edit_log *log = &world->edits;
    size_t first = log->count;
    for (size_t index = log->count;
         is_streamed && index-- > 0 && log->changes[index].kind != CHANGE_REFILL;) {
        first = log->changes[index].flags & CHANGE_STARTS_STEP ? index : first;
    }
    return is_streamed ? first : 0;
}

hw_status edits_write_chunks(container_writer *writer, const hw_world *world, bool is_streamed,
                             hw_error *error)
{
    const edit_log *log = &world->edits;
    const bool lists_all = is_streamed && lesser_can_gather(world, lesser_in(grid_region(&world->grid)));
    record_writer record = {0};
    hw_status status = HW_OK;
    unsigned flags = 0;
    for (size_t index = edits_first_stored(world, is_streamed); status == HW_OK && index < log->count;
         index++) {
        const edit_change *c = &log->changes[index];
        flags |= c->flags;
        /* What was adopted is then like any other that was there from the start. Its marker comes just before
         * it. */
        if (lists_all && (is_marker(c) || (index > 0 && is_marker(c - 1) && c->kind == CHANGE_ADDED))) {
            continue;
        }
        record_put(&record, c->kind, 1);
        record_put(&record, c->table, 1);
        record_put(&record, flags, 1);
        flags = 0;
        record_put(&record, c->place, hexw_cell_bytes(&world->grid));
        if (stores_value(c)) {
            record_put(&record, c->value, NUMBER_BYTES);
        } else if (c->kind == CHANGE_SETTING) {
            put_setting(&record, logged_parameters[c->table], log->items[c->value].setting,
                        out_path(writer->file));
        } else if (stores_item(c) && lists_all && (LESSER_WAYS >> c->table & 1)) {
            status = put_whole_way(&record, world, c->table, log->items[c->value], error);
        } else if (stores_item(c)) {
            put_item(&record, &world->grid, c->table, &log->items[c->value]);
        }
    }
    if (status != HW_OK) {
        free(record.bytes);
        return status;
    }
    return write_record(writer, HEXW_STEPS, record, error);
}

/* A cell may have been in a realm that a later step removed, so check_realms sees to those. */
static bool is_possible_cell(const hw_world *world, const edit_change *c, cell_id cell)
{
    if (c->table >= PLANE_COUNT || !(plane_table[c->table].flags & PLANE_EDITABLE) ||
        cell >= grid_cell_count(&world->grid)) {
        return false;
    }
    const hw_offset at = grid_offset(&world->grid, cell);
    return grid_contains(&world->grid, at.row, at.col) &&
           (c->table == PLANE_realm || stored_is_possible(world, c->table, cell, change_cell_value(c)));
}

/* The value of a course depends on its cell, so there are no runs of it. */
static bool is_possible_run(const hw_world *world, const edit_change *c)
{
    const uint32_t count = change_cell_count(c);
    const uint32_t cols = (uint32_t)world->grid.cols;
    return world_source(world) == NULL && c->table != PLANE_course && count > 0 &&
           c->place % cols + count <= cols && is_possible_cell(world, c, c->place) &&
           is_possible_cell(world, c, c->place + count - 1);
}

static bool is_possible(const hw_world *world, const edit_change *c)
{
    switch (c->kind) {
    case CHANGE_CELL:
        return is_possible_cell(world, c, c->place);
    case CHANGE_RUN:
        return is_possible_run(world, c);
    case CHANGE_SHARE:
        return c->place < (uint32_t)world->own_terrain.count && c->value <= SETTING_ONE;
    case CHANGE_REFILL:
        return world->format == HW_FORMAT_SPARSE;
    default:
        return true;
    }
}

static hw_status check_realms(const hw_world *world, hw_error *error)
{
    const edit_log *log = &world->edits;
    const size_t most = min_size(world_feature_count(world, FEATURE_realm) +
                                     edit_log_count_of(log, CHANGE_REMOVED, FEATURE_realm),
                                 UINT16_MAX);
    for (size_t index = 0; index < log->count; index++) {
        const edit_change *c = &log->changes[index];
        if ((c->kind == CHANGE_CELL || c->kind == CHANGE_RUN) && c->table == PLANE_realm &&
            change_cell_value(c) > most) {
            return FAIL_CORRUPTED(error, "edit %zu is impossible", index);
        }
    }
    return HW_OK;
}

/* Fails with HW_ERROR_ARGUMENT if the value is impossible. */
static hw_status get_setting(record_reader *record, parameter_id id, const char *path, logged_item *item,
                             hw_error *error)
{
    char text[FILE_TEXT_SIZE];
    record_get_text(record, text, sizeof text);
    const uint64_t hash = record_get(record, HASH_BYTES);

    hw_config config;
    config_set_defaults(&config);
    const hw_parameter *parameter = hw_parameter_at(id);
    TRY(parameter->type == HW_PARAMETER_FILE
            ? named_file_parse(text, path, config_file_to_change(&config, id), &config.values[id], error)
            : config_set_stored(&config, parameter->name, text, error));
    if (!logged_item_take_setting(item, &config, id)) {
        return FAIL_MEMORY(error, "the world's edits");
    }
    item->setting->file.hash = hash;
    return HW_OK;
}

/* Fails with HW_ERROR_ARGUMENT if the item is impossible. */
static hw_status get_item(record_reader *record, const hw_world *world, feature_kind kind, logged_item *item,
                          hw_error *error)
{
    if (kind == FEATURE_river) {
        river *read = &item->river;
        uint32_t *const fields[] = {&read->first, &read->length, &read->medium_from, &read->wide_from};
        for (size_t index = 0; index < COUNT_OF(fields); index++) {
            *fields[index] = (uint32_t)record_get(record, NUMBER_BYTES);
        }
        const bool fits = (uint64_t)read->first + read->length <= world->rivers.cell_count;
        return read->length >= MIN_RIVER_CELLS && fits ? HW_OK : HW_ERROR_ARGUMENT;
    }

    feature_texts texts;
    feature read = feature_get(record, &texts);
    const int cell_bytes = hexw_cell_bytes(&world->grid);
    if (record->is_broken || read.cell_count > record->left / (size_t)cell_bytes) {
        return HW_ERROR_ARGUMENT;
    }
    cell_id *cells = array_new(read.cell_count, sizeof *cells);
    if (cells == NULL) {
        return FAIL_MEMORY(error, "the world's edits");
    }
    for (size_t index = 0; index < read.cell_count; index++) {
        cells[index] = record_get(record, cell_bytes);
    }
    read.cells = cells;
    const hw_status status = feature_copy(&world->grid, kind, &read, &item->feature, error);
    free(cells);
    return status;
}

/* Fails with HW_ERROR_ARGUMENT if the change is impossible. Takes over `item`. */
static hw_status add_change(hw_world *world, edit_change c, logged_item item, hw_error *error)
{
    edit_log *log = &world->edits;
    if (!is_possible(world, &c) || (log->count == 0 && !(c.flags & CHANGE_STARTS_STEP))) {
        logged_item_free(&item);
        return HW_ERROR_ARGUMENT;
    }
    if (!(change_has_item(&c) ? edit_log_append_item(log, c, &item) : edit_log_append(log, c))) {
        logged_item_free(&item);
        return FAIL_MEMORY(error, "the world's edits");
    }
    return HW_OK;
}

typedef hw_status change_parser(record_reader *record, const char *path, hw_world *world, hw_error *error);

static hw_status parse_change(record_reader *record, const char *path, hw_world *world, hw_error *error)
{
    edit_change c = {0};
    c.kind = (uint8_t)record_get(record, 1);
    c.table = (uint8_t)record_get(record, 1);
    c.flags = (uint8_t)record_get(record, 1);
    c.place = record_get(record, hexw_cell_bytes(&world->grid));
    if (c.kind >= CHANGE_KIND_COUNT || (c.kind != CHANGE_CELL && c.place > UINT32_MAX) ||
        (change_is_of_list(&c) && c.table >= FEATURE_KIND_COUNT) ||
        (c.kind == CHANGE_SETTING && c.table >= LOGGED_PARAMETER_COUNT)) {
        return HW_ERROR_ARGUMENT;
    }

    logged_item item = {0};
    if (stores_value(&c)) {
        c.value = (uint32_t)record_get(record, NUMBER_BYTES);
    } else if (c.kind == CHANGE_SETTING) {
        TRY(get_setting(record, logged_parameters[c.table], path, &item, error));
    } else if (stores_item(&c)) {
        TRY(get_item(record, world, c.table, &item, error));
    }
    return add_change(world, c, item, error);
}

/* One cell with four planes. */
static hw_status parse_first_edit(record_reader *record, const char *path, hw_world *world, hw_error *error)
{
    (void)path;
    static const plane_id planes[] = {PLANE_elevation, PLANE_tile, PLANE_number, PLANE_lift};
    const uint32_t cell = (uint32_t)record_get(record, NUMBER_BYTES);
    uint32_t values[COUNT_OF(planes)];
    for (size_t index = 0; index < COUNT_OF(planes); index++) {
        values[index] = (uint32_t)record_get(record, (int)plane_item_bytes(planes[index]));
    }

    if (record_get(record, 1) != 0) {
        const edit_change start = {.kind = CHANGE_RIVER_MARKS, .flags = CHANGE_STARTS_STEP};
        TRY(add_change(world, start, (logged_item){0}, error));
    }
    for (size_t index = 0; index < COUNT_OF(planes); index++) {
        const edit_change c = {cell, values[index], CHANGE_CELL, (uint8_t)planes[index],
                               index == 0 ? CHANGE_NAMES_CELL : 0};
        TRY(add_change(world, c, (logged_item){0}, error));
    }
    return HW_OK;
}

static hw_status read_log(const container *file, const char *path, array_kind kind, change_parser *parse,
                          hw_world *world, hw_error *error)
{
    unsigned char *bytes = NULL;
    size_t size = 0;
    TRY(container_read_new(file, kind, MAX_LOG_BYTES, &bytes, &size, error));
    hw_status status = memory_require((uint64_t)size * LOG_GROWTH, "this world's edits", error);
    record_reader record = {.bytes = bytes, .left = size};
    for (size_t index = 0; status == HW_OK && record.left > 0; index++) {
        status = parse(&record, path, world, error);
        if (record.is_broken) {
            status = FAIL_CORRUPTED(error, "its edits are cut short");
        } else if (status == HW_ERROR_ARGUMENT) {
            status = FAIL_CORRUPTED(error, "edit %zu is impossible", index);
        }
    }
    free(bytes);
    return status;
}

hw_status edits_read_chunks(const container *file, const char *path, hw_world *world, hw_error *error)
{
    TRY(read_log(file, path, HEXW_FIRST_EDITS, parse_first_edit, world, error));
    TRY(read_log(file, path, HEXW_UNDO, parse_change, world, error));
    TRY(read_log(file, path, HEXW_STEPS, parse_change, world, error));
    return check_realms(world, error);
}
