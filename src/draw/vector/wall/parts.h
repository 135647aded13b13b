/* What the files of a wall map share. Lengths are in hexes. */
#pragma once

#include "base/numbers.h"
#include "draw/vector/chart_parts.h"
#include "draw/vector/spots.h"
#include "draw/vector/wall/strands.h"
#include "draw/vector/wall/theme.h"
#include "draw/vector/wall/wall.h"

enum {
    WALL_MARGIN = 6 /* Cells around the chart's. It is even, to keep the stagger. */
};

typedef enum glyph_kind {
    GLYPH_MOUNTAIN,
    GLYPH_HILL,
    GLYPH_TREE,
    GLYPH_FIR,
    GLYPH_PALM,
    GLYPH_MARSH,
    GLYPH_DUNE,
    GLYPH_NONE
} glyph_kind;

typedef struct glyph {
    hw_point foot;
    double width;
    glyph_kind kind;
    uint32_t hash;
} glyph;

typedef struct curved_name {
    const char *text;
    text_arc arc;
    text_style style;
    bool needs_veil;
} curved_name;

typedef struct wall_picture {
    colour *pixels;
    int width, height;
    area place;
} wall_picture;

typedef enum wall_layer {
    LAYER_SEA,
    LAYER_SHALLOWS,
    LAYER_LAND,
    LAYER_TERRAINS, /* Labelled by code. */
    LAYER_WOODS,
    LAYER_REALMS, /* Labelled as in the plane. */
    LAYER_BORDERS,
    LAYER_RIVERS,
    LAYER_ROADS, /* Labelled by line_kind. */
    LAYER_BLANK,
    LAYER_FOG, /* The part of that which players have yet to explore. */
    LAYER_COUNT
} wall_layer;

typedef struct wall {
    chart *map;
    const theme *look;
    area frame;
    double pen;       /* What is a point on a page of A4, and grows with the paper. */
    double glyph_pen; /* The same for what must also suit a hex. */

    /* With the margin. Cells that the chart lacks are like the nearest that it has, so no line ends at them.
     */
    int rows, cols;
    chart_cell *cells;
    bool *is_wooded;

    strands layers[LAYER_COUNT];
    spots names_room;
    curved_name *names;
    size_t name_count, name_capacity;
    glyph *glyphs; /* From back to front. */
    size_t glyph_count, glyph_capacity;
    wall_picture shading, stains;
    hw_point compass;
    bool lacks_memory;
} wall;

#define COMPASS_PENS 27.0 /* Its radius. */

static inline int wall_count(const wall *w)
{
    return w->rows * w->cols;
}

static inline bool wall_has(const wall *w, hw_offset at)
{
    return at.row >= -WALL_MARGIN && at.row < w->rows - WALL_MARGIN && at.col >= -WALL_MARGIN &&
           at.col < w->cols - WALL_MARGIN;
}

/* Of the nearest cell that there is. */
static inline int wall_index(const wall *w, hw_offset at)
{
    return clamp_int(at.row + WALL_MARGIN, 0, w->rows - 1) * w->cols +
           clamp_int(at.col + WALL_MARGIN, 0, w->cols - 1);
}

static inline hw_offset wall_offset(const wall *w, int index)
{
    return (hw_offset){index / w->cols - WALL_MARGIN, index % w->cols - WALL_MARGIN};
}

/* The chart's cell that is nearest to one of the margin. */
static inline hw_offset wall_nearest_charted(const wall *w, hw_offset at)
{
    const chart *map = w->map;
    return (hw_offset){clamp_int(at.row, min_int(map->empty_rows, map->rows - 1), map->rows - 1),
                       clamp_int(at.col, 0, map->cols - 1)};
}

static inline int wall_beside(const wall *w, int index, int direction)
{
    return wall_index(w, hex_beside(wall_offset(w, index), direction));
}

/* Near enough: it takes the hexes for bricks. */
static inline int wall_index_at(const wall *w, hw_point at)
{
    const int row = (int)floor((at.y - HEX_SIDE) / HEX_ROW_PITCH + 0.5);
    return wall_index(w, (hw_offset){row, (int)floor(at.x - (row & 1) / 2.0)});
}

static inline const chart_cell *wall_cell_at(const wall *w, hw_point at)
{
    return &w->cells[wall_index_at(w, at)];
}

static inline bool is_known_land(const chart_cell *cell)
{
    return cell->level == LEVEL_LAND && !cell->is_blank;
}

static inline bool area_holds(area outer, area inner)
{
    return inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top &&
           inner.bottom <= outer.bottom;
}

static inline colour faded(colour ink, double share)
{
    ink.a = (uint8_t)(ink.a * share);
    return ink;
}

/* From 0 to 1, and smooth over `wavelength`. */
double wall_noise(hw_point at, double wavelength);

/* These make the parts, in this order. Each notes a lack of memory in the wall or in a layer. */
void wall_outline_regions(wall *w);
void wall_find_rivers(wall *w);
void wall_find_roads(wall *w);
void wall_fit_names(wall *w, sheet *ruler);
void wall_scatter_glyphs(wall *w);
void wall_stain(wall *w);
hw_status wall_shade(wall *w, hw_error *error);

/* Each finds an arc for a name in `style`, which it may make smaller, where nothing is. False if there is
 * none. */
bool wall_arc_on_region(wall *w, sheet *ruler, const chart_mark *mark, curved_name *name);
bool wall_arc_on_river(const wall *w, sheet *ruler, const chart_mark *mark, curved_name *name);

/* Takes the room of a name, and `padding` ems around it. */
void wall_take_arc(const wall *w, const curved_name *name, double padding);

glyph_kind glyph_of_tile(int tile);
void glyph_draw(sheet *page, const theme *look, const glyph *mark, double pen);

/* The symbol of a place at a scale, as place_symbol_draw has it. */
void wall_draw_symbol(sheet *page, const theme *look, const chart_mark *mark, hw_point centre, double scale);

colour wall_terrain_colour(const chart *map, int terrain);
line_look wall_line_look(const theme *look, line_kind kind, double pen);
