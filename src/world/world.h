/* The inside of an hw_world. world/cells.h reads its cells. */
#pragma once

#include <stdatomic.h>

#include <hexworld/hextille.h>
#include <hexworld/world.h>

#include "config/settings.h"
#include "world/edit/log.h"
#include "world/features.h"
#include "world/flat.h"
#include "world/planes.h"
#include "world/terrain_types.h"
#include "world/window.h"

/* In generated worlds; a world that was read has its own. */
#define SEA_ELEVATION 16384

/* A cell of the river plane: a bit for each hw_direction that a river crosses, and above them its width. */
enum {
    RIVER_EDGE_MASK = 0x3f,
    RIVER_WIDTH_SHIFT = 6,
    RIVER_WIDTH_COUNT = 3
};

/* How cells are spaced in the picture, in pixels. */
typedef struct layout {
    int tile_w, tile_h, step_x, row_off_x, row_step_y;
} layout;

/* Where a crop came from. */
typedef struct crop_origin {
    hw_offset
        first; /* Its first cell, in the whole world. If that row is odd, the crop has an empty one above. */
    grid whole;
} crop_origin;

/* A cell of a way that leads only to places that can be hidden. */
typedef struct track_cell {
    cell_id cell;
    uint8_t bits; /* Those of the road plane that go with the places. */
    uint8_t type; /* In a crop's list: their hw_place_type. */
} track_cell;

typedef struct track_list {
    track_cell *cells;
    size_t count;
} track_list;

/* The head of something that was worked out from a world, and is good until that changes. */
typedef struct world_memo {
    void (*destroy)(struct world_memo *self);
} world_memo;

enum {
    WORLD_MEMOS = 8
};

/* The world owns every pointer here, and frees it with free(). */
struct hw_world {
    hw_config config;
    grid grid;
    layout layout; /* What it was last drawn with; layout_fit has the last word. */
    int generator_version;
    int sea_elevation;
    hw_file_format format;
    bool has_elevation, has_climate;
    bool is_imported;       /* Its cells first came from a map.json or arrays, and not from its settings. */
    bool follows_settings;  /* This release generated it, and only `edits` has changed its cells or places. */
    bool had_river_tiles;   /* Its map.json had hexmap's, which are not written back. */
    bool is_partial;        /* Only some rows were read. */
    bool has_stored_config; /* It came from a map.json with a `config`. */
    bool is_board;          /* Its map.json has hexmap's fields and no version. */
    bool has_unread_parts;  /* Its file had parts that were not read, and so cannot be saved. */

    bool is_crop;
    crop_origin origin;
    int zoom;      /* Doublings from the world that was first made or read; negative for halvings. */
    grid unzoomed; /* The whole of that one, or all zeros if this was never zoomed. */
    int unzoomed_lake_distance; /* Its `lake_min_coast_dist`. */
    track_list tracks;          /* Of a crop, as they were in the whole. No file keeps them. */

    /* The one block of a world from world_create, where a cell's index is its cell_id. It is for the code
     * that builds such a world; `river` follows from `rivers`, through world_mark_rivers. */
    cell_window cells;
    struct block_cache *cache; /* In its place, if the world has a source. */

    char *other_json;              /* Further members for its map.json, each after a comma; or NULL. */
    char *other_planes_json;       /* Likewise, members of its `planes` that were not understood. */
    bool was_in_json[PLANE_COUNT]; /* Its map.json had the plane under `planes`, and so will again. */
    river_set rivers;
    feature_set features[FEATURE_KIND_COUNT]; /* That of rivers stays empty. */
    terrain_set own_terrain;
    int laid_types;                      /* So many of those are in its cells before the terrain rule runs. */
    struct leg_memo *legs;               /* Or NULL. */
    world_memo *districts;               /* Those that were made, whatever changes; or NULL. */
    const hw_world *unlisted;            /* If this is a copy that lists lesser places too, the original. */
    const struct world_recipes *recipes; /* Static. NULL for today's methods. */
    _Atomic(world_memo *) memos[WORLD_MEMOS]; /* Each may be NULL. A reader takes one out while it uses it. */
    uint64_t change_count;                    /* Of calls to world_will_change. */
    edit_log edits;
    hw_hextille *hextille; /* Reads the planes in place. Freed with hextille_destroy. */
};

/* Bytes a cell that the planes of a generated world take. */
#define WORLD_BYTES_PER_CELL 8

/* A world of the size, shape and layout in `config`, which config_resolve made, with every plane zero and no
 * optional one. Planes cost no memory until they are touched. */
hw_status world_create(const hw_config *config, hw_world **out, hw_error *error);

/* The same with a cache, which it owns even after a failure; or with NULL. */
hw_status world_create_with(const hw_config *config, struct block_cache *cache, hw_world **out,
                            hw_error *error);

/* Makes `shell` a copy that borrows all of a world but its features and memos, of which it has none. */
void world_copy_shell(const hw_world *world, hw_world *shell);

void world_drop_memos(hw_world *world);

static inline const hw_world *world_original(const hw_world *world)
{
    return world->unlisted != NULL ? world->unlisted : world;
}

/* The grid of the world that this is a crop of, or else its own. */
static inline const grid *world_whole_grid(const hw_world *world)
{
    return world->is_crop ? &world->origin.whole : &world->grid;
}

/* Where a cell is in that grid. Labels and the choice of art follow this, so a crop looks like the whole. */
static inline hw_offset world_whole_offset(const hw_world *world, hw_offset at)
{
    return (hw_offset){at.row + (world->origin.first.row & ~1), at.col + world->origin.first.col};
}

static inline cell_id world_whole_index(const hw_world *world, int row, int col)
{
    const hw_offset at = world_whole_offset(world, (hw_offset){row, col});
    return grid_index(world_whole_grid(world), at.row, at.col);
}

/* Makes the hextille of a world that has none, from its grid. world_create does this. */
hw_status world_share_planes(hw_world *world, hw_error *error);

/* Sets the river plane, which must be zero, from the rivers. It reads which cells are water, and their
 * elevation. Steps between cells that are not neighbours are passed over. */
void world_mark_rivers(hw_world *world);

/* Adds the marks of the rivers with those indexes, which ascend; with NULL, of the first `count`. */
void world_mark_some_rivers(hw_world *world, const uint64_t *indexes, size_t count);

/* Checks that `region` lies in the world, and turns the all-zero one into the whole. */
hw_status world_resolve_region(const grid *g, hw_region region, hw_region *out, hw_error *error);
