/* Writes and reads a world's own terrain types in a .hexw. */
#include "store/hexw/terrain_chunks.h"

#include <stdlib.h>
#include <string.h>

#include "generate/terrain/lay.h"
#include "store/hexw/hexw.h"
#include "world/stored_checks.h"
#include "world/terrain.h"

#define HEXW_TERRAIN_TYPES ((array_kind){.tag = "TYPE", .item_bytes = 1})
#define HEXW_TERRAIN_RULES ((array_kind){.tag = "TRUL", .item_bytes = 4})

enum {
    MAX_TYPES_BYTES = 1 << 16,
    RULE_ITEMS = 13
};

_Static_assert(sizeof(terrain_rule) == RULE_ITEMS * sizeof(int32_t), "rules are stored as they are held");

hw_status terrain_write_chunks(container_writer *writer, const hw_world *world, hw_file_format format,
                               hw_error *error)
{
    record_writer record = {0};
    terrain_rule rules[HW_MAX_OWN_TERRAIN];
    for (int index = 0; index < world->own_terrain.count; index++) {
        const terrain_type *type = &world->own_terrain.list[index];
        uint64_t cost_bits = 0;
        memcpy(&cost_bits, &type->cost, sizeof cost_bits);
        rules[index] = type->rule;
        record_put_text(&record, type->name);
        record_put(&record, type->base, 1);
        record_put(&record, type->is_opaque, 1);
        record_put(&record, type->colour, sizeof type->colour);
        record_put(&record, cost_bits, sizeof cost_bits);
    }
    TRY(write_record(writer, HEXW_TERRAIN_TYPES, record, error));
    const size_t rule_count = format == HW_FORMAT_SPARSE ? (size_t)world->own_terrain.count : 0;
    return container_write(writer, HEXW_TERRAIN_RULES, rules, rule_count * RULE_ITEMS, error);
}

static hw_status read_rules(const container *file, hw_world *world, hw_error *error)
{
    terrain_set *types = &world->own_terrain;
    terrain_rule rules[HW_MAX_OWN_TERRAIN];
    TRY(container_read(file, HEXW_TERRAIN_RULES, rules, (size_t)types->count * RULE_ITEMS, error));
    for (int index = 0; index < types->count; index++) {
        types->list[index].rule = rules[index];
    }
    return world_apply_rule(world, (cell_makers){0}, &terrain_laying, error);
}

static hw_status parse_types(record_reader record, hw_world *world, hw_error *error)
{
    while (record.left > 0) {
        terrain_type type = {0};
        record_get_text(&record, type.name, sizeof type.name);
        type.base = (hw_tile)record_get(&record, 1);
        type.is_opaque = record_get(&record, 1) != 0;
        type.colour = (uint32_t)record_get(&record, sizeof type.colour);
        const uint64_t cost_bits = record_get(&record, sizeof cost_bits);
        memcpy(&type.cost, &cost_bits, sizeof cost_bits);
        if (record.is_broken) {
            return FAIL(error, HW_ERROR_ARGUMENT, "its terrain types are cut short");
        }
        TRY(world_add_terrain_type(world, &type, error));
    }
    return HW_OK;
}

hw_status terrain_read_chunks(const container *file, hw_world *world, hw_error *error)
{
    unsigned char *bytes = NULL;
    size_t size = 0;
    TRY(container_read_new(file, HEXW_TERRAIN_TYPES, MAX_TYPES_BYTES, &bytes, &size, error));
    const hw_status status = parse_types((record_reader){.bytes = bytes, .left = size}, world, error);
    free(bytes);
    if (status == HW_ERROR_ARGUMENT) {
        container_blame_damage(error);
    }
    TRY(stored_blame_input(status, error));
    return world->format == HW_FORMAT_SPARSE && world->own_terrain.count > 0 ? read_rules(file, world, error)
                                                                             : HW_OK;
}
