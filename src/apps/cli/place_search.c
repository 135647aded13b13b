/* Asks the world for the places of a region. */
#include "place_search.h"

#include <stdlib.h>

bool place_on_cell(const hw_world *world, hw_place_type type, hw_offset cell, size_t *index, hw_place *out)
{
    return hw_world_places_in(world, type, (hw_region){cell.row, cell.col, 1, 1}, index, 1) > 0 &&
           hw_world_place(world, type, *index, out);
}

hw_status visit_lesser_places(const hw_world *world, hw_place_type type, hw_region region,
                              place_visitor *visit, void *context, hw_error *error)
{
    const size_t capacity = hw_world_places_in(world, type, region, NULL, 0);
    size_t *indexes = calloc(capacity + 1, sizeof *indexes);
    if (indexes == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the places");
    }
    const size_t count = hw_world_places_in(world, type, region, indexes, capacity);
    hw_status status = HW_OK;
    for (size_t found = 0; status == HW_OK && found < count && found < capacity; found++) {
        hw_place place;
        if (indexes[found] >= hw_world_place_count(world, type) &&
            hw_world_place(world, type, indexes[found], &place)) {
            status = visit(context, indexes[found], &place, error);
        }
    }
    free(indexes);
    return status;
}
