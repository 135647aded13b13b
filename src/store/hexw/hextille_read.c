/* Reads a hextille from a .hexw. It is built with the calls that users have, so their checks all apply. */
#include <string.h>

#include <hexworld/hextille_file.h>

#include "base/numbers.h"
#include "codec/record.h"
#include "os/pages.h"
#include "store/hexw/hextille_chunks.h"
#include "store/hexw/hexw.h"

#define MAX_PAGES ((uint64_t)HW_MAX_NODES / PAGE_NODES)

enum {
    MAX_TABLE_BYTES = 1 << 20, /* Of the fields' and the ground's records. */
    ALL_WALLS = (1 << HW_DIRECTION_COUNT) - 1
};

/* What a user could not have asked for, no sound file holds. */
static hw_status blame_file(hw_status status, hw_error *error)
{
    if (status != HW_ERROR_ARGUMENT && status != HW_ERROR_LIMIT) {
        return status;
    }
    container_blame_damage(error);
    return HW_ERROR_INPUT;
}

static bool is_first_shape(const hw_hextille *map, int32_t wrap_cols, hw_shape shape, hw_node origin)
{
    const patch *first = map->patches.list;
    return wrap_cols == map->patches.wrap_cols && shape.kind == first->shape.kind &&
           shape.rows == first->shape.rows && shape.cols == first->shape.cols &&
           hw_node_equal(origin, first->origin);
}

static hw_status parse_shapes(const int32_t *items, size_t count, hw_hextille **map, hw_error *error)
{
    if (count <= SHAPE_ITEMS || count % SHAPE_ITEMS != 1) {
        return FAIL_CORRUPTED(error, "its shapes are cut short");
    }
    for (size_t item = 1; item < count; item += SHAPE_ITEMS) {
        stored_shape stored;
        memcpy(&stored, &items[item], sizeof stored);
        const hw_shape shape = {(hw_shape_kind)stored.kind, stored.rows, stored.cols, stored.radius};
        if (item > 1) {
            TRY(blame_file(hw_hextille_add(*map, shape, stored.origin, error), error));
        } else if (*map == NULL) {
            TRY(blame_file(hextille_create_at(shape, stored.origin, items[0], map, error), error));
        } else if (!is_first_shape(*map, items[0], shape, stored.origin)) {
            return FAIL_CORRUPTED(error, "its hextille does not fit its world");
        }
    }
    return HW_OK;
}

static hw_status read_shapes(const container *file, hw_hextille **map, hw_error *error)
{
    int32_t *items = NULL;
    size_t count = 0;
    TRY(container_read_new(file, HEXW_SHAPES, 1 + (size_t)HW_MAX_SHAPES * SHAPE_ITEMS, &items, &count,
                           error));
    const hw_status status = parse_shapes(items, count, map, error);
    free(items);
    return status;
}

static double get_cost(record_reader *record)
{
    const uint64_t bits = record_get(record, sizeof bits);
    double cost = 0;
    memcpy(&cost, &bits, sizeof cost);
    return cost;
}

static hw_node get_node(record_reader *record)
{
    hw_node node;
    node.q = record_get_int32(record);
    node.r = record_get_int32(record);
    node.z = record_get_int32(record);
    return node;
}

/* Each of these takes entry `number` of a list. A broken record is their caller's to report. */
typedef hw_status entry_parser(record_reader *record, size_t number, hw_hextille *map, hw_error *error);

static hw_status parse_field(record_reader *record, size_t number, hw_hextille *map, hw_error *error)
{
    (void)number;
    char name[HW_MAX_FIELD_NAME + 1];
    record_get_text(record, name, sizeof name);
    const hw_type type = (hw_type)record_get(record, 1);
    const int32_t count = (int32_t)record_get(record, 2);
    return hw_hextille_add_field(map, name, type, count, NULL, error);
}

/* Kinds that a later release adds are passed over. */
static hw_status parse_ground(record_reader *record, size_t number, hw_hextille *map, hw_error *error)
{
    const double cost = get_cost(record);
    const bool opaque = record_get(record, 1) != 0;
    TRY(cost_check(cost, error));
    if (number < (size_t)map->ground.kind_count) {
        map->ground.costs[number] = cost;
        map->ground.opaque[number] = opaque;
    }
    return HW_OK;
}

static hw_status parse_link(record_reader *record, size_t number, hw_hextille *map, hw_error *error)
{
    (void)number;
    const hw_node from = get_node(record);
    const hw_node to = get_node(record);
    return hw_hextille_set_link(map, from, to, get_cost(record), error);
}

static hw_status read_list(const container *file, array_kind kind, size_t most_bytes, entry_parser *parse,
                           hw_hextille *map, hw_error *error)
{
    unsigned char *bytes = NULL;
    size_t size = 0;
    TRY(container_read_new(file, kind, most_bytes, &bytes, &size, error));

    record_reader record = {.bytes = bytes, .left = size};
    hw_status status = HW_OK;
    for (size_t number = 0; status == HW_OK && record.left > 0 && !record.is_broken; number++) {
        status = parse(&record, number, map, error);
    }
    free(bytes);
    if (record.is_broken) {
        return FAIL_CORRUPTED(error, "%s is cut short", kind.tag);
    }
    return blame_file(status, error);
}

