/* Builds the table of planes, and gives a world the memory for each. */
#include "world/planes.h"

#include "base/error.h"
#include "os/pages.h"
#include "world/blocks/cache.h"

#define TYPE_OF(item)                                                                                        \
    _Generic((item)0, uint8_t : HW_TYPE_UINT8, uint16_t : HW_TYPE_UINT16, uint32_t : HW_TYPE_UINT32)

const plane_facts plane_table[PLANE_COUNT] = {
#define WORLD_PLANE(member, item, tag, name, presence, view, flags, meaning)                                 \
    {#member, name, meaning, TYPE_OF(item), presence, view, flags, tag},
#include "world/planes.def"
#undef WORLD_PLANE
};

plane_set world_planes(const hw_world *world)
{
    return world->cache != NULL ? world->cache->planes : window_planes(&world->cells);
}

bool world_has_plane(const hw_world *world, plane_id id)
{
    const bool has_room =
        world->cache != NULL ? world->cache->planes >> id & 1 : world->cells.planes[id] != NULL;
    return has_room && (plane_table[id].presence != PLANE_WITH_CLIMATE || world->has_climate);
}

hw_status world_add_plane(hw_world *world, plane_id id, hw_error *error)
{
    if (world->cache != NULL) {
        return cache_add_plane(world, id, error);
    }
    void **values = &world->cells.planes[id];
    *values =
        *values != NULL ? *values : large_array_new(grid_array_length(&world->grid), plane_item_bytes(id));
    return *values != NULL ? HW_OK : FAIL_MEMORY(error, "the world's cells");
}
