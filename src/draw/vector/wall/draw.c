/* Draws the parts of a wall map in order. */
#include "draw/vector/ornaments.h"
#include "draw/vector/wall/parts.h"
#include "places/realm_traits.h"

/* In pens. */
#define WIDEST_STROKE 12.0
#define FRAME_WIDTH 2.6
#define FRAME_STEP 24.0

#define SMALLEST_FOR_CURVES 5.0 /* Below this many points a hex, steps from knot to knot pass for curves. */
#define VEIL_EMS 1.5
#define VEIL_SHARE 0.2
#define GRID_SHARE 0.2
#define MIST_SHARE 0.22
#define MIST_STEP 0.11 /* In hexes. */

typedef struct view {
    const wall *w;
    sheet *page;
    area seen;       /* With room for the width of what is drawn. */
    int fine, rough; /* The strides for fills, and for what is wide and soft. */
} view;

colour wall_terrain_colour(const chart *map, int terrain)
{
    const theme *look = theme_of(map->options.style);
    const hw_tile base = world_terrain(map->world, terrain)->base;
    if (hw_tile_is_water((hw_tile)terrain)) {
        return RGB(base == HW_TILE_DEEP_WATER ? look->deeps
                   : base == HW_TILE_WATER    ? look->sea
                                              : look->shallows);
    }
    if (hw_tile_is_water(base)) {
        return look->is_grey
                   ? WHITE
                   : colour_between(RGB(look->sea), map->looks[terrain].ground, look->is_aged ? 0.5 : 1);
    }
    const bool is_whole = terrain >= HW_TILE_COUNT || base == HW_TILE_SNOW;
    return colour_between(RGB(look->land), map->looks[terrain].ground,
                          is_whole ? fmin(3 * look->terrain_share, 1) : look->terrain_share);
}

line_look wall_line_look(const theme *look, line_kind kind, double pen)
{
    const paint casing = {.stroke = faded(RGB(look->halo), look->is_grey ? 1 : 0.55), .width = 1.5 * pen};
    switch (kind) {
    case LINE_ROAD:
        return (line_look){
            .core = {.stroke = RGB(look->road), .width = 0.4 * pen, .dash = 1.3 * pen, .gap = 1.1 * pen}};
    case LINE_MAIN_ROAD:
        if (look->is_grey) {
            return (line_look){{.stroke = BLACK, .width = 1.1 * pen}, {.stroke = WHITE, .width = 0.5 * pen}};
        }

        return (line_look){casing, {.stroke = RGB(look->road), .width = 0.6 * pen}};
    case LINE_SEA_ROUTE:
        return (line_look){
            .core = {.stroke = faded(RGB(look->water_name), 0.7), .width = 0.55 * pen, .gap = 2 * pen}};
    case LINE_BORDER:
        return (line_look){casing,
                           {.stroke = RGB(look->border),
                            .width = (look->is_grey ? 1.2 : 0.7) * pen,
                            .dash = 2.4 * pen,
                            .gap = (look->is_grey ? 2.2 : 1.6) * pen}};
    default:
        return (line_look){.core = {.stroke = RGB(look->river), .width = 0.7 * pen}};
    }
}

static void paint_layer(const view *v, wall_layer layer, int label, int stride, paint how)
{
    if ((how.fill.a > 0 || how.stroke.a > 0) &&
        strands_trace(v->page, &v->w->layers[layer], label, v->seen, stride)) {
        sheet_paint(v->page, how);
    }
}

static void draw_picture(const view *v, const wall_picture *picture)
{
    sheet_picture(v->page, picture->pixels, picture->width, picture->height, picture->place, true);
}

static void draw_terrains(const view *v, bool on_land)
{
    const wall *w = v->w;
    for (int terrain = HW_TILE_SAND; terrain < CHART_MOST_TERRAINS; terrain++) {
        if (w->map->has_terrain[terrain] &&
            hw_tile_is_land(world_terrain(w->map->world, terrain)->base) == on_land) {
            paint_layer(v, LAYER_TERRAINS, terrain, v->fine,
                        (paint){.fill = wall_terrain_colour(w->map, terrain)});
        }
    }
}

