/* A chart's rivers, roads, sea routes and borders. */
#include <math.h>

#include "base/numbers.h"
#include "draw/vector/chart_parts.h"
#include "draw/vector/wall/theme.h"
#include "places/realm_traits.h"

#define RIVER_WANDER 0.12
#define MEANDER_REACH 0.24
#define MEANDER_MOST_RADIANS 0.85
#define ROAD_WANDER 0.08
#define ROAD_SHIFT ((hw_point){0.05, 0.13}) /* So that a road along a river lies beside it. */
#define MOUTH_REACH 0.56                    /* Of the way to the middle of the sea's hex. */
#define EXIT_REACH 0.75                     /* And of the way to a hex beyond the map. */
#define BAND_WIDTH 0.15
#define BAND_ALPHA 0x90

/* Widths and dashes are in hexes. `least_pt` keeps a line in sight on a small map. */
static const struct {
    double least_pt;
    struct line_style {
        uint32_t casing, core;
        double casing_width, core_width, dash, gap;
    } atlas, ink;
} lines[] = {
    [LINE_STREAM] = {0.22, {0xdcf0f5, 0x3f86b8, 0.095, 0.05, 0, 0}, {0xffffff, 0, 0.14, 0.05, 0, 0}},
    [LINE_RIVER] = {0.36, {0xdcf0f5, 0x3f86b8, 0.125, 0.08, 0, 0}, {0xffffff, 0, 0.17, 0.08, 0, 0}},
    [LINE_GREAT_RIVER] = {0.55, {0xdcf0f5, 0x3f86b8, 0.165, 0.12, 0, 0}, {0xffffff, 0, 0.2, 0.11, 0, 0}},
    [LINE_ROAD] = {0.3,
                   {0xfff6e0, 0x7a3b16, 0.09, 0.036, 0.085, 0.08},
                   {0xffffff, 0, 0.13, 0.036, 0.085, 0.08}},
    [LINE_MAIN_ROAD] = {0.5, {0x6a3212, 0xffe9b0, 0.1, 0.048, 0, 0}, {0, 0xffffff, 0.11, 0.055, 0, 0}},
    [LINE_SEA_ROUTE] = {0.4, {0, 0x1f4f78, 0, 0.05, 0, 0.125}, {0xffffff, 0, 0.14, 0.055, 0, 0.125}},
    [LINE_BORDER] = {0.5,
                     {0, 0x5a2238, 0, 0.055, 0, HEX_SIDE / 6},
                     {0xffffff, 0, 0.24, 0.13, 0, HEX_SIDE / 3}},
};

line_look chart_line_look(line_kind kind, bool in_ink, double hex_pt)
{
    const struct line_style *style = in_ink ? &lines[kind].ink : &lines[kind].atlas;
    const double growth = chart_width(hex_pt, style->core_width, lines[kind].least_pt) / style->core_width;
    line_look look = {.core = {.stroke = RGB(style->core),
                               .width = style->core_width * growth,
                               .dash = style->dash * growth,
                               .gap = style->gap * growth}};
    if (style->casing_width > 0) {
        look.casing = (paint){.stroke = RGB(style->casing), .width = style->casing_width * growth};
    }
    return look;
}

colour chart_realm_colour(int shade)
{
    return theme_realm_colour(theme_of(HW_STYLE_ATLAS), shade);
}

/* A line crosses an edge halfway between a hub in each cell. */
static hw_point river_hub(const chart *map, hw_offset at)
{
    return chart_wander(map, hex_centre(at), RIVER_WANDER);
}

static hw_point road_hub(const chart *map, hw_offset at)
{
    const hw_point shifted = point_plus(chart_wander(map, hex_centre(at), ROAD_WANDER), ROAD_SHIFT);
    return chart_at(map, at)->has_building ? hex_centre(at) : shifted;
}