static hw_status make_pages(block_table *pages, const uint64_t *numbers, size_t count, hw_error *error)
{
    for (size_t index = 0; index < count; index++) {
        if (numbers[index] >= MAX_PAGES || block_find(pages, numbers[index]) != NO_BLOCK) {
            return FAIL_CORRUPTED(error, "a page of nodes is out of range, or comes twice");
        }
        if (block_obtain(pages, numbers[index]) == NO_BLOCK) {
            return FAIL_MEMORY(error, "the hextille's nodes");
        }
    }
    return HW_OK;
}

/* Shapes that are added later must start blank. */
static hw_status check_spare_room(const node_table *table, int64_t node_count, hw_error *error)
{
    const block_table *pages = &table->pages;
    for (size_t page = 0; page < pages->count; page++) {
        const int64_t used = clamp_int64(node_count - (int64_t)pages->keys[page] * PAGE_NODES, 0, PAGE_NODES);
        const size_t used_bytes = (size_t)used * table_value_bytes(table);
        if (!is_all_zeros((const uint8_t *)block_at(pages, page) + used_bytes,
                          pages->block_bytes - used_bytes)) {
            return FAIL_CORRUPTED(error, "it has values for nodes that it lacks");
        }
    }
    return HW_OK;
}

static hw_status read_table(const container *file, table_arrays arrays, int64_t node_count, node_table *table,
                            hw_error *error)
{
    block_table *pages = &table->pages;
    const size_t page_items = pages->block_bytes / (size_t)arrays.values.item_bytes;
    const uint64_t claimed = container_count(file, arrays.numbers);
    if (claimed > MAX_PAGES || claimed * page_items != container_count(file, arrays.values)) {
        return FAIL_CORRUPTED(error, "%s does not match %s", arrays.values.tag, arrays.numbers.tag);
    }
    TRY(memory_require(claimed * pages->block_bytes, "this hextille", error));

    uint64_t *numbers = NULL;
    size_t count = 0;
    TRY(container_read_new(file, arrays.numbers, MAX_PAGES, &numbers, &count, error));
    const hw_status status = make_pages(pages, numbers, count, error);
    free(numbers);
    TRY(status);
    TRY(container_read(file, arrays.values, pages->blocks, count * page_items, error));
    return check_spare_room(table, node_count, error);
}

/* Also finds the least of them, for A*. */
static hw_status check_costs(hw_hextille *map, const block_table *pages, hw_error *error)
{
    const double *stored = (const void *)pages->blocks;
    for (size_t index = 0; index < pages->count * pages->block_bytes / sizeof *stored; index++) {
        if (cost_is_set(&stored[index]) || stored[index] != 0) {
            TRY(blame_file(cost_check(-stored[index], error), error));
            map->least_set_cost = fmin(map->least_set_cost, -stored[index]);
        }
    }
    return HW_OK;
}

static hw_status check_bytes(const block_table *pages, uint8_t most, hw_error *error)
{
    for (size_t index = 0; index < pages->count * pages->block_bytes; index++) {
        if (pages->blocks[index] > most) {
            return FAIL_CORRUPTED(error, "a node's walls or opacity are impossible");
        }
    }
    return HW_OK;
}

static hw_status read_tables(const container *file, hw_hextille *map, hw_error *error)
{
    const int64_t node_count = map->patches.node_count;
    for (rule_table table = 0; table < RULE_TABLE_COUNT; table++) {
        const block_table *pages = &map->rules[table].pages;
        TRY(read_table(file, arrays_of_rule(table), node_count, &map->rules[table], error));
        TRY(table_holds_costs(table)
                ? check_costs(map, pages, error)
                : check_bytes(pages, table == TABLE_WALLS ? ALL_WALLS : SIGHT_OPAQUE, error));
    }
    uint32_t part = 0;
    for (size_t id = 0; id < map->field_count; id++) {
        node_field *field = &map->fields[id];
        if (!field->info.read_only) {
            TRY(read_table(file, arrays_of_field(field, part++), node_count, &field->table, error));
        }
    }
    return HW_OK;
}

hw_status hextille_read_chunks(const container *file, hw_hextille **map, hw_error *error)
{
    if (container_count(file, HEXW_SHAPES) == 0) {
        return *map != NULL ? HW_OK : FAIL(error, HW_ERROR_INPUT, "the file holds no hextille");
    }
    TRY(read_shapes(file, map, error));
    TRY(read_list(file, HEXW_FIELDS, MAX_TABLE_BYTES, parse_field, *map, error));
    TRY(read_list(file, HEXW_GROUND, MAX_TABLE_BYTES, parse_ground, *map, error));

    const size_t most_links = (size_t)(*map)->patches.node_count * HW_MAX_NODE_LINKS;
    TRY(read_list(file, HEXW_LINKS, most_links * STORED_LINK_BYTES, parse_link, *map, error));
    return read_tables(file, *map, error);
}

static hw_status read_alone(const container *file, hw_hextille **out, hw_error *error)
{
    if (container_count(file, HEXW_WORLD) != 0) {
        return FAIL(error, HW_ERROR_INPUT,
                    "the file holds a world; read it with hw_world_load, then hw_world_hextille");
    }
    return hextille_read_chunks(file, out, error);
}

hw_status hw_hextille_load(const char *path, hw_hextille **out, hw_error *error)
{
    container *file = NULL;
    *out = NULL;
    hw_status status = container_open(NULL, path, &file, error);
    if (status == HW_OK) {
        status = read_alone(file, out, error);
    }
    container_close(file);

    if (status != HW_OK) {
        hextille_destroy(*out);
        *out = NULL;
        error_prefix(error, "%s", path);
    }
    return status;
}