static void draw_sea(const view *v)
{
    static const struct {
        double reach, strength;
    } ripples[] = {{5.6, 0.22}, {3.2, 0.4}, {1.4, 0.62}};
    const theme *look = v->w->look;
    const double pen = v->w->pen;
    trace_area(v->page, v->w->frame);
    sheet_paint(v->page, (paint){.fill = RGB(look->deeps)});
    paint_layer(v, LAYER_SEA, ANY_LABEL, v->rough, (paint){.fill = RGB(look->sea)});
    paint_layer(v, LAYER_SHALLOWS, ANY_LABEL, v->rough, (paint){.fill = RGB(look->shallows)});
    draw_terrains(v, false);
    for (size_t index = 0; index < COUNT_OF(ripples); index++) {
        const double width = 2 * ripples[index].reach * pen;
        if (look->has_ripples) {
            const colour line = colour_between(RGB(look->sea), RGB(look->coast), ripples[index].strength);
            const colour water = colour_between(RGB(look->sea), line, look->is_grey ? 0 : 0.16);
            paint_layer(v, LAYER_LAND, ANY_LABEL, v->rough, (paint){.stroke = line, .width = width});
            paint_layer(v, LAYER_LAND, ANY_LABEL, v->rough,
                        (paint){.stroke = water, .width = width - 0.55 * pen});
        } else if (index > 0) {
            paint_layer(v, LAYER_LAND, ANY_LABEL, v->rough,
                        (paint){.stroke = faded(RGB(look->surf), 0.36), .width = width});
        }
    }
}

static bool trace_realms(const view *v, int shade, int stride)
{
    const strands *realms = &v->w->layers[LAYER_REALMS];
    bool has_traced = false;
    for (const strand *loop = realms->list; loop < END_OF(realms->list, realms->count); loop++) {
        if (areas_meet(v->seen, loop->box) &&
            (int)realm_colour(v->w->map->world, (size_t)loop->label - 1) == shade) {
            strand_trace(v->page, realms, loop, v->seen, stride);
            has_traced = true;
        }
    }
    return has_traced;
}

/* A realm's colour deepens toward its edge, on every island too. */
static void draw_realm(const view *v, int shade)
{
    const theme *look = v->w->look;
    const colour band = faded(theme_realm_colour(look, shade), look->band_share / 2);
    if (look->realm_share > 0 && trace_realms(v, shade, v->fine)) {
        sheet_paint(v->page, (paint){.fill = theme_realm_fill(look, shade)});
    }
    if (trace_realms(v, shade, v->fine)) {
        sheet_enter(v->page, (hw_point){0, 0}, 1);
        sheet_clip(v->page);
        (void)trace_realms(v, shade, v->rough);
        sheet_paint(v->page, (paint){.stroke = faded(band, 0.6), .width = 7 * v->w->pen});
        (void)trace_realms(v, shade, v->rough);
        sheet_paint(v->page, (paint){.stroke = band, .width = 3.2 * v->w->pen});
        sheet_leave(v->page);
    }
}

/* Its knots are cusps and bulges in turn. */
static void trace_wood(const view *v, const strand *loop)
{
    const knot *knots = v->w->layers[LAYER_WOODS].knots + loop->first;
    sheet_move(v->page, knots[0].at);
    for (int index = 2; index < loop->count; index += 2) {
        if (areas_meet(v->seen, area_around(knots[index].at, 0))) {
            sheet_bend(v->page, knots[index - 1].at, knots[index].at);
        } else {
            sheet_line(v->page, knots[index].at);
        }
    }
    sheet_close_path(v->page);
}

