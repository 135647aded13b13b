/* The types of terrain. Pure functions, safe on any thread. */
#ifndef HEXWORLD_TILE_H
#define HEXWORLD_TILE_H

#include <hexworld/status.h>

/* These numbers are stored in .hexw files and never change. */
typedef enum hw_tile {
    HW_TILE_NONE = 0, /* Outside a hexagon-shaped world. */
    HW_TILE_DEEP_WATER,
    HW_TILE_WATER,
    HW_TILE_SHALLOW_WATER,
    HW_TILE_SAND,
    HW_TILE_DUNES,
    HW_TILE_GRASS,
    HW_TILE_WHEAT,
    HW_TILE_FOREST,
    HW_TILE_JUNGLE,
    HW_TILE_TAIGA,
    HW_TILE_SNOW,
    HW_TILE_DIRT,
    HW_TILE_CLAY,
    HW_TILE_HILLS,
    HW_TILE_MOUNTAINS,
    HW_TILE_SWAMP,
    HW_TILE_SWAMP_PADS,
    HW_TILE_SWAMP_REEDS,
    HW_TILE_COUNT
} hw_tile;

/* The static name that map.json uses, or NULL if `tile` is not a tile. */
HW_API const char *hw_tile_name(hw_tile tile);

/* Finds a tile by its name, in any letter case. The error suggests the nearest name. */
HW_API hw_status hw_tile_from_name(const char *name, hw_tile *out, hw_error *error);

static inline bool hw_tile_is_water(hw_tile tile)
{
    return tile >= HW_TILE_DEEP_WATER && tile <= HW_TILE_SHALLOW_WATER;
}

static inline bool hw_tile_is_land(hw_tile tile)
{
    return tile >= HW_TILE_SAND;
}

static inline bool hw_tile_is_desert(hw_tile tile)
{
    return tile == HW_TILE_SAND || tile == HW_TILE_DUNES;
}

#endif
