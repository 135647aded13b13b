/* The fields of a map.json, gathered in whatever order the file has them. */
#pragma once

#include <stdio.h>

#include "codec/json_copy.h"
#include "os/runtime.h"
#include "store/json/additions.h"
#include "store/json/crop.h"
#include "world/world.h"

typedef enum field_id {
    FIELD_FORMAT_VERSION,
    FIELD_GENERATOR_VERSION,
    FIELD_SEA_ELEVATION,
    FIELD_SEED,
    FIELD_ROWS,
    FIELD_COLS,
    FIELD_TILE_WIDTH,
    FIELD_TILE_HEIGHT,
    FIELD_STEP_X,
    FIELD_ROW_OFF_X,
    FIELD_ROW_STEP_Y,

    FIELD_TILES, /* The first plane; those before it are single numbers. */
    FIELD_DY,
    FIELD_NUMBERS,
    FIELD_ELEVATION,

    FIELD_RIVERS,
    FIELD_RIVER_WIDTHS,
    FIELD_CONFIG,
    FIELD_COUNT
} field_id;

/* Grows as its cells arrive, so that no claim of the file decides an allocation. */
typedef struct read_plane {
    void *cells;
    size_t count, capacity;
    int rows, cols;
} read_plane;

/* The map's width may not be known yet, so a river's cell is its row times this, plus its column. */
#define RIVER_ROW_STRIDE HW_MAX_SIDE

/* Starts as all zeros but for its first two members. */
typedef struct map_fields {
    hw_config *config; /* Takes the members of `config`. */
    bool wants_cells;  /* Otherwise planes, rivers and other keys are passed over. */

    bool has[FIELD_COUNT];
    bool config_has[PARAMETER_COUNT];
    bool has_unknown_parameter, has_river_tiles;
    json_copy other_keys;
    map_additions *additions;
    map_crop crop;
    int zoom;
    int64_t numbers[FIELD_TILES];
    read_plane planes[FIELD_RIVERS - FIELD_TILES];
    river_set rivers;
    size_t width_count; /* The rivers that `river_widths` has reached, which may be more than rivers.count. */
} map_fields;

static inline read_plane *map_fields_plane(map_fields *fields, field_id id)
{
    return &fields->planes[id - FIELD_TILES];
}

const char *map_field_name(field_id id);

/* Checks each field by itself. The caller calls map_fields_free, whatever the result. */
hw_status map_fields_read(runtime *rt, FILE *stream, const char *path, map_fields *fields, hw_error *error);
void map_fields_free(map_fields *fields);
