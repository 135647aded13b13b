/* A sheet to draw smooth shapes and text on: pixels, the pages of a PDF, or an SVG. Cairo and Pango do the
 * work, and are loaded when the first sheet is opened.
 *
 * One thread uses a sheet, and each thread may have its own. After a failure drawing does nothing, and
 * sheet_close reports it. */
#pragma once

#include <hexworld/geometry.h>
#include <math.h>

#include "art/image.h"
#include "os/out_file.h"

typedef struct sheet sheet;

typedef struct area {
    double left, top, right, bottom;
} area;

/* How a path is painted. A clear colour paints nothing. */
typedef struct paint {
    colour fill, stroke;
    double width;
    double dash, gap; /* Both 0 for a solid line; `dash` alone 0 for dots. */
} paint;

typedef enum typeface {
    FACE_SANS,
    FACE_SANS_BOLD,
    FACE_SERIF,
    FACE_SERIF_BOLD,
    FACE_SERIF_ITALIC,
    FACE_COUNT
} typeface;

typedef struct text_style {
    typeface face;
    double size;   /* The em. */
    double anchor; /* The share of the width that lies left of the point: 0, 0.5 or 1. */
    colour ink;
    colour halo;      /* Around the letters, to part them from what lies below. */
    bool in_capitals; /* Only along an arc. */
} text_style;

/* The line through the middle of a name's letters. */
typedef struct text_arc {
    hw_point middle;
    double angle;  /* There, in radians clockwise from east. */
    double bend;   /* How far it turns clockwise in a unit of length. */
    double length; /* The letters are spread to fill it. */
} text_arc;

#define ARC_BASELINE_EMS 0.3 /* Below the arc. */

/* The point that is `along` from an arc's middle, and `below` it. */
static inline hw_point arc_point(const text_arc *arc, double along, double below)
{
    const double turn = arc->bend * along / 2;
    const double chord = turn != 0 ? along * sin(turn) / turn : along;
    return (hw_point){arc->middle.x + chord * cos(arc->angle + turn) - below * sin(arc->angle + 2 * turn),
                      arc->middle.y + chord * sin(arc->angle + turn) + below * cos(arc->angle + 2 * turn)};
}

/* Draws within a unit of the origin, and without text. */
typedef void stamp_function(sheet *page, int which);

/* Fails with HW_ERROR_LIMIT, and says what to install, if Cairo and Pango cannot be had. */
hw_status sheet_check_libraries(hw_error *error);

/* The first is clear, and its unit is a pixel. The unit of the others is a point, 1/72 of an inch. */
hw_status sheet_open_pixels(int width, int height, sheet **out, hw_error *error);
hw_status sheet_open_pdf(out_file *file, hw_point size, const char *title, sheet **out, hw_error *error);
hw_status sheet_open_svg(out_file *file, hw_point size, const char *title, sheet **out, hw_error *error);

/* Finishes the file and frees the sheet, which may be NULL. Returns `status`, or else its own failure. */
hw_status sheet_close(sheet *page, hw_status status, hw_error *error);

/* Copies a sheet of pixels as RGBA that is not premultiplied. */
void sheet_read_pixels(sheet *page, uint8_t *rgba, size_t stride);
void sheet_end_page(sheet *page);

/* Until the matching sheet_leave, the origin is at `at` and the unit is `scale` of what it was. */
void sheet_enter(sheet *page, hw_point at, double scale);
void sheet_leave(sheet *page);

/* What is not clipped away, in the present units. */
area sheet_visible(sheet *page);

/* These add to the path. */
void sheet_move(sheet *page, hw_point to);
void sheet_line(sheet *page, hw_point to);
void sheet_bend(sheet *page, hw_point toward, hw_point to);
void sheet_circle(sheet *page, hw_point centre, double radius);
void sheet_close_path(sheet *page);

/* These use the path up. A clip lasts until sheet_leave. Ends and joins are round. */
void sheet_paint(sheet *page, paint how);
void sheet_clip(sheet *page);

/* Calls `draw` at `at` and `scale`. A file keeps each drawing once, however often it is stamped. */
void sheet_stamp(sheet *page, hw_point at, double scale, stamp_function *draw, int which);

/* Stretches a picture over `place`. The pixels must outlive the sheet. */
void sheet_picture(sheet *page, const colour *pixels, int width, int height, area place, bool is_smooth);

/* One line of UTF-8 in any script, with `at` on its baseline. In an SVG all text lies over all shapes. */
void sheet_text(sheet *page, hw_point at, const char *text, const text_style *style);

/* The same along an arc. A script whose letters join is turned as one piece. */
void sheet_curved_text(sheet *page, const text_arc *arc, const char *text, const text_style *style);

/* Its length before it is spread, and how many gaps can share the rest. */
double sheet_measure_curved_text(sheet *page, const char *text, const text_style *style, int *gaps);

/* The box of the line's ink and advance, from the start of its baseline. */
area sheet_measure_text(sheet *page, const char *text, const text_style *style);
