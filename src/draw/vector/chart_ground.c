/* A chart's ground: the depths of the sea, the coast, the land, and the edges and symbols of the hexes. */
#include "base/numbers.h"
#include "draw/vector/chart_fog.h"
#include "draw/vector/chart_parts.h"
#include "places/kinds.h"
#include "world/terrain.h"

#define SHORE_WANDER 0.055
#define INK_LIGHTENING 0.25 /* Of the greys that stand in for symbols on a sketch. */
#define INK_GRID RGB(0x8c8c8c)
#define INK_WOODS RGB(0xe2e2e2)
#define INK_MOUNTAINS RGB(0xb4b4b4)
#define FAINT ((colour){0x2e, 0x26, 0x20, 0x50})

enum {
    CALM_SHARE = 3 /* One hex of sea in this many has a wave. */
};

/* Bands along the coast, from the outermost. Half of each lies under the land. */
static const struct {
    double width;
    uint32_t colour, ink;
} ripples[] = {{0.66, 0xcbe6ee, 0x000000}, {0.644, 0, 0xffffff},       {0.38, 0xd8eef2, 0x000000},
               {0.356, 0, 0xffffff},       {0.17, 0xe6f5f5, 0x000000}, {0.138, 0, 0xffffff}};

static bool is_below(const chart *map, hw_offset at, int direction, int level)
{
    const int beside = chart_at(map, hex_beside(at, direction))->level;
    return beside != LEVEL_OUTSIDE && beside < level;
}

/* A level's edge is a spline whose control points are the corners, each moved a little. */
static hw_point shore_corner(const chart *map, hw_offset at, int corner)
{
    return chart_wander(map, hex_corner(hex_centre(at), corner, 1), SHORE_WANDER);
}

/* The spline passes a corner from the middle of one edge to the middle of the next. Where the level goes on
 * in a neighbour, each of the two has half of that bend. */
typedef struct bend {
    hw_point from, corner, middle, to;
} bend;

static bend bend_at(const chart *map, hw_offset at, int corner, bool shore_before, bool shore_after)
{
    const hw_point here = shore_corner(map, at, corner);
    const hw_point outward = chart_wander(map, hex_corner(hex_centre(at), corner, 2), SHORE_WANDER);
    const hw_point before = shore_before ? shore_corner(map, at, corner + HW_DIRECTION_COUNT - 1) : outward;
    const hw_point after = shore_after ? shore_corner(map, at, corner + 1) : outward;
    const hw_point from = point_between(here, before, 0.5);
    const hw_point to = point_between(here, after, 0.5);
    return (bend){from, here, point_between(here, point_between(from, to, 0.5), 0.5), to};
}

static void trace_step(sheet *page, bool starts, hw_point to)
{
    (starts ? sheet_move : sheet_line)(page, to);
}

/* The cell's share of a level: as an outline to fill, or only the parts that are shore. */
static bool trace_rounded(const chart_view *view, hw_offset at, int level, bool only_shore)
{
    sheet *page = view->page;
    unsigned shores = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        shores |= (unsigned)is_below(view->map, at, direction, level) << direction;
    }
    for (int corner = 0; corner < HW_DIRECTION_COUNT; corner++) {
        const bool before = shores >> (corner + HW_DIRECTION_COUNT - 1) % HW_DIRECTION_COUNT & 1;
        const bool after = shores >> corner & 1;
        const hw_point plain = hex_corner(hex_centre(at), corner, 1);
        if (!before && !only_shore) {
            trace_step(page, corner == 0, plain);
        }
        if (!before && !after) {
            continue;
        }

        const bend curve = bend_at(view->map, at, corner, before, after);
        const int other = before ? corner : corner + HW_DIRECTION_COUNT - 1;
        const bool is_whole =
            (before && after) || chart_at(view->map, hex_beside(at, other))->level == LEVEL_OUTSIDE;
        trace_step(page, only_shore ? !before || corner == 0 : before && corner == 0,
                   before || is_whole ? curve.from : curve.middle);
        if (is_whole) {
            sheet_bend(page, curve.corner, curve.to);
        } else if (after) {
            sheet_bend(page, point_between(curve.corner, curve.to, 0.5), curve.to);
        } else {
            sheet_bend(page, point_between(curve.from, curve.corner, 0.5), curve.middle);
        }
        if (!after && !only_shore) {
            sheet_line(page, plain);
        }
    }
    return shores != 0 || !only_shore;
}

