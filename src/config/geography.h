/* The user's own geography, as a generator gets it: a heightmap, a saved world's heights or a sketch. */
#pragma once

#include <hexworld/config.h>

typedef enum geography_kind {
    GEOGRAPHY_ELEVATION,
    GEOGRAPHY_SKETCH
} geography_kind;

/* A sketch's value is an hw_sketch_class times SKETCH_UNIT, or lies between two where it was drawn in greys.
 */
enum {
    SKETCH_UNIT = 4096,
    SKETCH_COAST = 3 * SKETCH_UNIT / 2,
    SKETCH_HIGHEST = 4 * SKETCH_UNIT
};

#define GEOGRAPHY_MAX_SIDE 65536
#define GEOGRAPHY_MAX_PIXELS (INT64_C(1) << 28)

typedef struct geography {
    geography_kind kind;
    int width, height;
    const uint16_t *values; /* Row after row, from the north-west. Heights span 16 bits at any depth. */
    const uint8_t *is_lake; /* For each value, if `is_cells`; otherwise NULL. */
    int sea_below;          /* Values below it are sea; -1 where sea_level or land_percent is to decide. */
    int own_sea_below;      /* The same by the picture alone. */
    int step;               /* The least difference between heights, 1 to 257: the size of its terraces. */
    bool is_cells;          /* It is a saved world, whose odd rows are shifted half a cell east. */
    bool is_sea_doubtful;   /* Nothing has said where the sea is, and the picture has next to none. */
    bool is_exported;       /* It is a heightmap.png, whose pixels lie over the hexes' true places. */
    int margin_x, margin_y; /* Of sea floor, on each side of the map in a square heightmap.png. */
} geography;

/* The geography of a config that config_resolve made, or NULL if it has none. hw_world_generate loads it
 * before a generator starts. A world read from a map.json has only the path, and so gives NULL too. */
const geography *config_geography(const hw_config *config);
