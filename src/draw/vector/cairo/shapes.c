/* Paths, stamps and pictures on a sheet. */
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "draw/vector/cairo/surface.h"

/* Cairo keeps a path in 256ths of a unit, so a stamp is recorded this much larger than it is drawn. */
#define STAMP_UNITS 64.0

void surface_set_colour(sheet *page, colour ink)
{
    const double full = UINT8_MAX;
    lib.cairo_set_source_rgba(page->cairo, ink.r / full, ink.g / full, ink.b / full, ink.a / full);
}

void sheet_enter(sheet *page, hw_point at, double scale)
{
    lib.cairo_save(page->cairo);
    lib.cairo_translate(page->cairo, at.x, at.y);
    lib.cairo_scale(page->cairo, scale, scale);
}

void sheet_leave(sheet *page)
{
    lib.cairo_restore(page->cairo);
}

area sheet_visible(sheet *page)
{
    area seen = {0};
    lib.cairo_clip_extents(page->cairo, &seen.left, &seen.top, &seen.right, &seen.bottom);
    return seen;
}

void sheet_move(sheet *page, hw_point to)
{
    lib.cairo_move_to(page->cairo, to.x, to.y);
}

void sheet_line(sheet *page, hw_point to)
{
    lib.cairo_line_to(page->cairo, to.x, to.y);
}

/* A quadratic curve is the cubic whose handles go two thirds of the way to its control point. */
void sheet_bend(sheet *page, hw_point toward, hw_point to)
{
    hw_point from = {0};
    lib.cairo_get_current_point(page->cairo, &from.x, &from.y);
    lib.cairo_curve_to(page->cairo, (from.x + 2 * toward.x) / 3, (from.y + 2 * toward.y) / 3,
                       (to.x + 2 * toward.x) / 3, (to.y + 2 * toward.y) / 3, to.x, to.y);
}

void sheet_circle(sheet *page, hw_point centre, double radius)
{
    lib.cairo_new_sub_path(page->cairo);
    lib.cairo_arc(page->cairo, centre.x, centre.y, radius, 0, 2 * M_PI);
    lib.cairo_close_path(page->cairo);
}

void sheet_close_path(sheet *page)
{
    lib.cairo_close_path(page->cairo);
}

void sheet_paint(sheet *page, paint how)
{
    if (how.fill.a > 0) {
        surface_set_colour(page, how.fill);
        lib.cairo_fill_preserve(page->cairo);
    }
    if (how.stroke.a > 0 && how.width > 0) {
        surface_set_colour(page, how.stroke);
        lib.cairo_set_line_width(page->cairo, how.width);
        lib.cairo_set_dash(page->cairo, (const double[]){how.dash, how.gap}, how.gap > 0 ? 2 : 0, 0);
        lib.cairo_stroke_preserve(page->cairo);
    }
    lib.cairo_new_path(page->cairo);
}

void sheet_clip(sheet *page)
{
    lib.cairo_clip(page->cairo);
}

/* The entry like `wanted`, whose surface is NULL if it is new. NULL without memory. */
static kept_source *find_source(sheet *page, kept_source wanted)
{
    for (size_t index = 0; index < page->source_count; index++) {
        kept_source *source = &page->sources[index];
        if (source->draw == wanted.draw && source->which == wanted.which && source->reach == wanted.reach &&
            source->pixels == wanted.pixels) {
            return source;
        }
    }
    if (!array_reserve(&page->sources, &page->source_capacity, page->source_count + 1, sizeof wanted)) {
        page->lacks_memory = true;
        return NULL;
    }
    page->sources[page->source_count] = wanted;
    return &page->sources[page->source_count++];
}

/* A stamp that reaches `reach` from the middle of its surface: as pixels, or as shapes to play again. */
static cairo_surface_t *make_stamp(sheet_kind kind, double reach, const kept_source *source)
{
    const double middle = ceil(reach);
    cairo_surface_t *surface =
        kind == SHEET_PIXELS
            ? lib.cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * (int)middle, 2 * (int)middle)
            : lib.cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                 &(cairo_rectangle_t){0, 0, 2 * middle, 2 * middle});
    sheet own = {.kind = kind, .surface = surface, .cairo = surface_start(surface)};
    sheet_enter(&own, (hw_point){middle, middle}, reach);
    source->draw(&own, source->which);
    lib.cairo_destroy(own.cairo);
    return surface;
}

void sheet_stamp(sheet *page, hw_point at, double scale, stamp_function *draw, int which)
{
    cairo_matrix_t to_device;
    lib.cairo_get_matrix(page->cairo, &to_device);
    const bool in_pixels = page->kind == SHEET_PIXELS;
    const double reach = in_pixels ? scale * to_device.xx : STAMP_UNITS;
    kept_source *source = find_source(page, (kept_source){.draw = draw, .which = which, .reach = reach});
    if (source == NULL) {
        return;
    }
    if (source->surface == NULL) {
        source->surface = make_stamp(page->kind, reach, source);
    }

    sheet_enter(page, at, scale / reach);
    if (in_pixels) {
        /* On whole pixels it is copied, and not filtered. */
        lib.cairo_identity_matrix(page->cairo);
        lib.cairo_translate(page->cairo, floor(at.x * to_device.xx + to_device.x0 + 0.5),
                            floor(at.y * to_device.yy + to_device.y0 + 0.5));
    }
    lib.cairo_set_source_surface(page->cairo, source->surface, -ceil(reach), -ceil(reach));
    lib.cairo_paint(page->cairo);
    sheet_leave(page);
}

static uint32_t multiplied(uint32_t channel, uint32_t alpha)
{
    return (channel * alpha + UINT8_MAX / 2) / UINT8_MAX;
}

static cairo_surface_t *copy_picture(const colour *pixels, int width, int height)
{
    cairo_surface_t *surface = lib.cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    unsigned char *row = lib.cairo_image_surface_get_data(surface);
    for (int y = 0; y < height && row != NULL; y++, row += lib.cairo_image_surface_get_stride(surface)) {
        for (size_t x = 0; x < (size_t)width; x++) {
            const colour from = *pixels++;
            const uint32_t argb = (uint32_t)from.a << 24 | multiplied(from.r, from.a) << 16 |
                                  multiplied(from.g, from.a) << 8 | multiplied(from.b, from.a);
            memcpy(row + x * sizeof argb, &argb, sizeof argb);
        }
    }
    lib.cairo_surface_mark_dirty(surface);
    return surface;
}

void sheet_picture(sheet *page, const colour *pixels, int width, int height, area place, bool is_smooth)
{
    kept_source *source = find_source(page, (kept_source){.pixels = pixels});
    if (source == NULL) {
        return;
    }
    if (source->surface == NULL) {
        source->surface = copy_picture(pixels, width, height);
    }
    sheet_enter(page, (hw_point){place.left, place.top}, 1);
    lib.cairo_scale(page->cairo, (place.right - place.left) / width, (place.bottom - place.top) / height);
    lib.cairo_set_source_surface(page->cairo, source->surface, 0, 0);

    cairo_matrix_t to_device;
    lib.cairo_get_matrix(page->cairo, &to_device);
    const bool shrinks = page->kind == SHEET_PIXELS && to_device.xx < 1;
    lib.cairo_pattern_set_filter(lib.cairo_get_source(page->cairo), shrinks     ? CAIRO_FILTER_GOOD
                                                                    : is_smooth ? CAIRO_FILTER_BILINEAR
                                                                                : CAIRO_FILTER_NEAREST);
    lib.cairo_paint(page->cairo);
    sheet_leave(page);
}
