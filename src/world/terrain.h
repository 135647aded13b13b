/* A world's terrain types, and which of them a cell has.
 *
 * The terrain plane holds the code of a cell's own type, or 0 where it has just its tile; the tile is that
 * type's base. To paint a code, set `tile` to its base, and `terrain` to the code or, for a tile's, to 0. */
#pragma once

#include "world/world.h"

static inline int world_terrain_count(const hw_world *world)
{
    return HW_TILE_COUNT + world->own_terrain.count;
}

/* `code` is below world_terrain_count. */
static inline const terrain_type *world_terrain(const hw_world *world, int code)
{
    return code < HW_TILE_COUNT ? &tile_types[code] : &world->own_terrain.list[code - HW_TILE_COUNT];
}

/* The code of the type of a cell with these values. Whatever the terrain plane holds, its base is the tile.
 */
static inline int world_terrain_of(const hw_world *world, uint32_t tile, uint32_t terrain)
{
    const int own = (int)terrain - HW_TILE_COUNT;
    const bool is_own =
        own >= 0 && own < world->own_terrain.count && world->own_terrain.list[own].base == tile;
    return is_own ? HW_TILE_COUNT + own : (int)tile;
}

static inline int window_terrain(const hw_world *world, const cell_window *cells, size_t index)
{
    return world_terrain_of(world, cells->tile[index], cells->terrain != NULL ? cells->terrain[index] : 0);
}

/* Gives the world a type of its own, with the next code, and the terrain plane if it had none. Fails with
 * HW_ERROR_ARGUMENT if the type is not valid or its name is taken. */
hw_status world_add_terrain_type(hw_world *world, const terrain_type *type, hw_error *error);
