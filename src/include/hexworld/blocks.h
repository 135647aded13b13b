/* Worlds too large to hold: crops of them, and sparse worlds, which make their cells a block at a time.
 *
 * Every call takes a sparse world, and fetches what it needs. Blocks that nothing holds stay in a cache of
 * bounded size, and edits outlive their blocks. hexworld/land.h gives such a world's rivers. */
#ifndef HEXWORLD_BLOCKS_H
#define HEXWORLD_BLOCKS_H

#include <hexworld/terrain.h>

/* hw_world_generate and hw_world_load give a sparse world by themselves past this many cells, if they can. */
#define HW_MOST_HELD_CELLS (INT64_C(1) << 26)

/* Plans a world, and makes none of its cells yet. Its
 * format is HW_FORMAT_SPARSE. The caller frees `*out` with hw_world_free. */
HW_API hw_status hw_world_generate_sparse(hw_engine *engine, const hw_config *config, hw_world **out,
                                          hw_error *error);

HW_API bool hw_world_is_sparse(const hw_world *world);

/* A sparse world's plan as a small ordinary world, which is ready at once. Each of its cells stands for
 * `*step` rows and columns, a power of two. It has no dice, places or edits. HW_ERROR_NOT_FOUND if the world
 * is not sparse. The caller frees `*out` with hw_world_free. */
HW_API hw_status hw_world_outline(hw_engine *engine, const hw_world *world, hw_world **out, int32_t *step,
                                  hw_error *error);

/* Makes the cells of `region` and holds them until hw_world_release is given the same region. A call that
 * cannot report a failure, such as hw_world_cell, gives no cell if it fails to fetch one; within a held
 * region it cannot fail. What lies beyond the map is ignored, or wraps round. Holds nest. On an ordinary
 * world both do nothing. With a NULL `engine` the calling thread does the work, and any thread may call. */
HW_API hw_status hw_world_fetch(hw_engine *engine, const hw_world *world, hw_region region, hw_error *error);
HW_API void hw_world_release(const hw_world *world, hw_region region);

/* Starts to make the cells of `region` on another thread, from its middle outward, and returns at once, so
 * that a later hw_world_fetch there need not wait. It holds nothing, and makes no more than the cache has
 * room for. Each call replaces the last, and an edit ends it. Any thread may call. */
HW_API hw_status hw_world_fetch_ahead(const hw_world *world, hw_region region, hw_error *error);

/* Sets how many bytes of blocks the world keeps; 0 is the default. Blocks that are held stay, whatever it is.
 */
HW_API void hw_world_set_cache_size(hw_world *world, size_t bytes);

/* All zeros for a world that is not sparse. */
typedef struct hw_cache_info {
    size_t bytes, most_bytes;
    bool is_fetching; /* hw_world_fetch_ahead has more to do. */
} hw_cache_info;

HW_API hw_cache_info hw_world_cache(const hw_world *world);

/* A block of any world as an ordinary world of its own, with the same cells, and the rivers, places and
 * fields that lie in it. If the region starts on an odd row, the crop has one more row, of HW_TILE_NONE,
 * above it. The caller frees `*out` with hw_world_free. */
HW_API hw_status hw_world_crop(hw_engine *engine, const hw_world *world, hw_region region, hw_world **out,
                               hw_error *error);

/* hw_world_generate and then hw_world_crop, but it makes only what the block needs. */
HW_API hw_status hw_world_generate_crop(hw_engine *engine, const hw_config *config, hw_region region,
                                        hw_world **out, hw_error *error);

/* The same, with hw_world_lay_terrain between the two unless `terrain` is NULL. */
HW_API hw_status hw_world_generate_terrain_crop(hw_engine *engine, const hw_config *config,
                                                const hw_terrain *terrain, hw_region region, hw_world **out,
                                                hw_error *error);

/* Where in the whole world a crop's region starts. False, and 0,0, for a world that is no crop. */
HW_API bool hw_world_origin(const hw_world *world, hw_offset *out);

#endif
