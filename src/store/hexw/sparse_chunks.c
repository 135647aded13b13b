/* Writes and reads the arrays of a sparse .hexw. */
#include "store/hexw/sparse_chunks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "generate/stored_plan.h"
#include "places/lesser/districts.h"
#include "store/hexw/hexw.h"
#include "store/sparse_1_1/sparse_1_1.h"
#include "world/source.h"
#include "world/stored_checks.h"

enum {
    CHANGE_FIELDS = 3
};

#define MOST_CHANGES ((size_t)1 << 28)

static array_kind kind_of(stored_array array)
{
    array_kind kind = {.item_bytes = array.item_bytes};
    memcpy(kind.tag, array.tag, sizeof kind.tag);
    return kind;
}

static hw_status write_array(void *writer, stored_array array, hw_error *error)
{
    return container_write(writer, kind_of(array), array.items, array.count, error);
}

hw_status plan_write_chunks(container_writer *writer, const cell_source *source, hw_error *error)
{
    return source_store(source, write_array, writer, error);
}

hw_status sparse_write_chunks(container_writer *writer, const hw_world *world, hw_error *error)
{
    TRY(world->generator_version <= SPARSE_1_1_GENERATOR
            ? sparse_1_1_write(writer, world_source(world), error)
            : plan_write_chunks(writer, world_source(world), error));

    changed_value *changes = NULL;
    size_t count = 0;
    TRY(world_list_changes(world, &changes, &count, error));
    uint64_t *fields = count <= MOST_CHANGES ? array_new(count + 1, CHANGE_FIELDS * sizeof *fields) : NULL;
    for (size_t index = 0; fields != NULL && index < count; index++) {
        const uint64_t stored[CHANGE_FIELDS] = {changes[index].cell, changes[index].plane,
                                                changes[index].value};
        memcpy(fields + index * CHANGE_FIELDS, stored, sizeof stored);
    }
    const hw_status status =
        count > MOST_CHANGES
            ? FAIL(error, HW_ERROR_LIMIT, "a sparse file keeps at most %zu changed values", MOST_CHANGES)
        : fields == NULL ? FAIL_MEMORY(error, "saving")
                         : hexw_write_cells(writer, HEXW_CHANGES(hexw_cell_bytes(&world->grid)), fields,
                                            count * CHANGE_FIELDS, error);
    free(changes);
    free(fields);
    return status;
}

static hw_status read_array(void *file, stored_array array, hw_error *error)
{
    return container_read(file, kind_of(array), array.items, array.count, error);
}

hw_status plan_read_chunks(const container *file, hw_world *world, hw_error *error)
{
    cell_source *source = NULL;
    if (container_count(file, (array_kind){.tag = "PLAN", .item_bytes = sizeof(uint64_t)}) == 0) {
        return HW_OK;
    }
    TRY(source_restore(&world->config, read_array, (void *)file, &source, error));
    return districts_attach(world, source, true, error);
}

hw_status sparse_world_create(const container *file, const hw_config *config, int generator_version,
                              hw_world **out, hw_error *error)
{
    cell_source *source = NULL;
    TRY(generator_version <= SPARSE_1_1_GENERATOR
            ? sparse_1_1_read(file, config, &source, error)
            : source_restore(config, read_array, (void *)file, &source, error));
    return world_create_from(config, source, out, error);
}

static hw_status restore_change(hw_world *world, const uint64_t fields[CHANGE_FIELDS], hw_error *error)
{
    const changed_value change = {fields[0], (uint32_t)fields[1], (uint32_t)fields[2]};
    const hw_offset at = grid_offset(&world->grid, change.cell);
    if (change.cell >= grid_cell_count(&world->grid) || !grid_contains(&world->grid, at.row, at.col) ||
        fields[1] >= PLANE_COUNT || fields[2] > UINT32_MAX ||
        plane_table[change.plane].presence == PLANE_DERIVED ||
        !stored_is_possible(world, change.plane, change.cell, change.value)) {
        return FAIL_CORRUPTED(error, "one of its changed cells is impossible");
    }
    TRY(world_add_plane(world, change.plane, error));
    return world_restore_change(world, change, error);
}

hw_status sparse_read_changes(const container *file, hw_world *world, hw_error *error)
{
    uint64_t *fields = NULL;
    size_t count = 0;
    hw_status status = hexw_read_cells(file, HEXW_CHANGES(hexw_cell_bytes(&world->grid)),
                                       MOST_CHANGES * CHANGE_FIELDS, &fields, &count, error);
    if (status == HW_OK && count % CHANGE_FIELDS != 0) {
        status = FAIL_CORRUPTED(error, "its changes are cut short");
    }
    for (size_t index = 0; status == HW_OK && index < count; index += CHANGE_FIELDS) {
        status = restore_change(world, fields + index, error);
    }
    free(fields);
    return status;
}