static void draw_woods(const view *v)
{
    const wall *w = v->w;
    const strands *woods = &w->layers[LAYER_WOODS];
    const paint shadow = {.fill = RGB(w->look->wood_shade)};
    const paint crowns = {
        .fill = RGB(w->look->wood), .stroke = RGB(w->look->wood_line), .width = 0.24 * w->glyph_pen};
    for (int is_shadow = 1; is_shadow >= 0 && woods->count > 0; is_shadow--) {
        sheet_enter(v->page, (hw_point){0.3 * is_shadow * w->glyph_pen, 0.8 * is_shadow * w->glyph_pen}, 1);
        for (const strand *loop = woods->list; loop < woods->list + woods->count; loop++) {
            if (areas_meet(v->seen, loop->box)) {
                trace_wood(v, loop);
            }
        }
        sheet_paint(v->page, is_shadow ? shadow : crowns);
        sheet_leave(v->page);
    }
}

static void draw_land(const view *v)
{
    const wall *w = v->w;
    paint_layer(v, LAYER_LAND, ANY_LABEL, v->fine, (paint){.fill = RGB(w->look->land)});
    if (w->shading.pixels != NULL &&
        strands_trace(v->page, &w->layers[LAYER_LAND], ANY_LABEL, v->seen, v->fine)) {
        sheet_enter(v->page, (hw_point){0, 0}, 1);
        sheet_clip(v->page);
        draw_picture(v, &w->shading);
        sheet_leave(v->page);
    }
    draw_terrains(v, true);
    draw_woods(v);
    for (int shade = 0; shade < HW_REALM_COLOURS && !w->look->is_grey; shade++) {
        draw_realm(v, shade);
    }
}

/* The point on a river's right bank, or with a `side` of -1 its left. */
static hw_point bank_at(const knot *knots, int count, int index, int side)
{
    const hw_point from = knots[max_int(index - 1, 0)].at;
    const hw_point to = knots[min_int(index + 1, count - 1)].at;
    const double reach = side * (double)knots[index].width / 2 / fmax(point_distance(from, to), 0.01);
    return point_plus(knots[index].at, (hw_point){(from.y - to.y) * reach, (to.x - from.x) * reach});
}

static void trace_river(sheet *page, const knot *knots, int count)
{
    for (int side = 1; side >= -1; side -= 2) {
        const int first = side > 0 ? 0 : count - 1;
        const int last = count - 1 - first;
        (side > 0 ? sheet_move : sheet_line)(page, bank_at(knots, count, first, side));
        for (int index = first + side; index != last; index += side) {
            const hw_point here = bank_at(knots, count, index, side);
            sheet_bend(page, here, point_between(here, bank_at(knots, count, index + side, side), 0.5));
        }
        sheet_line(page, bank_at(knots, count, last, side));
    }
    sheet_close_path(page);
}

static void draw_lines(const view *v, wall_layer layer, line_kind kind)
{
    const line_look look = wall_line_look(v->w->look, kind, sqrt(v->w->pen * v->w->glyph_pen));
    paint_layer(v, layer, (int)kind, v->fine, look.casing);
    paint_layer(v, layer, (int)kind, CURVED, look.core);
}

static void draw_ways(const view *v)
{
    const wall *w = v->w;
    const strands *rivers = &w->layers[LAYER_RIVERS];
    for (const strand *line = rivers->list; line < END_OF(rivers->list, rivers->count); line++) {
        if (areas_meet(v->seen, line->box)) {
            trace_river(v->page, rivers->knots + line->first, line->count);
        }
    }
    sheet_paint(v->page, (paint){.fill = RGB(w->look->river)});
    for (line_kind kind = LINE_ROAD; kind <= LINE_SEA_ROUTE; kind++) {
        draw_lines(v, LAYER_ROADS, kind);
    }
}

/* Narrows a span of a line to where one of its coordinates, `start` + `step` each unit, is within bounds. */
static void cut_span(double start, double step, double low, double high, double range[2])
{
    range[0] = fmax(range[0], fmin((low - start) / step, (high - start) / step));
    range[1] = fmin(range[1], fmax((low - start) / step, (high - start) / step));
}

