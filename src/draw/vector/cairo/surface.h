/* The inside of a sheet. */
#pragma once

#include <stdio.h>

#include "draw/vector/cairo/functions.h"
#include "draw/vector/cairo/pdf_filter.h"
#include "draw/vector/sheet.h"

typedef enum sheet_kind {
    SHEET_PIXELS,
    SHEET_PDF,
    SHEET_SVG
} sheet_kind;

/* A stamp or a picture as Cairo holds it, so that using it again is a reference. */
typedef struct kept_source {
    stamp_function *draw;
    int which;
    double reach;
    const colour *pixels;
    cairo_surface_t *surface;
} kept_source;

/* Text that grows in memory. */
typedef struct memory_text {
    FILE *stream;
    char *bytes;
    size_t size;
} memory_text;

struct sheet {
    sheet_kind kind;
    cairo_surface_t *surface;
    cairo_t *cairo;
    out_file *file;
    pdf_filter pdf;
    bool lacks_memory;

    PangoLayout *layouts[FACE_COUNT]; /* Each made when first used. */
    kept_source *sources;
    size_t source_count, source_capacity;

    /* Cairo's SVG turns letters into outlines, so we write the text elements and put them at its end. */
    memory_text svg_shapes, svg_text;
};

typedef enum text_layer {
    TEXT_HALO,
    TEXT_LETTERS
} text_layer;

/* One layer of a line that is turned clockwise about `at`. */
void text_draw_layer(sheet *page, hw_point at, double angle, const char *text, const text_style *style,
                     text_layer layer);

/* In ems. */
double text_advance(sheet *page, const char *text, typeface face);

/* A context with our line ends and joins. */
cairo_t *surface_start(cairo_surface_t *surface);

void surface_set_colour(sheet *page, colour ink);

/* `text` as valid UTF-8 with spaces for control characters, and if `as_xml` escaped. Freed with g_free. */
char *surface_clean_text(const char *text, bool as_xml);
