/* Draws any rectangle of a world's picture on demand, without ever holding the whole of it.
 *
 * A painter borrows its engine, world and art, which must outlive it. Drawing counts as a use of the engine;
 * the other calls only read the world. Edits to the world show in the next drawing. */
#ifndef HEXWORLD_PAINTER_H
#define HEXWORLD_PAINTER_H

#include <hexworld/art.h>
#include <hexworld/world.h>

typedef struct hw_painter hw_painter;

typedef enum hw_view {
    HW_VIEW_TILES = 0,
    HW_VIEW_HEIGHT = 1,
    HW_VIEW_TEMPERATURE = 2,
    HW_VIEW_HUMIDITY = 3,
    HW_VIEW_RIVERS = 4,
    HW_VIEW_RELIEF = 5, /* As relief.png. It is flat, and of places shows only names. */
    HW_VIEW_REALMS = 6  /* The same, with realms tinted and outlined. */
} hw_view;

#define HW_MAX_SCALE 32
#define HW_MAX_SHRINK 26

/* What pictures and exports can leave out of a world's places. A hidden place has no name either, and but for
 * a town no track. With anything hidden they have no seed and no notes. The outputs `json`, `world` and `key`
 * keep all. */
typedef enum hw_hidden {
    HW_HIDE_NAMES = 1 << 0,
    HW_HIDE_TOWNS = 1 << 1,
    HW_HIDE_SITES = 1 << 2,
    HW_HIDE_LANDMARKS = 1 << 3,
    HW_HIDE_RESOURCES = 1 << 4,
    HW_HIDE_STARTS = 1 << 5,
    HW_HIDE_REALMS = 1 << 6,
    HW_HIDE_ROADS = 1 << 7, /* With bridges and sea routes. */
    HW_HIDE_PLACES = (1 << 8) - 1
} hw_hidden;

/* All zeros draws map.png. */
typedef struct hw_draw_options {
    hw_region region; /* Crops the picture to that of a map of these cells. */
    int scale;        /* Enlarges with crisp pixels; 0 is 1. */
    bool numbers;     /* Dice tokens. */
    bool coords;      /* Each cell's column and row. */
    bool endless;     /* A wrapped world repeats to the east and the west. */
    hw_view view;
    const hw_offset *route; /* A line through these cells; only read during the call that takes it. */
    size_t route_length;
    uint32_t hidden; /* Any hw_hidden values, joined with `|`. */
} hw_draw_options;

typedef struct hw_rect {
    int32_t x, y, width, height;
} hw_rect;

/* Where cells lie in the picture, in its pixels. */
typedef struct hw_picture_info {
    int32_t width, height;
    int32_t step_x, step_y; /* From one cell to the next in its row, and from one row to the next. */
    int32_t tile_w, tile_h; /* A sprite, which holds its cell's face and all that stands on it. */
    int32_t face_w, face_h; /* The hexagon that is a cell's top. */
    int32_t period_x;       /* The width after which a wrapped world repeats; 0 if it does not wrap. */
} hw_picture_info;

/* `options` may be NULL. The caller frees `*out` with hw_painter_free, which takes NULL. */
HW_API hw_status hw_painter_create(hw_engine *engine, const hw_world *world, const hw_art *art,
                                   const hw_draw_options *options, hw_painter **out, hw_error *error);
HW_API void hw_painter_free(hw_painter *painter);

HW_API hw_picture_info hw_painter_describe(const hw_painter *painter);

/* Draws `rect` of the picture, halved `shrink` times and filtered, as 8-bit RGBA that is not premultiplied,
 * with rows `stride` bytes apart. `rect` is in the halved picture's pixels, and may reach beyond it. Far
 * out, the time follows the cells covered, not the pixels of the full picture; and a large sparse world is
 * drawn zoomed out, in a time that follows `rect`. */
HW_API hw_status hw_painter_draw(hw_painter *painter, hw_rect rect, int shrink, uint8_t *rgba, size_t stride,
                                 hw_error *error);

/* Finds the cell whose ground shows at a pixel, allowing for `dy`. False if there is none. */
HW_API bool hw_painter_cell_at(const hw_painter *painter, int32_t x, int32_t y, hw_offset *out);

/* The pixel at the middle of a cell's face, allowing for `dy`. False if there is no such cell. */
HW_API bool hw_painter_cell_centre(const hw_painter *painter, hw_offset cell, int32_t *x, int32_t *y);

#endif
