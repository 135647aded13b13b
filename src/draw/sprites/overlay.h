/* Draws the sprites that lie over tiles, to suit any art: rivers, roads, borders, routes, dice tokens and
 * coordinates.
 *
 * Each function paints onto a canvas of the layout's tile size, and leaves its other pixels alone. */
#pragma once

#include <hexworld/painter.h>

#include "art/art.h"

/* Sizes are in pixels of art whose cells are this far apart, and grow with other art. */
enum {
    STOCK_STEP_PX = 23
};

typedef struct canvas {
    colour *pixels;
    layout layout;
    int centre_x, centre_y; /* Of the cell's face, on the corner between four pixels. */
} canvas;

static inline canvas canvas_for(const hw_art *art, layout spacing, colour *pixels)
{
    return (canvas){.pixels = pixels,
                    .layout = spacing,
                    .centre_x = art->face_x,
                    .centre_y = art->face_top + art->face_h / 2};
}

/* `mark` is a cell of the river plane. */
void overlay_river(const canvas *target, uint8_t mark);

/* `edges` has a bit for each hw_direction that the route crosses; with fewer than two, it ends here. */
void overlay_route(const canvas *target, uint8_t edges);

typedef enum way_style {
    WAY_ROAD,
    WAY_MAIN_ROAD,
    WAY_SEA_ROUTE,
    WAY_BRIDGE /* Over the middle of a road with these edges. */
} way_style;
void overlay_way(const canvas *target, uint8_t edges, way_style style);

void overlay_border(const canvas *target, uint8_t edges, colour ink);

/* Turns the tile on the canvas into fog of the same outline. */
void overlay_fog(const canvas *target, int variant);

/* A dice token for 2 to 12, with its pips; or the number alone, where such tokens would cover each other. */
void overlay_token(const canvas *target, int number);

/* The number alone, high in the cell, which leaves room for a label of two lines. */
void overlay_small_token(const canvas *target, int number);

/* One digit of a label: the one at `place`, from the left, of `places`. `line` is 0 for a label of one line,
 * and -1 or 1 for the upper or lower of two. A label keeps clear of a token if there is `with_token`. */
typedef struct label_digit {
    int digit, place, places, line;
    bool with_token;
} label_digit;
void overlay_digit(const canvas *target, label_digit label);

/* Whether tokens and labels, whichever are asked for, keep clear of those of the next cells. */
bool overlay_marks_fit(layout spacing, bool tokens, bool labels);

/* Whether a label of this many digits fits on one line of a cell. */
bool overlay_label_fits(layout spacing, int places);
