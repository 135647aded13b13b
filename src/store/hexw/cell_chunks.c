/* Writes and reads lists of cells. */
#include <stdlib.h>

#include "base/memory.h"
#include "store/hexw/hexw.h"

int hexw_cell_bytes(const grid *g)
{
    return grid_cell_count(g) - 1 > UINT32_MAX ? (int)sizeof(cell_id) : (int)sizeof(uint32_t);
}

hw_status hexw_write_cells(container_writer *writer, array_kind kind, const cell_id *cells, size_t count,
                           hw_error *error)
{
    if (kind.item_bytes == sizeof *cells) {
        return container_write(writer, kind, cells, count, error);
    }
    uint32_t *stored = array_new(count + 1, sizeof *stored);
    if (stored == NULL) {
        return FAIL_MEMORY(error, "saving");
    }
    for (size_t index = 0; index < count; index++) {
        stored[index] = (uint32_t)cells[index];
    }
    const hw_status status = container_write(writer, kind, stored, count, error);
    free(stored);
    return status;
}

hw_status hexw_read_cells(const container *file, array_kind kind, size_t most, cell_id **cells, size_t *count,
                          hw_error *error)
{
    if (kind.item_bytes == sizeof **cells) {
        *cells = NULL;
        return container_read_new(file, kind, most, cells, count, error);
    }
    uint32_t *stored = NULL;
    hw_status status = container_read_new(file, kind, most, &stored, count, error);
    *cells = status == HW_OK ? array_new(*count + 1, sizeof **cells) : NULL;
    status = status == HW_OK && *cells == NULL ? FAIL_MEMORY(error, "a list of cells") : status;
    for (size_t index = 0; *cells != NULL && index < *count; index++) {
        (*cells)[index] = stored[index];
    }
    free(stored);
    return status;
}
