/* The inside of an hw_art, and where its tiles go in a picture. */
#pragma once

#include <hexworld/art.h>

#include "art/image.h"
#include "art/place_art.h"
#include "base/hash.h"
#include "world/terrain.h"

enum {
    SCENE_HEADROOM_PX = 28 /* In a picture, above the highest lift. */
};

struct hw_art {
    layout layout; /* The size of its tiles, and the spacing that their outline suggests. */
    int face_top;  /* The first row of a tile's top face, the hexagon that things stand on. */
    int face_x;    /* Its middle, on the line between two columns. */
    int face_h;    /* Its height from point to point. */
    int first_sprite[TERRAIN_MAX_TYPES];  /* By a terrain type's code. */
    int variant_count[TERRAIN_MAX_TYPES]; /* 0 for HW_TILE_NONE, and for own types until art_with_terrain. */
    int sprite_count;
    bool is_built_in;
    int slack_px;     /* By which rows overlap to cover slopes, if the outline gave the spacing; else 0. */
    char *folder;     /* That it was loaded from, or NULL. */
    colour *pixels;   /* Sprite after sprite, each tile_w by tile_h. */
    place_art places; /* The user's own only. */
};

static inline const colour *art_sprite(const hw_art *art, int sprite)
{
    return art->pixels + (size_t)sprite * (size_t)art->layout.tile_w * (size_t)art->layout.tile_h;
}

/* The sprite of a cell that is not HW_TILE_NONE. `salt` is the seed's hash_salt for HASH_VARIANT. */
static inline int art_choose_sprite(const hw_art *art, uint64_t salt, cell_id cell, unsigned tile)
{
    return art->first_sprite[tile] + (int)hash_below(hash_at(salt, cell), (uint32_t)art->variant_count[tile]);
}

/* The code that a cell is drawn with: its terrain type's, or its tile if the art lacks that type. */
static inline unsigned art_code_at(const hw_art *art, const hw_world *world, const cell_window *cells,
                                   size_t index)
{
    const int code = window_terrain(world, cells, index);
    return code < HW_TILE_COUNT || art->variant_count[code] > 0 ? (unsigned)code : cells->tile[index];
}

/* The left edge of a cell's sprite. */
static inline int layout_x(const layout *at, int row, int col)
{
    return col * at->step_x + (row & 1) * at->row_off_x;
}

/* The layout in which `art` draws `world`: the world's own if it was made for tiles of this size, else the
 * art's; and over either, each layout parameter that the user chose. */
layout layout_fit(const hw_world *world, const hw_art *art);
