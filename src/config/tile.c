/* The names of the types of terrain. */
#include <hexworld/tile.h>

#include "base/error.h"
#include "config/names.h"

static const char *const tile_names[HW_TILE_COUNT + 1] = {
    [HW_TILE_NONE] = "none",
    [HW_TILE_DEEP_WATER] = "deep_water",
    [HW_TILE_WATER] = "water",
    [HW_TILE_SHALLOW_WATER] = "shallow_water",
    [HW_TILE_SAND] = "sand",
    [HW_TILE_DUNES] = "dunes",
    [HW_TILE_GRASS] = "grass",
    [HW_TILE_WHEAT] = "wheat",
    [HW_TILE_FOREST] = "forest",
    [HW_TILE_JUNGLE] = "jungle",
    [HW_TILE_TAIGA] = "taiga",
    [HW_TILE_SNOW] = "snow",
    [HW_TILE_DIRT] = "dirt",
    [HW_TILE_CLAY] = "clay",
    [HW_TILE_HILLS] = "hills",
    [HW_TILE_MOUNTAINS] = "mountains",
    [HW_TILE_SWAMP] = "swamp",
    [HW_TILE_SWAMP_PADS] = "swamp_pads",
    [HW_TILE_SWAMP_REEDS] = "swamp_reeds",
};

const char *hw_tile_name(hw_tile tile)
{
    return (unsigned)tile < HW_TILE_COUNT ? tile_names[tile] : NULL;
}

hw_status hw_tile_from_name(const char *name, hw_tile *out, hw_error *error)
{
    *out = HW_TILE_NONE;
    int index = 0;
    TRY(name_find(name, tile_names, "tile", NULL, &index, error));
    *out = (hw_tile)index;
    return HW_OK;
}
