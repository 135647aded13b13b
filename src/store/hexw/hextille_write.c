/* Writes a hextille into a .hexw. */
#include <string.h>

#include <hexworld/hextille_file.h>

#include "base/memory.h"
#include "codec/record.h"
#include "store/hexw/hextille_chunks.h"
#include "store/hexw/hexw.h"

table_arrays arrays_of_rule(rule_table table)
{
    return (table_arrays){{.tag = "HXRP", .part = table, .item_bytes = 8},
                          {.tag = "HXRV", .part = table, .item_bytes = table_holds_costs(table) ? 8 : 1}};
}

table_arrays arrays_of_field(const node_field *field, uint32_t part)
{
    const int item_bytes = (int)table_value_bytes(&field->table) / field->info.count;
    return (table_arrays){{.tag = "HXFP", .part = part, .item_bytes = 8},
                          {.tag = "HXFV", .part = part, .item_bytes = item_bytes}};
}

static hw_status write_shapes(container_writer *writer, const patch_set *set, hw_error *error)
{
    const size_t count = 1 + set->count * SHAPE_ITEMS;
    int32_t *items = array_new(count, sizeof *items);
    if (items == NULL) {
        return FAIL_MEMORY(error, "saving the hextille");
    }

    items[0] = set->wrap_cols;
    for (size_t index = 0; index < set->count; index++) {
        const hw_shape shape = set->list[index].shape;
        const stored_shape stored = {(int32_t)shape.kind, shape.rows, shape.cols, shape.radius,
                                     set->list[index].origin};
        memcpy(&items[1 + index * SHAPE_ITEMS], &stored, sizeof stored);
    }
    const hw_status status = container_write(writer, HEXW_SHAPES, items, count, error);
    free(items);
    return status;
}

static void put_cost(record_writer *record, double cost)
{
    uint64_t bits = 0;
    memcpy(&bits, &cost, sizeof bits);
    record_put(record, bits, sizeof bits);
}

static void put_node(record_writer *record, hw_node node)
{
    record_put(record, (uint32_t)node.q, 4);
    record_put(record, (uint32_t)node.r, 4);
    record_put(record, (uint32_t)node.z, 4);
}

static record_writer fields_record(const hw_hextille *map)
{
    record_writer record = {0};
    for (size_t id = 0; id < map->field_count; id++) {
        const hw_field_info *info = &map->fields[id].info;
        if (!info->read_only) {
            record_put_text(&record, info->name);
            record_put(&record, info->type, 1);
            record_put(&record, (uint64_t)info->count, 2);
        }
    }
    return record;
}

static record_writer ground_record(const shared_ground *borrowed)
{
    record_writer record = {0};
    for (int kind = 0; kind < borrowed->kind_count; kind++) {
        put_cost(&record, borrowed->costs[kind]);
        record_put(&record, borrowed->opaque[kind], 1);
    }
    return record;
}

static record_writer links_record(const link_set *links)
{
    record_writer record = {0};
    for (size_t index = 0; index < links->count; index++) {
        const hw_link *link = &links->list[index].link;
        if (link->cost != HW_IMPASSABLE) {
            put_node(&record, link->from);
            put_node(&record, link->to);
            put_cost(&record, link->cost);
        }
    }
    return record;
}

static hw_status write_table(container_writer *writer, table_arrays arrays, const node_table *table,
                             hw_error *error)
{
    const block_table *pages = &table->pages;
    TRY(container_write(writer, arrays.numbers, pages->keys, pages->count, error));
    return container_write(writer, arrays.values, pages->blocks,
                           pages->count * pages->block_bytes / (size_t)arrays.values.item_bytes, error);
}

hw_status hextille_write_chunks(container_writer *writer, const hw_hextille *map, hw_error *error)
{
    TRY(write_shapes(writer, &map->patches, error));
    TRY(write_record(writer, HEXW_FIELDS, fields_record(map), error));
    TRY(write_record(writer, HEXW_GROUND, ground_record(&map->ground), error));
    TRY(write_record(writer, HEXW_LINKS, links_record(&map->links), error));

    for (rule_table table = 0; table < RULE_TABLE_COUNT; table++) {
        TRY(write_table(writer, arrays_of_rule(table), &map->rules[table], error));
    }
    uint32_t part = 0;
    for (size_t id = 0; id < map->field_count; id++) {
        const node_field *field = &map->fields[id];
        if (!field->info.read_only) {
            TRY(write_table(writer, arrays_of_field(field, part++), &field->table, error));
        }
    }
    return HW_OK;
}

static hw_status write_file(file_batch *files, const hw_hextille *map, const char *path, hw_error *error)
{
    container_writer writer = {0};
    TRY(file_batch_add(files, path, &writer.file, error));
    container_begin(&writer);
    TRY(hextille_write_chunks(&writer, map, error));
    return container_end(&writer, error);
}

hw_status hw_hextille_save(const hw_hextille *map, const char *path, hw_error *error)
{
    if (map->ground.kinds != NULL) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "this hextille is part of a world; save both with hw_world_save");
    }
    file_batch files = {.durable = true};
    return file_batch_finish(&files, write_file(&files, map, path, error), error);
}