/* The edges of hexes lie on three families of straight lines, one side in every three. So they are dashes. */
static void draw_grid(const view *v, area seen)
{
    const chart *map = v->w->map;
    if (map->options.hides_grid || map->hex_pt < SMALLEST_FOR_EDGES) {
        return;
    }
    const double period = 3 * HEX_SIDE;
    const int most = (int)(2 * hypot(seen.right, seen.bottom)) + 2;
    for (int family = 0; family < 3; family++) {
        const hw_point across = {cos(family * M_PI / 3), sin(family * M_PI / 3)};
        const text_arc axis = {.middle = hex_centre((hw_offset){0, 0}), .angle = family * M_PI / 3};
        for (int line = -most; line <= most; line++) {
            const hw_point start = arc_point(&axis, line / 2.0, line % 2 != 0 ? -HEX_SIDE / 2 : HEX_SIDE);
            double range[2] = {-most, most};
            cut_span(start.x, -across.y, seen.left, seen.right, range);
            cut_span(start.y, across.x, seen.top, seen.bottom, range);
            if (range[0] < range[1]) {
                range[0] = floor(range[0] / period) * period;
                trace_segment(v->page,
                              (hw_point){start.x - across.y * range[0], start.y + across.x * range[0]},
                              (hw_point){start.x - across.y * range[1], start.y + across.x * range[1]});
            }
        }
    }
    sheet_paint(v->page, (paint){.stroke = faded(RGB(v->w->look->ink), GRID_SHARE),
                                 .width = chart_width(map->hex_pt, 0.016, 0.2),
                                 .dash = HEX_SIDE,
                                 .gap = period - HEX_SIDE});
}

/* It thins out over what is known, so that its edge is not taken for a coast. Players can draw in its hexes.
 */
static void draw_fog(const view *v, const chart_view *hexes)
{
    const colour mist = RGB(v->w->look->fog);
    for (int layer = 1; layer <= 4; layer++) {
        paint_layer(v, LAYER_FOG, ANY_LABEL, CURVED,
                    (paint){.stroke = faded(mist, MIST_SHARE), .width = layer * MIST_STEP});
    }
    paint_layer(v, LAYER_FOG, ANY_LABEL, CURVED, (paint){.fill = mist});
    if (!hexes->is_sketch && strands_trace(v->page, &v->w->layers[LAYER_FOG], ANY_LABEL, v->seen, CURVED)) {
        sheet_enter(v->page, (hw_point){0, 0}, 1);
        sheet_clip(v->page);
        draw_grid(v, hexes->visible);
        sheet_leave(v->page);
    }
}

static void draw_glyphs(const view *v)
{
    const wall *w = v->w;
    for (const glyph *mark = w->glyphs; mark < END_OF(w->glyphs, w->glyph_count); mark++) {
        if (areas_meet(v->seen, area_around(mark->foot, mark->width))) {
            glyph_draw(v->page, w->look, mark, w->glyph_pen);
        }
    }
}

/* Pales the glyphs behind a name, with a soft edge. */
static void draw_veil(const view *v, const curved_name *name)
{
    const double half = name->arc.length / 2 - name->style.size / 3;
    const hw_point from = arc_point(&name->arc, -half, 0);
    const hw_point to = arc_point(&name->arc, half, 0);
    for (int layer = 0; layer < 4; layer++) {
        sheet_move(v->page, from);
        sheet_bend(v->page, point_between(point_between(from, to, 0.5), name->arc.middle, 2), to);
        sheet_paint(v->page, (paint){.stroke = faded(RGB(v->w->look->halo), VEIL_SHARE),
                                     .width = (VEIL_EMS - 0.2 * layer) * name->style.size});
    }
}

