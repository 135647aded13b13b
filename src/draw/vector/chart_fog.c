/* Draws fog as pale hexes that players can write in. */
#include "draw/vector/chart_fog.h"

#include "world/fog.h"

#define FOG_LINE RGB(0xbdbab3)
#define FOG_LINE_WIDTH 0.014
#define THINNEST_FOG_LINE_PT 0.15

bool chart_has_fog(const chart *map, hw_offset at)
{
    const hw_offset cell = {map->first.row + at.row, map->first.col + at.col};
    return region_has(map->options.region, cell) && chart_at(map, at)->level == LEVEL_OUTSIDE &&
           fog_covers(map->world, cell);
}

static bool trace_fog(const chart_view *view, hw_offset at, int unused)
{
    (void)unused;
    if (!chart_has_fog(view->map, at)) {
        return false;
    }
    trace_hex(view->page, hex_centre(at), 1);
    return true;
}

/* These join up with those of the next hexes. */
static bool trace_hatching(const chart_view *view, hw_offset at, int unused)
{
    (void)unused;
    if (!chart_has_fog(view->map, at)) {
        return false;
    }
    const hw_point centre = hex_centre(at);
    for (int edge = 0; edge < HW_DIRECTION_COUNT; edge += HW_DIRECTION_COUNT / 2) {
        trace_segment(view->page, point_between(centre, hex_centre(hex_beside(at, edge)), 0.5),
                      point_between(centre, hex_centre(hex_beside(at, edge + 2)), 0.5));
    }
    return true;
}

void chart_draw_fog(const chart_view *view)
{
    if (!hw_world_is_for_players(view->map->world)) {
        return;
    }
    const colour mist = view->map->options.in_ink ? WHITE : FOG_COLOUR;
    const double width = chart_width(view->hex_pt, FOG_LINE_WIDTH, THINNEST_FOG_LINE_PT);
    const bool has_lines = !view->is_sketch && !view->map->options.hides_grid;
    chart_paint(view, trace_fog, 0,
                (paint){.fill = mist, .stroke = has_lines ? FOG_LINE : mist, .width = width});
    if (view->map->options.in_ink) { /* Where known ground is white too. */
        chart_paint(view, trace_hatching, 0, (paint){.stroke = FOG_LINE, .width = width});
    }
}
