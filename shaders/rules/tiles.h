/* The numbers of hw_tile, for the rules. */
#pragma once

#define NONE 0
#define DEEP_WATER 1
#define WATER 2
#define SHALLOW_WATER 3
#define SAND 4
#define DUNES 5
#define GRASS 6
#define WHEAT 7
#define FOREST 8
#define JUNGLE 9
#define TAIGA 10
#define SNOW 11
#define DIRT 12
#define CLAY 13
#define HILLS 14
#define MOUNTAINS 15
#define SWAMP 16
#define SWAMP_PADS 17
#define SWAMP_REEDS 18
