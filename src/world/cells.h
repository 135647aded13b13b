/* Reading and changing a world's cells, at any size. Only world/ knows how they are kept: a small world is
 * one block, and a large one is a source, the user's changes and a cache.
 *
 * Any number of threads may read at once. A world may have 2^40 cells: never loop over all of them, or
 * allocate for each, but through world/sweep.h. */
#pragma once

#include "os/runtime.h"
#include "world/world.h"

/* Who makes cells that are not at hand. Either may be NULL: for the CPU, and for the calling thread. With
 * `rt`, a call must not come from a task. */
typedef struct cell_makers {
    hw_engine *engine;
    runtime *rt;
} cell_makers;

/* A window with at least `region`, and those of `planes` that the world has; it may have more of either. What
 * lies beyond the map is left out, or wraps round if the world does. Its cells must not be written, and are
 * good until the world changes. `out` always needs window_free. */
hw_status world_view(const hw_world *world, runtime *rt, hw_region region, plane_set planes, cell_window *out,
                     hw_error *error);

/* The same for cells that are wanted once: what is not at hand is made for it alone. */
hw_status world_view_once(const hw_world *world, runtime *rt, hw_region region, plane_set planes,
                          cell_window *out, hw_error *error);

/* Sets the planes of a window that lies inside the map, in that way. */
hw_status world_read(const hw_world *world, cell_makers makers, const cell_window *window, hw_error *error);

/* The same, but as the source made them, before any rule or edit. A world with no source gives its cells. */
hw_status world_read_generated(const hw_world *world, const cell_window *window, hw_error *error);

/* Every plane's value at one cell of the map; zeros where the world lacks the plane, and after a failure. */
typedef struct cell_values {
    uint32_t of[PLANE_COUNT];
} cell_values;

hw_status world_read_cell(const hw_world *world, hw_offset at, cell_values *out, hw_error *error);

/* Keeps the cells of `region` at hand, so that reading them cannot fail, until world_release is given the
 * same region. It is cut or wrapped as for world_view. Holds nest. After a failure nothing is held. */
hw_status world_hold(const hw_world *world, runtime *rt, hw_region region, hw_error *error);
void world_release(const hw_world *world, hw_region region);

uint32_t cache_get(const hw_world *world, plane_id id, cell_id cell);

/* A value of a cell that is held; 0 if the world lacks the plane. */
static inline uint32_t world_get(const hw_world *world, plane_id id, cell_id cell)
{
    return world->cache == NULL ? window_get(&world->cells, id, (size_t)cell) : cache_get(world, id, cell);
}

/* cell_tile(world, cell), cell_elevation(world, cell) and so on. */
#define WORLD_PLANE(member, item, ...)                                                                       \
    static inline item cell_##member(const hw_world *world, cell_id cell)                                    \
    {                                                                                                        \
        return (item)world_get(world, PLANE_##member, cell);                                                 \
    }
#include "world/planes.def"
#undef WORLD_PLANE

/* The second changes a cell of a plane that the world has, for good. It cannot fail, since the first must
 * have succeeded for that cell. Edits go through world/edit/step.h. */
hw_status world_expect_change(hw_world *world, cell_id cell, hw_error *error);
void world_set(hw_world *world, plane_id id, cell_id cell, uint32_t value);

/* Whether the world is small enough for a search of all its cells, as for its landmasses or largest desert.
 */
bool world_is_searchable(const hw_world *world);

/* All that changes a world starts with this. It ends any fetching ahead, and drops the world's memos. */
void world_will_change(hw_world *world);
