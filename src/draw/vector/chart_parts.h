/* What the files that draw a chart share. */
#pragma once

#include "draw/vector/chart.h"
#include "draw/vector/figure.h"

#define CHART_INK RGB(0x2e2620)

#define LABEL_MIDDLE 0.345 /* Above the centre of its hex. */

/* One drawing of a chart. */
typedef struct chart_view {
    const chart *map;
    sheet *page;
    area visible;
    hw_region cells; /* Those that may show, with a ring beyond the map. */
    double hex_pt;
    bool is_sketch;
} chart_view;

chart_view chart_view_of(const chart *map, sheet *page, bool as_sketch);

/* Adds a cell's part to the path. False if it has none. */
typedef bool cell_tracer(const chart_view *view, hw_offset at, int which);

/* Traces each cell of the view, and paints the path. */
void chart_paint(const chart_view *view, cell_tracer *trace, int which, paint how);

static inline const chart_cell *chart_at(const chart *map, hw_offset at)
{
    static const chart_cell outside;
    const bool is_inside = at.row >= 0 && at.row < map->rows && at.col >= 0 && at.col < map->cols;
    return is_inside ? &map->cells[at.row * map->cols + at.col] : &outside;
}

static inline bool is_building(const hw_place *place)
{
    return place->type == HW_PLACE_TOWN || place->type == HW_PLACE_SITE;
}

static inline bool has_symbol(const hw_place *place)
{
    return place->type != HW_PLACE_REALM && place->type != HW_PLACE_LANDMARK;
}

/* The same for a point in every crop and on every page. Points are at least a quarter of a hex apart. */
uint32_t chart_hash(const chart *map, hw_point at);

/* `at`, moved by up to `reach` along each axis. */
hw_point chart_wander(const chart *map, hw_point at, double reach);

/* A width in hexes, but no thinner than `least_pt`. */
static inline double chart_width(double hex_pt, double width, double least_pt)
{
    return width * hex_pt > least_pt ? width : least_pt / hex_pt;
}

colour chart_ground_colour(const chart *map, int terrain, bool with_symbols);

/* Labels and dice numbers, if the hexes are large enough. */
void chart_draw_cell_text(const chart_view *view);

void chart_draw_ground(const chart_view *view);
void chart_draw_outline(const chart_view *view);
void chart_draw_rivers(const chart_view *view);
void chart_draw_borders(const chart_view *view);
void chart_draw_roads(const chart_view *view);
void chart_draw_symbols(const chart_view *view);
void chart_draw_names(const chart_view *view);

/* In ink, a name cannot be read over the symbols of the terrain. */
void chart_clear_under_names(const chart_view *view);

hw_status chart_list_marks(chart *map, hw_error *error);

typedef enum line_kind {
    LINE_STREAM,
    LINE_RIVER,
    LINE_GREAT_RIVER,
    LINE_ROAD,
    LINE_MAIN_ROAD,
    LINE_SEA_ROUTE,
    LINE_BORDER
} line_kind;

/* A line is painted twice: its casing, then its core. */
typedef struct line_look {
    paint casing, core;
} line_look;

line_look chart_line_look(line_kind kind, bool in_ink, double hex_pt);

line_kind chart_road_kind(const chart_cell *one, const chart_cell *other);

/* `shade` is a realm's `colour`. */
colour chart_realm_colour(int shade);

/* Adds the words for a term, such as the name of a terrain or the kind of a place. */
void chart_legend_add(legend *key, icon_function *draw, size_t which, const char *term);

/* `draw` is given a line_kind, or the index of a mark. */
void chart_legend_add_lines(const chart *map, legend *key, icon_function *draw);
void chart_legend_add_places(const chart *map, legend *key, icon_function *draw, bool with_resources);

/* A short wave of a line, for a legend. */
void chart_draw_sample(sheet *page, line_look look, double scale);
