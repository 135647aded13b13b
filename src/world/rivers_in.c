/* Lists the rivers of a region, as its crop has them. */
#include <hexworld/land.h>

#include "base/error.h"
#include "base/memory.h"
#include "world/crop.h"

static hw_status copy_rivers(const hw_world *crop, hw_offset corner, hw_river **out, hw_error *error)
{
    const river_set *rivers = &crop->rivers;
    hw_river *list = *out =
        array_new(1, (rivers->count + 1) * sizeof *list + rivers->cell_count * sizeof(hw_offset));
    if (list == NULL) {
        return FAIL_MEMORY(error, "the list of rivers");
    }

    hw_offset *cells = (hw_offset *)(list + rivers->count);
    for (size_t index = 0; index < rivers->cell_count; index++) {
        const hw_offset at = grid_offset(&crop->grid, rivers->cells[index]);
        cells[index] = (hw_offset){corner.row + at.row, corner.col + at.col};
    }
    for (size_t index = 0; index < rivers->count; index++) {
        const river each = rivers->list[index];
        list[index] = (hw_river){cells + each.first, each.length, each.medium_from, each.wide_from};
    }
    return HW_OK;
}

hw_status hw_world_rivers_in(const hw_world *world, hw_region region, hw_river **rivers, size_t *count,
                             hw_error *error)
{
    *rivers = NULL;
    *count = 0;
    hw_world *crop = NULL;
    TRY(world_resolve_region(&world->grid, region, &region, error));
    TRY(world_crop(world, (cell_makers){0}, region, &crop, error));
    const hw_status status = copy_rivers(crop, (hw_offset){region.row & ~1, region.col}, rivers, error);
    *count = status == HW_OK ? crop->rivers.count : 0;
    hw_world_free(crop);
    return status;
}