static void draw_places(const view *v, const chart_view *hexes)
{
    const wall *w = v->w;
    for (size_t index = w->map->mark_count; index-- > 0;) {
        const chart_mark *mark = &w->map->marks[index];
        if (mark->symbol_scale > 0 && areas_meet(v->seen, area_around(mark->centre, mark->symbol_scale))) {
            wall_draw_symbol(v->page, w->look, mark, mark->centre, mark->symbol_scale);
        }
    }
    chart_draw_cell_text(hexes);
    for (const curved_name *name = w->names; name < END_OF(w->names, w->name_count); name++) {
        if (areas_meet(v->seen, area_around(name->arc.middle, name->arc.length / 2 + name->style.size))) {
            if (name->needs_veil) {
                draw_veil(v, name);
            }
            sheet_curved_text(v->page, &name->arc, name->text, &name->style);
        }
    }
    chart_draw_names(hexes);
    if (w->map->has_compass) {
        compass_draw(v->page, w->compass, COMPASS_PENS * w->pen, w->map->options.north, RGB(w->look->ink),
                     RGB(w->look->halo));
    }
}

/* A band of dark and light steps, just inside the edge. */
static void draw_frame(const view *v)
{
    const wall *w = v->w;
    const double pen = fmin(w->pen, (w->frame.bottom - w->frame.top) / FRAME_STEP);
    const area inner = area_grown(w->frame, -FRAME_WIDTH * pen);
    const colour ink = RGB(w->look->ink);
    trace_area(v->page, area_grown(w->frame, -FRAME_WIDTH * pen / 2));
    sheet_paint(v->page, (paint){.stroke = RGB(w->look->halo), .width = FRAME_WIDTH * pen});
    const hw_point size = {inner.right - inner.left, inner.bottom - inner.top};
    const int across = (int)(size.x / pen / FRAME_STEP) | 1;
    const int down = (int)(size.y / pen / FRAME_STEP) | 1;
    for (int step = 0; step < across; step += 2) {
        const double left = inner.left + size.x * step / across;
        trace_area(v->page, (area){left, w->frame.top, left + size.x / across, inner.top});
        trace_area(v->page, (area){left, inner.bottom, left + size.x / across, w->frame.bottom});
    }
    for (int step = 0; step < down; step += 2) {
        const double top = inner.top + size.y * step / down;
        trace_area(v->page, (area){w->frame.left, top, inner.left, top + size.y / down});
        trace_area(v->page, (area){inner.right, top, w->frame.right, top + size.y / down});
    }
    sheet_paint(v->page, (paint){.fill = ink});
    trace_area(v->page, w->frame);
    trace_area(v->page, inner);
    sheet_paint(v->page, (paint){.stroke = ink, .width = 0.5 * pen});
}

void wall_draw(const wall *w, sheet *page, bool as_sketch)
{
    sheet_enter(page, (hw_point){0, 0}, 1);
    trace_area(page, w->frame);
    sheet_clip(page);
    const chart_view hexes = chart_view_of(w->map, page, as_sketch);
    const bool is_small = hexes.hex_pt < SMALLEST_FOR_CURVES;
    const view v = {w, page, area_grown(hexes.visible, WIDEST_STROKE * w->glyph_pen + 1),
                    is_small ? 1 : CURVED, is_small ? 2 : CURVED};
    draw_sea(&v);
    draw_land(&v);
    if (!as_sketch) {
        draw_grid(&v, hexes.visible);
        draw_ways(&v);
    }
    paint_layer(
        &v, LAYER_LAND, ANY_LABEL, CURVED,
        (paint){.stroke = RGB(w->look->coast), .width = (w->look->has_ripples ? 0.6 : 0.42) * w->pen});
    if (!as_sketch) {
        draw_glyphs(&v);
        draw_lines(&v, LAYER_BORDERS, LINE_BORDER);
    }
    paint_layer(&v, LAYER_BLANK, ANY_LABEL, CURVED, (paint){.fill = w->map->options.backdrop});
    draw_fog(&v, &hexes);
    if (w->stains.pixels != NULL) {
        draw_picture(&v, &w->stains);
    }
    if (!as_sketch) {
        draw_places(&v, &hexes);
    }
    sheet_leave(page);
    if (w->map->options.is_on_paper) {
        draw_frame(&v);
    }
}
