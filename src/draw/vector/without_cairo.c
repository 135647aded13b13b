/* Stands in for the folder cairo/ in a build without it. No sheet opens, so the rest is never called. */
#include "base/error.h"
#include "draw/vector/sheet.h"

#ifndef HAVE_CAIRO
#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

hw_status sheet_check_libraries(hw_error *error)
{
    return FAIL(error, HW_ERROR_LIMIT,
                "this drawing needs Cairo and Pango, and this hexworld was built without them; install "
                "Debian's libpango1.0-dev and build it again");
}

/* clang-format off */
hw_status sheet_open_pixels(int width, int height, sheet **out, hw_error *error)
{
    *out = NULL;
    return sheet_check_libraries(error);
}

hw_status sheet_open_pdf(out_file *file, hw_point size, const char *title, sheet **out, hw_error *error)
{
    *out = NULL;
    return sheet_check_libraries(error);
}

hw_status sheet_open_svg(out_file *file, hw_point size, const char *title, sheet **out, hw_error *error)
{
    *out = NULL;
    return sheet_check_libraries(error);
}

hw_status sheet_close(sheet *page, hw_status status, hw_error *error) { return status; }
void sheet_read_pixels(sheet *page, uint8_t *rgba, size_t stride) {}
void sheet_end_page(sheet *page) {}
void sheet_enter(sheet *page, hw_point at, double scale) {}
void sheet_leave(sheet *page) {}
area sheet_visible(sheet *page) { return (area){0}; }
void sheet_move(sheet *page, hw_point to) {}
void sheet_line(sheet *page, hw_point to) {}
void sheet_bend(sheet *page, hw_point toward, hw_point to) {}
void sheet_circle(sheet *page, hw_point centre, double radius) {}
void sheet_close_path(sheet *page) {}
void sheet_paint(sheet *page, paint how) {}
void sheet_clip(sheet *page) {}
void sheet_stamp(sheet *page, hw_point at, double scale, stamp_function *draw, int which) {}
void sheet_picture(sheet *page, const colour *pixels, int width, int height, area place, bool is_smooth) {}
void sheet_text(sheet *page, hw_point at, const char *text, const text_style *style) {}
void sheet_curved_text(sheet *page, const text_arc *arc, const char *text, const text_style *style) {}
double sheet_measure_curved_text(sheet *page, const char *text, const text_style *style, int *gaps) { return *gaps = 0; }
area sheet_measure_text(sheet *page, const char *text, const text_style *style) { return (area){0}; }
/* clang-format on */

/* NOLINTEND(misc-unused-parameters) */
#endif
