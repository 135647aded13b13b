/* Text on a sheet. A line is shaped at one size with no hinting, and scaled, so it measures the same on
 * every kind of sheet. */
#include <math.h>

#include "draw/vector/cairo/surface.h"

#define SHAPED_EM 64.0
#define HALO_EMS 0.26

/* SVG gets whole numbers of these, since printf's fractions follow the locale. */
#define SVG_STEPS_PER_POINT 100.0

#define SANS "DejaVu Sans,Verdana,sans-serif"
#define SERIF "Linux Libertine O,Georgia,serif"

static const struct {
    const char *families;
    bool bold, italic;
} faces[FACE_COUNT] = {
    [FACE_SANS] = {SANS, false, false},         [FACE_SANS_BOLD] = {SANS, true, false},
    [FACE_SERIF] = {SERIF, false, false},       [FACE_SERIF_BOLD] = {SERIF, true, false},
    [FACE_SERIF_ITALIC] = {SERIF, false, true},
};

char *surface_clean_text(const char *text, bool as_xml)
{
    char *clean = lib.g_utf8_make_valid(text, -1);
    for (unsigned char *letter = (unsigned char *)clean; *letter != '\0'; letter++) {
        *letter = *letter < ' ' ? ' ' : *letter;
        /* XML forbids U+FFFE and U+FFFF, which become U+FFFD. */
        if (letter[0] == 0xef && letter[1] == 0xbf && letter[2] > 0xbd) {
            letter[2] = 0xbd;
        }
    }
    if (!as_xml) {
        return clean;
    }
    char *escaped = lib.g_markup_escape_text(clean, -1);
    lib.g_free(clean);
    return escaped;
}

