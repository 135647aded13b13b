/* Draws fog as pale hexes that players can write in. */
#include "draw/vector/chart_fog.h"

#include "world/fog.h"

#define FOG_LINE RGB(0xbdbab3)
#define FOG_LINE_WIDTH 0.014
#define THINNEST_FOG_LINE_PT 0.15

bool chart_has_fog(const chart *map, hw_offset at)
{
    const hw_offset cell = {map->first.row + at.row, map->first.col + at.col};
    return hw_world_is_for_players(map->world) && region_has(map->options.region, cell) &&
           chart_at(map, at)->level == LEVEL_OUTSIDE && fog_may_cover(map->world, cell) &&
           !hw_world_is_explored(map->world, cell);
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

void chart_draw_fog(const chart_view *view)
{
    if (!hw_world_is_for_players(view->map->world)) {
        return;
    }
    const colour mist = view->map->options.in_ink ? WHITE : FOG_COLOUR;
    const double width = chart_width(view->hex_pt, FOG_LINE_WIDTH, THINNEST_FOG_LINE_PT);
    chart_paint(view, trace_fog, 0,
                (paint){.fill = mist, .stroke = view->is_sketch ? mist : FOG_LINE, .width = width});
}