static hw_point road_crossing(const chart *map, hw_offset at, int direction)
{
    const hw_offset beside = hex_beside(at, direction);
    const bool leaves_map = chart_at(map, beside)->level == LEVEL_OUTSIDE;
    return point_between(road_hub(map, at), road_hub(map, beside), leaves_map ? EXIT_REACH : 0.5);
}

/* A river crosses each edge at a slant of that edge's own, which makes it wind. */
typedef struct river_end {
    hw_point at, handle;
} river_end;

static river_end river_crossing(const chart *map, hw_offset at, int direction)
{
    const hw_offset beside = hex_beside(at, direction);
    const hw_point centre = hex_centre(at);
    const hw_point other = hex_centre(beside);
    if (chart_at(map, beside)->level != LEVEL_LAND) {
        return (river_end){point_between(centre, other, MOUTH_REACH),
                           point_between(centre, other, MEANDER_REACH)};
    }
    const hw_point crossing = point_between(river_hub(map, at), river_hub(map, beside), 0.5);
    const double chance = (double)chart_hash(map, point_between(centre, other, 0.5)) / UINT32_MAX;
    const double angle =
        atan2(centre.y - other.y, centre.x - other.x) + (2 * chance - 1) * MEANDER_MOST_RADIANS;
    return (river_end){
        crossing, point_plus(crossing, (hw_point){MEANDER_REACH * cos(angle), MEANDER_REACH * sin(angle)})};
}

/* Where a river leaves a cell: toward the lowest of its neighbours. */
static int find_outlet(const chart *map, hw_offset at, unsigned edges)
{
    int outlet = -1;
    int lowest = INT32_MAX;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const int elevation = chart_at(map, hex_beside(at, direction))->elevation;
        if ((edges >> direction & 1) != 0 && elevation < lowest) {
            outlet = direction;
            lowest = elevation;
        }
    }
    return outlet;
}

static bool trace_river(const chart_view *view, hw_offset at, int kind)
{
    const int marks = chart_at(view->map, at)->river;
    const unsigned edges = marks & RIVER_EDGE_MASK;
    if (edges == 0 || LINE_STREAM + (marks >> RIVER_WIDTH_SHIFT) != kind) {
        return false;
    }
    const int outlet = find_outlet(view->map, at, edges);
    const river_end to = river_crossing(view->map, at, outlet);
    const bool is_source = __builtin_popcount(edges) == 1;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        if ((edges >> direction & 1) != 0 && (direction != outlet || is_source)) {
            const hw_point hub = river_hub(view->map, at);
            const river_end from =
                is_source ? (river_end){hub, hub} : river_crossing(view->map, at, direction);
            sheet_move(view->page, from.at);
            sheet_bend(view->page, from.handle, point_between(from.handle, to.handle, 0.5));
            sheet_bend(view->page, to.handle, to.at);
        }
    }
    return true;
}

line_kind chart_road_kind(const chart_cell *one, const chart_cell *other)
{
    if (other->level == LEVEL_OUTSIDE) {
        other = one;
    }
    if (one->level != LEVEL_LAND || other->level != LEVEL_LAND) {
        return LINE_SEA_ROUTE;
    }
    return (one->road & other->road & HW_MAIN_ROAD) != 0 ? LINE_MAIN_ROAD : LINE_ROAD;
}

static bool trace_road(const chart_view *view, hw_offset at, int kind)
{
    const chart_cell *cell = chart_at(view->map, at);
    const unsigned all = cell->road & HW_ROAD_EDGES;
    unsigned edges = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT && all != 0; direction++) {
        const bool is_of_kind =
            (int)chart_road_kind(cell, chart_at(view->map, hex_beside(at, direction))) == kind;
        edges |= is_of_kind ? all & 1U << direction : 0;
    }
    const bool passes_through = __builtin_popcount(all) == 2 && edges == all && !cell->has_building;
    const int last = passes_through ? __builtin_ctz(edges) : -1;
    for (int direction = last + 1; direction < HW_DIRECTION_COUNT; direction++) {
        if ((edges >> direction & 1) != 0) {
            const hw_point hub = road_hub(view->map, at);
            sheet_move(view->page, road_crossing(view->map, at, direction));
            sheet_bend(view->page, hub, passes_through ? road_crossing(view->map, at, last) : hub);
        }
    }
    return edges != 0;
}

