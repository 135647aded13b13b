/* Makes a world from a user's arrays. */
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "os/pages.h"
#include "world/dice.h"
#include "world/imported.h"
#include "world/plane_reader.h"
#include "world/stored_checks.h"

/* The planes that can be given, and their values as users see them. */
static const struct {
    bool is_taken;
    int low, high;
} ranges[PLANE_COUNT] = {
    [PLANE_tile] = {true, 0, HW_TILE_COUNT - 1}, [PLANE_elevation] = {true, 0, UINT16_MAX},
    [PLANE_lift] = {true, -UINT8_MAX, 0},        [PLANE_number] = {true, 0, HIGHEST_ROLL},
    [PLANE_temperature] = {true, 0, UINT8_MAX},  [PLANE_humidity] = {true, 0, UINT8_MAX}};

static hw_status copy_plane(const hw_plane_array *array, plane_id id, hw_world *world, hw_error *error)
{
    if (!ranges[id].is_taken) {
        return FAIL(error, HW_ERROR_ARGUMENT, "it follows from other parts of a world, and cannot be given");
    }
    for (uint32_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        const double given = real_item(array->values, array->type, cell);
        if (!(given >= ranges[id].low && given <= ranges[id].high) || given != (int)given) {
            const hw_offset at = grid_offset(&world->grid, cell);
            return FAIL(error, HW_ERROR_ARGUMENT,
                        "row %d, column %d must be a whole number from %d to %d, not %g", at.row, at.col,
                        ranges[id].low, ranges[id].high, given);
        }
        if (plane_item_bytes(id) == sizeof(uint16_t)) {
            ((uint16_t *)world->cells.planes[id])[cell] = (uint16_t)given;
        } else {
            ((uint8_t *)world->cells.planes[id])[cell] = (uint8_t)fabs(given);
        }
    }
    return HW_OK;
}

static hw_status copy_field(const hw_plane_array *array, size_t cell_bytes, hw_world *world, hw_error *error)
{
    hw_field_id field = HW_NO_FIELD;
    const size_t count = min_size(cell_bytes / type_bytes(array->type), INT32_MAX);
    TRY(hw_hextille_add_field(world->hextille, array->name, array->type, (int32_t)count, &field, error));
    for (int row = 0; row < world->grid.rows; row++) {
        const span inside = grid_span(&world->grid, row);
        for (int col = inside.first; col < inside.end; col++) {
            const char *values =
                (const char *)array->values + grid_index(&world->grid, row, col) * cell_bytes;
            TRY(hw_hextille_write(world->hextille, field, hw_offset_to_node((hw_offset){row, col}, 0), values,
                                  cell_bytes, error));
        }
    }
    return HW_OK;
}

static hw_status copy_array(const hw_plane_array *array, bool given[PLANE_COUNT], hw_world *world,
                            hw_error *error)
{
    const plane_id id =
        plane_yields_its_name(plane_called(array->name)) ? PLANE_COUNT : plane_called(array->name);
    const size_t cells = grid_array_length(&world->grid);
    const size_t plane_bytes = cells * type_bytes(array->type);
    if (plane_bytes == 0 || array->values == NULL) {
        return FAIL(error, HW_ERROR_ARGUMENT, "it needs values, and a type that is an hw_type");
    }
    if (id != PLANE_COUNT ? array->size != plane_bytes : array->size % plane_bytes != 0) {
        return FAIL(error, HW_ERROR_ARGUMENT, "%d rows of %d cells take %zu bytes, not %zu", world->grid.rows,
                    world->grid.cols, plane_bytes, array->size);
    }
    if (id == PLANE_COUNT) {
        return copy_field(array, array->size / cells, world, error);
    }
    if (given[id]) {
        return FAIL(error, HW_ERROR_ARGUMENT, "it is given twice; keep one");
    }
    given[id] = true;
    return copy_plane(array, id, world, error);
}

static hw_status fill_world(const hw_plane_array *arrays, size_t count, hw_world *world, hw_error *error)
{
    bool given[PLANE_COUNT] = {false};
    for (size_t index = 0; index < count; index++) {
        const hw_plane_array *array = &arrays[index];
        if (array->name == NULL) {
            return FAIL(error, HW_ERROR_ARGUMENT, "array %zu has no name", index);
        }
        const hw_status status = copy_array(array, given, world, error);
        if (status != HW_OK) {
            error_prefix(error, "%s", array->name);
            return status;
        }
    }
    if (!given[PLANE_tile]) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a world needs an array called 'tile'");
    }
    if (given[PLANE_temperature] != given[PLANE_humidity]) {
        return FAIL(error, HW_ERROR_ARGUMENT, "give both temperature and humidity, or neither");
    }

    world->has_stored_config = true;
    world->has_climate = given[PLANE_temperature];
    world->has_elevation = given[PLANE_elevation];
    imported_complete(world, true);
    hw_error cause;
    const hw_status status = stored_check_world(NULL, world, grid_region(&world->grid), &cause);
    return status == HW_OK
               ? HW_OK
               : FAIL(error, status == HW_ERROR_INPUT ? HW_ERROR_ARGUMENT : status, "%s", cause.message);
}

hw_status hw_world_from_planes(const hw_config *config, const hw_plane_array *arrays, size_t count,
                               hw_world **out, hw_error *error)
{
    *out = NULL;
    hw_config resolved;
    TRY(config_resolve(config, &resolved, error));
    TRY(memory_require((uint64_t)(resolved.rows * resolved.cols) * WORLD_BYTES_PER_CELL, "this world",
                       error));
    TRY(world_create(&resolved, out, error));
    const hw_status status = fill_world(arrays, count, *out, error);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
    }
    return status;
}
