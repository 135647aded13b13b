/* Finds them among a sparse world's edits, and the costs of the hextille's nodes. */
#include "route/amendments.h"

#include "base/error.h"
#include "base/memory.h"
#include "hex/hextille.h"
#include "world/source.h"

static bool add(amendment_list *list, amendment added)
{
    if (!array_reserve(&list->items, &list->capacity, list->count + 1, sizeof added)) {
        return false;
    }
    list->items[list->count++] = added;
    return true;
}

static hw_offset cell_numbered(const patch *shape, uint64_t index)
{
    int32_t row = shape->top;
    for (int32_t jump = HW_MAX_SIDE; jump > 0; jump /= 2) {
        row += patch_has_row(shape, row + jump) && patch_row_at(shape, row + jump).first_index <= index ? jump
                                                                                                        : 0;
    }
    const patch_row line = patch_row_at(shape, row);
    return hw_node_to_offset((hw_node){line.first_q + (int32_t)(index - line.first_index), row, 0});
}

static bool add_costed_nodes(const hw_hextille *map, amendment_list *list)
{
    const block_table *pages = &map->rules[TABLE_COST].pages;
    bool ok = true;
    for (size_t page = 0; page < pages->count; page++) {
        const double *costs = block_at(pages, page);
        for (size_t place = 0; ok && place < PAGE_NODES; place++) {
            if (cost_is_set(&costs[place]) && -costs[place] != HW_IMPASSABLE) {
                const hw_offset cell =
                    cell_numbered(map->patches.list, pages->keys[page] * PAGE_NODES + place);
                ok = add(list, (amendment){cell, HW_TILE_NONE, true});
            }
        }
    }
    return ok;
}

hw_status amendments_list(const hw_world *world, amendment_list *out, hw_error *error)
{
    changed_value *changes = NULL;
    size_t count = 0;
    TRY(world_list_changes(world, &changes, &count, error));
    bool ok = add_costed_nodes(world->hextille, out);
    for (size_t index = 0; ok && index < count; index++) {
        const changed_value change = changes[index];
        ok = change.plane != PLANE_tile ||
             add(out, (amendment){grid_offset(&world->grid, change.cell), (uint8_t)change.value,
                                  hw_tile_is_land((hw_tile)change.value)});
    }
    free(changes);
    return ok ? HW_OK : FAIL_MEMORY(error, "a route");
}
