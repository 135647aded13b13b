/* Writes and reads the arrays of a sparse .hexw. */
#include "store/hexw/sparse_chunks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "generate/source.h"
#include "store/sparse_1_1/sparse_1_1.h"
#include "world/source.h"
#include "world/stored_checks.h"

enum {
    CHANGE_FIELDS = 3
};

#define MOST_CHANGES ((size_t)1 << 28)

static array_kind kind_of(source_array array)
{
    array_kind kind = {.item_bytes = array.item_bytes, .is_smooth = array.is_smooth};
    memcpy(kind.tag, array.tag, sizeof kind.tag);
    return kind;
}

static hw_status write_plan(container_writer *writer, const cell_source *source, hw_error *error)
{
    source_array array;
    for (size_t index = 0; (array = source_arrays(source, index)).tag[0] != '\0'; index++) {
        TRY(container_write(writer, kind_of(array), array.items, array.count, error));
    }
    return HW_OK;
}

hw_status sparse_write_chunks(container_writer *writer, const hw_world *world, hw_error *error)
{
    TRY(world->generator_version <= SPARSE_1_1_GENERATOR
            ? sparse_1_1_write(writer, world_source(world), error)
            : write_plan(writer, world_source(world), error));

    changed_value *changes = NULL;
    size_t count = 0;
    TRY(world_list_changes(world, &changes, &count, error));
    uint32_t *fields = count <= MOST_CHANGES ? array_new(count + 1, CHANGE_FIELDS * sizeof *fields) : NULL;
    for (size_t index = 0; fields != NULL && index < count; index++) {
        const uint32_t stored[CHANGE_FIELDS] = {(uint32_t)changes[index].cell, changes[index].plane,
                                                changes[index].value};
        memcpy(fields + index * CHANGE_FIELDS, stored, sizeof stored);
    }
    const hw_status status =
        count > MOST_CHANGES
            ? FAIL(error, HW_ERROR_LIMIT, "a sparse file keeps at most %zu changed values", MOST_CHANGES)
        : fields == NULL ? FAIL_MEMORY(error, "saving")
                         : container_write(writer, HEXW_CHANGES, fields, count * CHANGE_FIELDS, error);
    free(changes);
    free(fields);
    return status;
}

static hw_status read_array(void *file, source_array array, hw_error *error)
{
    return container_read(file, kind_of(array), array.items, array.count, error);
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

static hw_status restore_change(hw_world *world, changed_value change, hw_error *error)
{
    const hw_offset at = grid_offset(&world->grid, change.cell);
    if (change.cell >= grid_cell_count(&world->grid) || !grid_contains(&world->grid, at.row, at.col) ||
        change.plane >= PLANE_COUNT || plane_table[change.plane].presence == PLANE_DERIVED ||
        !stored_is_possible(world, change.plane, change.cell, change.value)) {
        return FAIL_CORRUPTED(error, "one of its changed cells is impossible");
    }
    TRY(world_add_plane(world, change.plane, error));
    return world_restore_change(world, change, error);
}

hw_status sparse_read_changes(const container *file, hw_world *world, hw_error *error)
{
    uint32_t(*changes)[CHANGE_FIELDS] = NULL;
    size_t fields = 0;
    TRY(container_read_new(file, HEXW_CHANGES, MOST_CHANGES * CHANGE_FIELDS, &changes, &fields, error));
    hw_status status =
        fields % CHANGE_FIELDS == 0 ? HW_OK : FAIL_CORRUPTED(error, "its changes are cut short");
    for (size_t index = 0; status == HW_OK && index < fields / CHANGE_FIELDS; index++) {
        status = restore_change(
            world, (changed_value){changes[index][0], changes[index][1], changes[index][2]}, error);
    }
    free(changes);
    return status;
}
