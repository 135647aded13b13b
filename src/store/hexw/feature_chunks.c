/* Writes and reads a world's features in a .hexw. */
#include "store/hexw/feature_chunks.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "places/lesser/plan.h"
#include "places/places.h"
#include "places/trace.h"
#include "store/hexw/hexw.h"
#include "world/recipes.h"
#include "world/stored_checks.h"

enum {
    MAX_TABLE_BYTES = 1 << 30,
    COUNT_BYTES = 4,
    ATTRIBUTE_BYTES = 8,
    MADE_BY_USER = 1 << 0
};

static array_kind table_of(feature_kind kind)
{
    return (array_kind){.tag = "FEAT", .part = kind, .item_bytes = 1};
}

static array_kind cells_of(const grid *g, feature_kind kind)
{
    return (array_kind){.tag = "FEAC", .part = kind, .item_bytes = hexw_cell_bytes(g), .is_smooth = true};
}

void feature_put(record_writer *record, const feature *each)
{
    record_put(record, each->cell_count, COUNT_BYTES);
    record_put(record, each->made_by_user ? MADE_BY_USER : 0, 1);
    for (int attribute = 0; attribute < HW_FEATURE_ATTRIBUTES; attribute++) {
        record_put(record, (uint64_t)each->attributes[attribute], ATTRIBUTE_BYTES);
    }
    record_put_text(record, each->name);
    record_put_text(record, each->subtype);
    record_put_text(record, each->note);
}

feature feature_get(record_reader *record, feature_texts *texts)
{
    feature read = {.name = texts->name, .subtype = texts->subtype, .note = texts->note};
    read.cell_count = (size_t)record_get(record, COUNT_BYTES);
    read.made_by_user = (record_get(record, 1) & MADE_BY_USER) != 0;
    for (int attribute = 0; attribute < HW_FEATURE_ATTRIBUTES; attribute++) {
        read.attributes[attribute] = (int64_t)record_get(record, ATTRIBUTE_BYTES);
    }
    record_get_text(record, texts->name, sizeof texts->name);
    record_get_text(record, texts->subtype, sizeof texts->subtype);
    record_get_text(record, texts->note, sizeof texts->note);
    return read;
}

static record_writer table_record(const feature_set *set)
{
    record_writer record = {0};
    for (const feature *each = set->list; each < END_OF(set->list, set->count); each++) {
        feature_put(&record, each);
    }
    return record;
}

static hw_status write_cells(container_writer *writer, array_kind kind, const feature_set *set,
                             hw_error *error)
{
    size_t count = 0;
    for (size_t index = 0; index < set->count; index++) {
        count += set->list[index].cell_count;
    }
    cell_id *cells = array_new(count + 1, sizeof *cells);
    if (cells == NULL) {
        return FAIL_MEMORY(error, "saving the features");
    }

    cell_id *next = cells;
    for (const feature *each = set->list; each < END_OF(set->list, set->count); each++) {
        for (size_t step = 0; step < each->cell_count; step++) {
            *next++ = each->cells[step];
        }
    }
    const hw_status status = hexw_write_cells(writer, kind, cells, count, error);
    free(cells);
    return status;
}

static hw_status write_set(container_writer *writer, const grid *g, feature_kind kind, const feature_set *set,
                           hw_error *error)
{
    TRY(write_record(writer, table_of(kind), table_record(set), error));
    return write_cells(writer, cells_of(g, kind), set, error);
}

static hw_status write_whole_courses(container_writer *writer, const hw_world *world, hw_way_type type,
                                     hw_error *error)
{
    const feature_set *ways = &world->features[feature_of_way(type)];
    feature_set whole = {.list = array_new(ways->count, sizeof *whole.list)};
    hw_status status = whole.list != NULL ? HW_OK : FAIL_MEMORY(error, "saving the roads");
    for (; status == HW_OK && whole.count < ways->count; whole.count++) {
        trail course = {0};
        status = way_course(world, type, whole.count, &course, error);
        whole.list[whole.count] = ways->list[whole.count];
        whole.list[whole.count].cells = course.items;
        whole.list[whole.count].cell_count = course.count;
    }
    status = status == HW_OK ? write_set(writer, &world->grid, feature_of_way(type), &whole, error) : status;
    for (size_t index = 0; index < whole.count; index++) {
        free((cell_id *)whole.list[index].cells);
    }
    free(whole.list);
    return status;
}

hw_status features_write_chunks(container_writer *writer, const hw_world *world, hw_error *error)
{
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        const feature_set *set = &world->features[kind];
        const bool is_way = kind == FEATURE_road || kind == FEATURE_sea_route;
        const bool stands_alone =
            world->recipes == NULL || !world->recipes->need_their_world || district_plan_of(world).step > 0;
        if (!stands_alone && feature_serves_districts(kind)) {
            continue;
        }
        if (set->count > 0 && is_way && !stands_alone) {
            TRY(write_whole_courses(writer, world, kind == FEATURE_road ? HW_WAY_ROAD : HW_WAY_SEA_ROUTE,
                                    error));
        } else if (set->count > 0) {
            TRY(write_set(writer, &world->grid, kind, set, error));
        }
    }
    return HW_OK;
}

static hw_status parse_features(record_reader record, const cell_id *cells, size_t cell_count,
                                feature_kind kind, hw_world *world, hw_error *error)
{
    static const cell_id no_cells[1];
    feature_texts texts;
    size_t used = 0;
    while (record.left > 0) {
        feature read = feature_get(&record, &texts);
        read.cells = cell_count > 0 ? cells + used : no_cells;
        if (record.is_broken || read.cell_count > cell_count - used) {
            return FAIL(error, HW_ERROR_ARGUMENT, "its features are cut short");
        }
        used += read.cell_count;
        TRY(world_add_feature(world, kind, &read, error));
    }
    return used == cell_count ? HW_OK : FAIL(error, HW_ERROR_ARGUMENT, "it has cells of no feature");
}

static hw_status read_kind(const container *file, feature_kind kind, hw_world *world, hw_error *error)
{
    unsigned char *bytes = NULL;
    cell_id *cells = NULL;
    size_t size = 0;
    size_t cell_count = 0;
    hw_status status = container_read_new(file, table_of(kind), MAX_TABLE_BYTES, &bytes, &size, error);
    if (status == HW_OK) {
        status = hexw_read_cells(file, cells_of(&world->grid, kind), FEATURE_MAX_CELLS, &cells, &cell_count,
                                 error);
    }
    if (status == HW_OK) {
        status = parse_features((record_reader){.bytes = bytes, .left = size}, cells, cell_count, kind, world,
                                error);
    }
    free(bytes);
    free(cells);
    return status;
}

hw_status features_read_chunks(const container *file, hw_world *world, hw_error *error)
{
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        const bool is_stored = kind != FEATURE_river && container_count(file, table_of(kind)) > 0;
        const hw_status status = is_stored ? read_kind(file, kind, world, error) : HW_OK;
        if (status == HW_ERROR_ARGUMENT) {
            container_blame_damage(error);
        }
        TRY(stored_blame_input(status, error));
    }
    const hw_status status = world_check_features(world, error);
    if (status != HW_OK) {
        container_blame_damage(error);
    }
    return status;
}
