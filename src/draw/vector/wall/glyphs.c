/* Draws the mountains, trees and dots of a wall map. No two are quite alike. Light falls from the left. */
#include <string.h>

#include "base/hash.h"
#include "draw/vector/place_symbols.h"
#include "draw/vector/wall/parts.h"

/* A glyph is drawn a unit wide, with its foot at the origin. */
typedef struct nib {
    sheet *page;
    const theme *look;
    uint32_t hash;
    double line;
} nib;

static double vary(const nib *n, int which, double low, double high)
{
    return low + (high - low) * hash_at(n->hash, (uint64_t)which) / UINT32_MAX;
}

static void trace_points(sheet *page, const hw_point *points, size_t count)
{
    sheet_move(page, points[0]);
    for (size_t index = 1; index < count; index++) {
        sheet_line(page, points[index]);
    }
}

static void draw_mountain(const nib *n)
{
    const double top = -vary(n, 0, 0.52, 0.74);
    const double lean = vary(n, 1, -0.08, 0.06);
    const double left = top * vary(n, 2, 0.4, 0.62);
    const double right = top * vary(n, 3, 0.36, 0.6);
    const hw_point skyline[] = {{-0.56, 0.03}, {-0.38, top * 0.17},
                                {-0.23, left}, {-0.15, left + vary(n, 4, -0.07, 0.03)},
                                {lean, top},   {0.15, right + vary(n, 5, -0.08, 0.02)},
                                {0.24, right}, {0.38, top * 0.16},
                                {0.56, 0.03}};
    const size_t peak = COUNT_OF(skyline) / 2;
    const hw_point spur[] = {{0.13, 0.08},
                             {vary(n, 6, -0.02, 0.06), top * 0.14},
                             {lean + 0.09, top * 0.34},
                             {lean - vary(n, 7, 0, 0.06), top * 0.6}};
    trace_points(n->page, skyline, COUNT_OF(skyline));
    sheet_paint(n->page, (paint){.fill = RGB(n->look->peak)});
    trace_points(n->page, skyline + peak, peak + 1);
    for (size_t index = 0; index < COUNT_OF(spur); index++) {
        sheet_line(n->page, spur[index]);
    }
    sheet_paint(n->page, (paint){.fill = RGB(n->look->peak_shade)});
    trace_points(n->page, skyline, COUNT_OF(skyline));
    trace_segment(n->page, skyline[2], (hw_point){-0.25, left * 0.45});
    sheet_paint(n->page, (paint){.stroke = RGB(n->look->ink), .width = 1.15 * n->line});
}

static void draw_hill(const nib *n)
{
    const hw_point top = {vary(n, 0, -0.08, 0.04), -vary(n, 1, 0.26, 0.36)};
    sheet_move(n->page, top);
    sheet_bend(n->page, (hw_point){0.24, top.y}, (hw_point){0.5, 0});
    sheet_line(n->page, (hw_point){0.14, 0.02});
    sheet_bend(n->page, (hw_point){0.2, top.y / 2}, top);
    sheet_paint(n->page, (paint){.fill = faded(RGB(n->look->peak_shade), 0.55)});
    sheet_move(n->page, (hw_point){-0.5, 0});
    sheet_bend(n->page, (hw_point){-0.26, top.y}, top);
    sheet_bend(n->page, (hw_point){0.24, top.y}, (hw_point){0.5, 0});
    sheet_paint(n->page, (paint){.stroke = faded(RGB(n->look->ink), 0.8), .width = 0.85 * n->line});
}

static void draw_tree(const nib *n, glyph_kind kind)
{
    const double top = -vary(n, 0, 1.05, 1.3);
    const colour leaves =
        colour_between(RGB(n->look->wood), RGB(n->look->wood_shade), vary(n, 1, 0.15, 0.75));
    trace_segment(n->page, (hw_point){0, 0.05}, (hw_point){0, kind == GLYPH_PALM ? 0.7 * top : -0.2});
    if (kind == GLYPH_FIR) {
        sheet_line(n->page, (hw_point){-0.4, -0.2});
        sheet_line(n->page, (hw_point){0, 1.15 * top});
        sheet_line(n->page, (hw_point){0.4, -0.2});
        sheet_line(n->page, (hw_point){0, -0.2});
    } else if (kind == GLYPH_PALM) {
        sheet_bend(n->page, (hw_point){-0.3, 0.62 * top}, (hw_point){-0.6, 0.4 * top});
        sheet_bend(n->page, (hw_point){-0.5, 1.15 * top}, (hw_point){0, 0.92 * top});
        sheet_bend(n->page, (hw_point){0.5, 1.15 * top}, (hw_point){0.6, 0.4 * top});
        sheet_bend(n->page, (hw_point){0.3, 0.62 * top}, (hw_point){0, 0.7 * top});
    } else {
        sheet_bend(n->page, (hw_point){-0.62, -0.18}, (hw_point){-0.4, 0.62 * top});
        sheet_bend(n->page, (hw_point){0, 1.3 * top}, (hw_point){0.4, 0.62 * top});
        sheet_bend(n->page, (hw_point){0.62, -0.18}, (hw_point){0, -0.2});
    }
    sheet_paint(n->page, (paint){.fill = leaves, .stroke = RGB(n->look->wood_line), .width = 0.8 * n->line});
}

