/* The functions of Cairo, Pango and GLib that we call, found at run time so that other jobs never load them.
 * `lib.cairo_fill` is cairo_fill once sheet_check_libraries has succeeded. */
#pragma once

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <pango/pangocairo.h>

/* clang-format off */
#define EACH_DRAWING_FUNCTION(X)                                                                             \
    X(cairo_arc) X(cairo_clip) X(cairo_clip_extents) X(cairo_close_path) X(cairo_create) X(cairo_curve_to)   \
    X(cairo_destroy) X(cairo_fill_preserve) X(cairo_font_options_create) X(cairo_font_options_destroy)       \
    X(cairo_font_options_set_antialias) X(cairo_font_options_set_hint_metrics)                               \
    X(cairo_font_options_set_hint_style) X(cairo_get_current_point) X(cairo_get_matrix) X(cairo_get_source)  \
    X(cairo_identity_matrix)                                                                                 \
    X(cairo_image_surface_create) X(cairo_image_surface_get_data) X(cairo_image_surface_get_height)          \
    X(cairo_image_surface_get_stride) X(cairo_image_surface_get_width) X(cairo_line_to) X(cairo_move_to)     \
    X(cairo_new_path) X(cairo_new_sub_path) X(cairo_paint) X(cairo_pattern_set_filter)                       \
    X(cairo_pdf_surface_create_for_stream) X(cairo_pdf_surface_set_metadata)                                 \
    X(cairo_recording_surface_create) X(cairo_restore) X(cairo_save) X(cairo_scale) X(cairo_set_dash)        \
    X(cairo_set_line_cap) X(cairo_set_line_join) X(cairo_set_line_width) X(cairo_set_source_rgba)            \
    X(cairo_set_source_surface) X(cairo_show_page) X(cairo_status) X(cairo_status_to_string)                 \
    X(cairo_stroke_preserve) X(cairo_surface_destroy) X(cairo_surface_finish) X(cairo_surface_flush)         \
    X(cairo_surface_mark_dirty) X(cairo_surface_status) X(cairo_svg_surface_create_for_stream)               \
    X(cairo_svg_surface_set_document_unit) X(cairo_translate)                                                \
    X(cairo_rotate) X(g_strndup) X(g_utf8_get_char) X(g_utf8_strup)                                          \
    X(g_free) X(g_markup_escape_text) X(g_object_unref) X(g_utf8_make_valid)                                 \
    X(pango_cairo_context_set_font_options) X(pango_cairo_font_map_get_default)                              \
    X(pango_cairo_layout_line_path) X(pango_cairo_show_layout_line)                                          \
    X(pango_context_set_round_glyph_positions) X(pango_font_description_free)                                \
    X(pango_font_description_new) X(pango_font_description_set_absolute_size)                                \
    X(pango_font_description_set_family_static) X(pango_font_description_set_style)                          \
    X(pango_font_description_set_weight) X(pango_font_map_create_context)                                    \
    X(pango_layout_get_line_readonly) X(pango_layout_line_get_extents) X(pango_layout_new)                   \
    X(pango_layout_set_font_description) X(pango_layout_set_single_paragraph_mode) X(pango_layout_set_text)
/* clang-format on */

typedef struct drawing_functions {
#define AS_POINTER(name) __typeof__(name) *(name);
    EACH_DRAWING_FUNCTION(AS_POINTER)
#undef AS_POINTER
} drawing_functions;

extern drawing_functions lib;