static bool touches_level(const chart *map, hw_offset at, int lowest, int highest)
{
    bool touches = false;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const int level = chart_at(map, hex_beside(at, direction))->level;
        touches |= level >= lowest && level <= highest;
    }
    return touches;
}

/* A higher cell is traced only where its rounding may lay this level bare. */
static bool trace_level(const chart_view *view, hw_offset at, int level)
{
    const int own = chart_at(view->map, at)->level;
    const bool shows = own == level || (own > level && touches_level(view->map, at, LEVEL_DEEPS, own - 1));
    return shows && trace_rounded(view, at, level, false);
}

/* A box around each run of a row's cells. The boxes overlap, so they leave no seam. */
static bool trace_run(const chart_view *view, hw_offset at, int unused)
{
    (void)unused;
    if (at.col > view->cells.col && chart_at(view->map, hex_beside(at, HW_WEST))->level != LEVEL_OUTSIDE) {
        return false;
    }
    hw_offset end = at;
    while (chart_at(view->map, end)->level != LEVEL_OUTSIDE) {
        end.col++;
    }
    const hw_point from = hex_centre(at);
    if (end.col > at.col) {
        trace_area(view->page,
                   (area){from.x - 0.5, from.y - HEX_SIDE, hex_centre(end).x - 0.5, from.y + HEX_SIDE});
    }
    return end.col > at.col;
}

static bool trace_terrain(const chart_view *view, hw_offset at, int terrain)
{
    const chart_cell *cell = chart_at(view->map, at);
    return cell->terrain == terrain && trace_rounded(view, at, cell->level, false);
}

static bool trace_coast(const chart_view *view, hw_offset at, int unused)
{
    (void)unused;
    return chart_at(view->map, at)->level == LEVEL_LAND && trace_rounded(view, at, LEVEL_LAND, true);
}

/* Each edge between two hexes once, or with `outer` the edges of the map. */
static bool trace_edges(const chart_view *view, hw_offset at, int outer)
{
    if (chart_at(view->map, at)->level == LEVEL_OUTSIDE) {
        return false;
    }
    bool continues = false;
    bool has_traced = false;
    for (int edge = 0; edge < (outer ? HW_DIRECTION_COUNT : HW_DIRECTION_COUNT / 2); edge++) {
        const chart_cell *beside = chart_at(view->map, hex_beside(at, edge));
        const bool is_wanted = (beside->level == LEVEL_OUTSIDE) == outer && !beside->is_blank;
        if (is_wanted && !continues) {
            sheet_move(view->page, hex_corner(hex_centre(at), edge, 1));
        }
        if (is_wanted) {
            sheet_line(view->page, hex_corner(hex_centre(at), edge + 1, 1));
        }
        continues = is_wanted;
        has_traced |= is_wanted;
    }
    return has_traced;
}

static bool trace_surround(const chart_view *view, hw_offset at, int unused)
{
    (void)unused;
    if (chart_at(view->map, at)->level != LEVEL_OUTSIDE ||
        !touches_level(view->map, at, LEVEL_DEEPS, LEVEL_LAND)) {
        return false;
    }
    trace_hex(view->page, hex_centre(at), 1);
    return true;
}

static bool has_symbols(const chart_view *view)
{
    return !view->is_sketch;
}

colour chart_ground_colour(const chart *map, int terrain, bool with_symbols)
{
    const colour ground = map->looks[terrain].ground;
    if (!map->options.in_ink) {
        return ground;
    }
    const hw_tile base = world_terrain(map->world, terrain)->base;
    if (!with_symbols && !hw_tile_is_water(base)) {
        return colour_between(colour_to_grey(ground), WHITE, INK_LIGHTENING);
    }
    return base == HW_TILE_MOUNTAINS                        ? INK_MOUNTAINS
           : landmark_of_tile((int)base) == LANDMARK_FOREST ? INK_WOODS
                                                            : WHITE;
}