static PangoLayout *create_layout(typeface face)
{
    PangoContext *context = lib.pango_font_map_create_context(lib.pango_cairo_font_map_get_default());
    cairo_font_options_t *options = lib.cairo_font_options_create();
    lib.cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    lib.cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    lib.cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    lib.pango_cairo_context_set_font_options(context, options);
    lib.cairo_font_options_destroy(options);
    lib.pango_context_set_round_glyph_positions(context, FALSE);

    PangoFontDescription *font = lib.pango_font_description_new();
    lib.pango_font_description_set_family_static(font, faces[face].families);
    lib.pango_font_description_set_weight(font, faces[face].bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    lib.pango_font_description_set_style(font, faces[face].italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    lib.pango_font_description_set_absolute_size(font, SHAPED_EM * PANGO_SCALE);

    PangoLayout *layout = lib.pango_layout_new(context);
    lib.pango_layout_set_font_description(layout, font);
    lib.pango_layout_set_single_paragraph_mode(layout, TRUE);
    lib.pango_font_description_free(font);
    lib.g_object_unref(context);
    return layout;
}

/* The line lasts until the next of its face is shaped. */
static PangoLayoutLine *shape_line(sheet *page, const char *text, typeface face)
{
    if (page->layouts[face] == NULL) {
        page->layouts[face] = create_layout(face);
    }
    char *clean = surface_clean_text(text, false);
    lib.pango_layout_set_text(page->layouts[face], clean, -1);
    lib.g_free(clean);
    return lib.pango_layout_get_line_readonly(page->layouts[face], 0);
}

area sheet_measure_text(sheet *page, const char *text, const text_style *style)
{
    PangoRectangle ink;
    PangoRectangle advance;
    lib.pango_layout_line_get_extents(shape_line(page, text, style->face), &ink, &advance);
    const double unit = style->size / (SHAPED_EM * PANGO_SCALE);
    return (area){fmin(ink.x, 0) * unit, ink.y * unit, fmax(ink.x + ink.width, advance.width) * unit,
                  (ink.y + ink.height) * unit};
}

double text_advance(sheet *page, const char *text, typeface face)
{
    PangoRectangle advance;
    lib.pango_layout_line_get_extents(shape_line(page, text, face), NULL, &advance);
    return advance.width / (SHAPED_EM * PANGO_SCALE);
}

static void write_svg_paint(FILE *stream, const text_style *style, text_layer layer, double size)
{
    const colour ink = layer == TEXT_HALO ? style->halo : style->ink;
    if (layer == TEXT_HALO) {
        (void)fprintf(stream,
                      " aria-hidden=\"true\" fill=\"none\" stroke=\"#%02x%02x%02x\" stroke-width=\"%ld\""
                      " stroke-linejoin=\"round\"",
                      ink.r, ink.g, ink.b, lround(size * HALO_EMS));
    } else {
        (void)fprintf(stream, " fill=\"#%02x%02x%02x\"", ink.r, ink.g, ink.b);
    }
    if (ink.a < UINT8_MAX) {
        (void)fprintf(stream, " %s-opacity=\"0.%02d\"", layer == TEXT_HALO ? "stroke" : "fill",
                      ink.a * 100 / UINT8_MAX);
    }
}

static void write_svg_text(sheet *page, hw_point at, double angle, const char *text, const text_style *style,
                           text_layer layer)
{
    cairo_matrix_t to_page;
    lib.cairo_get_matrix(page->cairo, &to_page);
    const double size = style->size * to_page.xx * SVG_STEPS_PER_POINT;
    const long x = lround((at.x * to_page.xx + to_page.x0) * SVG_STEPS_PER_POINT);
    const long y = lround((at.y * to_page.yy + to_page.y0) * SVG_STEPS_PER_POINT);
    FILE *stream = page->svg_text.stream;
    (void)fputs("<text transform=\"scale(.01)", stream);
    if (angle != 0) {
        (void)fprintf(stream, " rotate(%ld %ld %ld)", lround(angle * 180 / M_PI), x, y);
    }
    (void)fprintf(stream, "\" x=\"%ld\" y=\"%ld\" font-size=\"%ld\" font-family=\"%s\"%s%s%s", x, y,
                  lround(size), faces[style->face].families,
                  faces[style->face].bold ? " font-weight=\"bold\"" : "",
                  faces[style->face].italic ? " font-style=\"italic\"" : "",
                  style->anchor == 0  ? ""
                  : style->anchor < 1 ? " text-anchor=\"middle\""
                                      : " text-anchor=\"end\"");
    write_svg_paint(stream, style, layer, size);
    char *escaped = surface_clean_text(text, true);
    (void)fprintf(stream, ">%s</text>\n", escaped);
    lib.g_free(escaped);
    page->lacks_memory |= ferror(stream) != 0;
}

void text_draw_layer(sheet *page, hw_point at, double angle, const char *text, const text_style *style,
                     text_layer layer)
{
    if (layer == TEXT_HALO && style->halo.a == 0) {
        return;
    }
    if (page->kind == SHEET_SVG) {
        write_svg_text(page, at, angle, text, style, layer);
        return;
    }
    PangoLayoutLine *line = shape_line(page, text, style->face);
    PangoRectangle advance;
    lib.pango_layout_line_get_extents(line, NULL, &advance);

    sheet_enter(page, at, style->size / SHAPED_EM);
    lib.cairo_rotate(page->cairo, angle);
    sheet_move(page, (hw_point){-style->anchor * advance.width / PANGO_SCALE, 0});
    if (layer == TEXT_HALO) {
        lib.pango_cairo_layout_line_path(page->cairo, line);
        sheet_paint(page, (paint){.stroke = style->halo, .width = HALO_EMS * SHAPED_EM});
    } else {
        surface_set_colour(page, style->ink);
        lib.pango_cairo_show_layout_line(page->cairo, line);
        lib.cairo_new_path(page->cairo);
    }
    sheet_leave(page);
}

void sheet_text(sheet *page, hw_point at, const char *text, const text_style *style)
{
    text_draw_layer(page, at, 0, text, style, TEXT_HALO);
    text_draw_layer(page, at, 0, text, style, TEXT_LETTERS);
}
