/* Any world's cells in the generator's terms, whatever that world lacks. */
#pragma once

#include "world/world.h"

/* With the sea's level at SEA_ELEVATION, and land above it. */
static inline int usual_elevation(const hw_world *world, hw_tile tile, int elevation)
{
    const int sea = world->sea_elevation;
    if (elevation >= sea) {
        const int64_t above = (int64_t)(elevation - sea) * (UINT16_MAX - SEA_ELEVATION);
        return sea == SEA_ELEVATION ? elevation : SEA_ELEVATION + (int)(above / max_int(UINT16_MAX - sea, 1));
    }
    return hw_tile_is_land(tile) ? SEA_ELEVATION : elevation * SEA_ELEVATION / sea;
}

typedef struct cell_climate {
    uint8_t temperature, humidity;
} cell_climate;

/* In a world with no climate, that which the tile suggests. */
static inline cell_climate climate_at(const hw_world *world, const cell_window *cells, size_t index)
{
    static const cell_climate of_tiles[HW_TILE_COUNT] = {
        [HW_TILE_DEEP_WATER] = {140, 128},    [HW_TILE_WATER] = {140, 128},
        [HW_TILE_SHALLOW_WATER] = {140, 128}, [HW_TILE_SAND] = {190, 45},
        [HW_TILE_DUNES] = {195, 30},          [HW_TILE_GRASS] = {140, 120},
        [HW_TILE_WHEAT] = {145, 115},         [HW_TILE_FOREST] = {130, 150},
        [HW_TILE_JUNGLE] = {195, 180},        [HW_TILE_TAIGA] = {70, 130},
        [HW_TILE_SNOW] = {25, 120},           [HW_TILE_DIRT] = {150, 80},
        [HW_TILE_CLAY] = {160, 75},           [HW_TILE_HILLS] = {125, 128},
        [HW_TILE_MOUNTAINS] = {100, 128},     [HW_TILE_SWAMP] = {150, 195},
        [HW_TILE_SWAMP_PADS] = {150, 205},    [HW_TILE_SWAMP_REEDS] = {150, 185}};
    return world->has_climate ? (cell_climate){cells->temperature[index], cells->humidity[index]}
                              : of_tiles[cells->tile[index]];
}