static paint ground_paint(const chart_view *view, int terrain)
{
    return (paint){.fill = chart_ground_colour(view->map, terrain, has_symbols(view))};
}

static void paint_terrains(const chart_view *view, bool is_land)
{
    for (int terrain = is_land ? HW_TILE_SAND : HW_TILE_COUNT; terrain < CHART_MOST_TERRAINS; terrain++) {
        if (view->map->has_terrain[terrain] &&
            hw_tile_is_land(world_terrain(view->map->world, terrain)->base) == is_land) {
            chart_paint(view, trace_terrain, terrain, ground_paint(view, terrain));
        }
    }
}

static void draw_sea_and_land(const chart_view *view)
{
    const bool in_ink = view->map->options.in_ink;
    if (!in_ink) {
        chart_paint(view, trace_run, 0, ground_paint(view, HW_TILE_DEEP_WATER));
        chart_paint(view, trace_level, LEVEL_SEA, ground_paint(view, HW_TILE_WATER));
        chart_paint(view, trace_level, LEVEL_SHALLOWS, ground_paint(view, HW_TILE_SHALLOW_WATER));
        paint_terrains(view, false);
    }
    for (size_t band = 0; band < COUNT_OF(ripples) && has_symbols(view); band++) {
        if (in_ink || ripples[band].colour != 0) {
            const colour ink = RGB(in_ink ? ripples[band].ink : ripples[band].colour);
            chart_paint(view, trace_coast, 0, (paint){.stroke = ink, .width = ripples[band].width});
        }
    }
    paint_terrains(view, true);
}

static void draw_symbol(const chart_view *view, hw_offset at)
{
    const chart *map = view->map;
    const chart_cell *cell = chart_at(map, at);
    const hw_point centre = hex_centre(at);
    const uint32_t hash = chart_hash(map, centre);
    if (map->options.art != NULL) {
        terrain_sprite_draw(view->page, centre, 1, map->options.art, cell->terrain, hash);
        return;
    }
    const bool is_plain_sea = hw_tile_is_water(cell->terrain);
    const bool is_calm =
        is_plain_sea && (touches_level(map, at, LEVEL_LAND, LEVEL_LAND) || hash_below(hash, CALM_SHARE) != 0);
    if (!is_calm && !cell->has_building) {
        terrain_symbol_draw(view->page, centre, map->looks[cell->terrain].symbol, hash, map->options.in_ink);
    }
}

void chart_draw_ground(const chart_view *view)
{
    const chart *map = view->map;
    const bool in_ink = map->options.in_ink;
    draw_sea_and_land(view);
    for (int row = view->cells.row; row < view->cells.row + view->cells.rows && has_symbols(view); row++) {
        for (int col = view->cells.col; col < view->cells.col + view->cells.cols; col++) {
            if (chart_at(map, (hw_offset){row, col})->level != LEVEL_OUTSIDE) {
                draw_symbol(view, (hw_offset){row, col});
            }
        }
    }

    if (in_ink && has_symbols(view) && map->options.art == NULL) {
        chart_clear_under_names(view);
    }
    if (!view->is_sketch && !map->options.hides_grid) {
        const paint edges = {.stroke = in_ink ? INK_GRID : FAINT,
                             .width = chart_width(view->hex_pt, in_ink ? 0.009 : 0.018, 0.2)};
        chart_paint(view, trace_edges, false, edges);
    }
    if (map->options.art == NULL) {
        const paint coast = {.stroke = in_ink ? BLACK : RGB(0x2f5f7f),
                             .width = chart_width(view->hex_pt, in_ink ? 0.05 : 0.036, 0.3)};
        chart_paint(view, trace_coast, 0, coast);
    }
}

/* The sea, ripples and rivers run a little past the map, and are covered. */
void chart_draw_outline(const chart_view *view)
{
    const colour ink = view->map->options.in_ink ? BLACK : CHART_INK;
    chart_paint(view, trace_surround, 0, (paint){.fill = view->map->options.backdrop});
    chart_draw_fog(view);
    chart_paint(view, trace_edges, true,
                (paint){.stroke = ink, .width = chart_width(view->hex_pt, 0.036, 0.4)});
}