static void draw_lines(const chart_view *view, cell_tracer *trace, line_kind first, line_kind last)
{
    for (int is_core = 0; is_core < 2; is_core++) {
        for (line_kind kind = first; kind <= last; kind++) {
            const line_look look = chart_line_look(kind, view->map->options.in_ink, view->hex_pt);
            chart_paint(view, trace, (int)kind, is_core ? look.core : look.casing);
        }
    }
}

void chart_draw_rivers(const chart_view *view)
{
    draw_lines(view, trace_river, LINE_STREAM, LINE_GREAT_RIVER);
}

void chart_draw_roads(const chart_view *view)
{
    draw_lines(view, trace_road, LINE_SEA_ROUTE, LINE_SEA_ROUTE);
    draw_lines(view, trace_road, LINE_ROAD, LINE_ROAD);
    draw_lines(view, trace_road, LINE_MAIN_ROAD, LINE_MAIN_ROAD);
}

static bool is_border(const chart *map, hw_offset at, int direction)
{
    const chart_cell *beside = chart_at(map, hex_beside(at, direction));
    return beside->level == LEVEL_LAND && beside->realm != chart_at(map, at)->realm;
}

static bool trace_border(const chart_view *view, hw_offset at, int unused)
{
    (void)unused;
    const int realm = chart_at(view->map, at)->realm;
    bool has_traced = false;
    for (int edge = 0; edge < HW_DIRECTION_COUNT && realm != 0; edge++) {
        if (is_border(view->map, at, edge) && chart_at(view->map, hex_beside(at, edge))->realm < realm) {
            trace_segment(view->page, hex_corner(hex_centre(at), edge, 1),
                          hex_corner(hex_centre(at), edge + 1, 1));
            has_traced = true;
        }
    }
    return has_traced;
}

/* Where the inner side of a band meets a corner: toward the centre if the border turns round the cell, and
 * otherwise along the cell's other edge. */
static hw_point band_corner(hw_point centre, int corner, bool turns_in, int other_corner, double width)
{
    const hw_point toward = turns_in ? centre : hex_corner(centre, other_corner, 1);
    return point_between(hex_corner(centre, corner, 1), toward, 2 * width);
}

/* The band of a realm's colour inside its border. `shade` is its `colour`. */
static bool trace_band(const chart_view *view, hw_offset at, int shade)
{
    const chart *map = view->map;
    const int realm = chart_at(map, at)->realm;
    if (realm == 0 || (int)realm_colour(map->world, (size_t)realm - 1) != shade) {
        return false;
    }
    const hw_point centre = hex_centre(at);
    const double width = BAND_WIDTH;
    bool has_traced = false;
    for (int edge = HW_DIRECTION_COUNT; edge < 2 * HW_DIRECTION_COUNT; edge++) {
        if (is_border(map, at, edge)) {
            trace_segment(view->page, hex_corner(centre, edge, 1), hex_corner(centre, edge + 1, 1));
            sheet_line(view->page,
                       band_corner(centre, edge + 1, is_border(map, at, edge + 1), edge + 2, width));
            sheet_line(view->page, band_corner(centre, edge, is_border(map, at, edge - 1), edge - 1, width));
            sheet_close_path(view->page);
            has_traced = true;
        }
    }
    return has_traced;
}

void chart_draw_borders(const chart_view *view)
{
    const bool in_ink = view->map->options.in_ink;
    for (int shade = 0; shade < HW_REALM_COLOURS && !in_ink; shade++) {
        colour ink = chart_realm_colour(shade);
        ink.a = BAND_ALPHA;
        chart_paint(view, trace_band, shade, (paint){.fill = ink});
    }
    draw_lines(view, trace_border, LINE_BORDER, LINE_BORDER);
}