static void draw_marsh(const nib *n)
{
    trace_segment(n->page, (hw_point){-0.5, 0}, (hw_point){0.5, 0});
    trace_segment(n->page, (hw_point){vary(n, 0, -0.35, -0.1), 0.15}, (hw_point){0.28, 0.15});
    for (int blade = -1; blade <= 1; blade++) {
        trace_segment(n->page, (hw_point){0.12 * blade, 0},
                      (hw_point){0.27 * blade, blade == 0 ? -0.45 : -0.3});
    }
    sheet_paint(n->page, (paint){.stroke = RGB(n->look->water_name), .width = 0.8 * n->line});
}

static void draw_dune(const nib *n)
{
    const hw_point crest = {vary(n, 0, -0.05, 0.15), -0.17};
    sheet_move(n->page, (hw_point){-0.5, 0.03});
    sheet_bend(n->page, (hw_point){-0.2, 0}, crest);
    sheet_bend(n->page, (hw_point){0.25, 0}, (hw_point){0.5, 0.04});
    sheet_move(n->page, crest);
    sheet_bend(n->page, (hw_point){0.1, 0.02}, (hw_point){-0.08, 0.09});
    sheet_paint(n->page, (paint){.stroke = faded(RGB(n->look->road), 0.6), .width = 0.75 * n->line});
}

void glyph_draw(sheet *page, const theme *look, const glyph *mark, double pen)
{
    const nib n = {page, look, mark->hash, 0.33 * pen / mark->width};
    sheet_enter(page, mark->foot, mark->width);
    if (mark->kind == GLYPH_MOUNTAIN) {
        draw_mountain(&n);
    } else if (mark->kind == GLYPH_HILL) {
        draw_hill(&n);
    } else if (mark->kind == GLYPH_MARSH) {
        draw_marsh(&n);
    } else if (mark->kind == GLYPH_DUNE) {
        draw_dune(&n);
    } else {
        draw_tree(&n, mark->kind);
    }
    sheet_leave(page);
}

static void draw_star(sheet *page, double radius, colour ink)
{
    const int points = 5;
    for (int corner = 0; corner < 2 * points; corner++) {
        const double reach = corner % 2 == 0 ? radius : 0.4 * radius;
        const double angle = M_PI * corner / points;
        (corner == 0 ? sheet_move : sheet_line)(page, (hw_point){reach * sin(angle), -reach * cos(angle)});
    }
    sheet_paint(page, (paint){.fill = ink});
}

void wall_draw_symbol(sheet *page, const theme *look, const chart_mark *mark, hw_point centre, double scale)
{
    const hw_place *place = &mark->place;
    if (place->type != HW_PLACE_TOWN || !look->has_dots) {
        place_symbol_draw(page, centre, scale, place, mark->index, look->is_grey);
        return;
    }
    const bool is_capital = strcmp(place->kind, "capital") == 0;
    const bool is_city = strcmp(place->kind, "city") == 0;
    const bool is_village = strcmp(place->kind, "village") == 0;
    const colour ink = RGB(look->ink);
    sheet_enter(page, centre, scale);
    sheet_circle(page, (hw_point){0, 0}, is_capital ? 0.27 : is_city ? 0.2 : is_village ? 0.09 : 0.14);
    sheet_paint(page, (paint){.fill = is_village ? ink : WHITE, .stroke = ink, .width = 0.05});
    if (is_capital) {
        draw_star(page, 0.23, RGB(0xb8202a));
    } else if (is_city) {
        sheet_circle(page, (hw_point){0, 0}, 0.1);
        sheet_paint(page, (paint){.fill = ink});
    }
    sheet_leave(page);
}
