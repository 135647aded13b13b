/* A world as the compositors see it: layers, in each of which a cell may have one sprite.
 *
 * Layers are drawn one after another, each row by row from the north and left to right. Rivers have a layer
 * of their own, so the trees of the next row never break them. */
#pragma once

#include <hexworld/painter.h>

#include "art/art.h"
#include "backend/sprite_grid.h"
#include "draw/sprites/lesser_marks.h"
#include "hex/block_table.h"

enum {
    LABEL_MOST_DIGITS = 9, /* For HW_MAX_COORD. */
    SCENE_MOST_LAYERS = 4 + PLACE_LAYER_COUNT + 2 * LABEL_MOST_DIGITS,
    SHADE_COUNT = 32,
    FOG_VARIANTS = 4
};

typedef enum layer_kind {
    LAYER_TILES,
    LAYER_SHADES, /* Flat colours that show a plane. */
    LAYER_RIVERS,
    LAYER_PLACES,
    LAYER_ROUTE,
    LAYER_TOKENS,
    LAYER_COL_DIGIT,
    LAYER_ROW_DIGIT
} layer_kind;

typedef struct scene_layer {
    layer_kind kind;
    int digit_value; /* Of a digit's place: 1, 10, 100 and so on. */
    place_layer places;
    uint16_t sprites[UINT8_MAX + 1]; /* By what the kind reads from a cell; unused for tiles. */
} scene_layer;

typedef struct scene {
    const hw_world *world;
    const hw_art *art;
    layout layout;
    hw_view view;
    bool endless;
    int top_px;
    uint64_t variant_salt;
    block_table route; /* By cell, a byte with the edges that the route crosses. */
    shown_world shown;
    place_layers places;
    mark_cache *lesser; /* NULL if the world lists all its places. */
    int places_from;    /* Added to the number of a place's sprite, gives that in the atlas. */
    int fog_from;       /* The first sprite of fog; 0 but in a players' world. */
    atlas sprites;
    scene_layer layers[SCENE_MOST_LAYERS];
    int layer_count;
} scene;

/* On a route's cells, beside their edges, so that a route of one cell shows. */
#define ROUTE_HERE 0x40

/* Borrows the world and the art. On failure `out` still needs scene_free. `is_still` promises that the world
 * will not change. */
hw_status scene_build(const hw_world *world, const hw_art *art, const hw_draw_options *options, bool is_still,
                      scene *out, hw_error *error);
void scene_free(scene *view);

/* Exchanges the layers and sprites of two scenes of one world, and touches nothing else. */
void scene_swap_sprites(scene *one, scene *other);

/* Each has those before it. */
typedef enum scene_detail {
    DETAIL_GROUND, /* With rivers, realms and the route. */
    DETAIL_ROADS,
    DETAIL_ALL
} scene_detail;

/* A scene with some of its world's cells: those to be drawn, and a ring more if it shows borders. */
typedef struct scene_part {
    const scene *view;
    cell_window cells;
    lesser_marks marks;
    scene_detail detail;
} scene_part;

/* Reads what is needed to draw the cells of `region` in so much detail. `out` needs scene_part_close, after a
 * failure too. */
hw_status scene_part_open(const scene *view, hw_region region, scene_detail detail, scene_part *out,
                          hw_error *error);
void scene_part_close(scene_part *part);

/* A layer's stamps for `count` cells of a row. The row and the columns may lie beyond the world. */
void scene_stamps(const scene_part *part, int layer, int row, int first_col, int count, stamp *stamps);

/* The cells whose sprites may reach into `rect`; it may have no rows or no columns. */
hw_region scene_cells_near(const scene *view, hw_rect rect);

/* The scene for a backend, which borrows it. */
sprite_grid scene_sprite_grid(const scene_part *part);

/* The corner of a cell's sprite, before it is lifted. */
static inline int scene_x(const scene *view, int row, int col)
{
    return layout_x(&view->layout, row, col);
}

static inline int scene_y(const scene *view, int row)
{
    return view->top_px + row * view->layout.row_step_y;
}
