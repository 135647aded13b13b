/* Opens and closes the three kinds of sheet. */
#include "draw/vector/cairo/surface.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"

cairo_t *surface_start(cairo_surface_t *surface)
{
    cairo_t *cairo = lib.cairo_create(surface);
    lib.cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    lib.cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    return cairo;
}

static hw_status create(sheet_kind kind, out_file *file, sheet **out, hw_error *error)
{
    *out = NULL;
    TRY(sheet_check_libraries(error));
    *out = array_new(1, sizeof **out);
    if (*out == NULL) {
        return FAIL_MEMORY(error, "a drawing");
    }
    **out = (sheet){.kind = kind, .file = file};
    return HW_OK;
}

static hw_status start(sheet **page, cairo_surface_t *surface, hw_error *error)
{
    (*page)->surface = surface;
    (*page)->cairo = surface_start(surface);
    if (lib.cairo_status((*page)->cairo) == CAIRO_STATUS_SUCCESS && !(*page)->lacks_memory) {
        return HW_OK;
    }
    const hw_status status = sheet_close(*page, HW_OK, error);
    *page = NULL;
    return status;
}

hw_status sheet_open_pixels(int width, int height, sheet **out, hw_error *error)
{
    TRY(create(SHEET_PIXELS, NULL, out, error));
    return start(out, lib.cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), error);
}

static cairo_status_t write_to_file(void *context, const unsigned char *bytes, unsigned size)
{
    sheet *page = context;
    page->lacks_memory |= !pdf_filter_write(&page->pdf, page->file, bytes, size);
    return CAIRO_STATUS_SUCCESS; /* The file remembers a failure, and its cause. */
}

hw_status sheet_open_pdf(out_file *file, hw_point size, const char *title, sheet **out, hw_error *error)
{
    TRY(create(SHEET_PDF, file, out, error));
    cairo_surface_t *surface = lib.cairo_pdf_surface_create_for_stream(write_to_file, *out, size.x, size.y);
    char *clean = surface_clean_text(title, false);
    lib.cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, clean);
    lib.g_free(clean);
    lib.cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "hexworld");
    /* With no date, the same world gives the same bytes. */
    lib.cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return start(out, surface, error);
}

static cairo_status_t write_to_stream(void *stream, const unsigned char *bytes, unsigned size)
{
    return stream != NULL && fwrite(bytes, 1, size, stream) == size ? CAIRO_STATUS_SUCCESS
                                                                    : CAIRO_STATUS_NO_MEMORY;
}

hw_status sheet_open_svg(out_file *file, hw_point size, const char *title, sheet **out, hw_error *error)
{
    TRY(create(SHEET_SVG, file, out, error));
    sheet *page = *out;
    page->svg_shapes.stream = open_memstream(&page->svg_shapes.bytes, &page->svg_shapes.size);
    page->svg_text.stream = open_memstream(&page->svg_text.bytes, &page->svg_text.size);
    char *escaped = surface_clean_text(title, true);
    page->lacks_memory = page->svg_shapes.stream == NULL || page->svg_text.stream == NULL ||
                         fprintf(page->svg_text.stream, "<title>%s</title>\n", escaped) < 0;
    lib.g_free(escaped);

    cairo_surface_t *surface =
        lib.cairo_svg_surface_create_for_stream(write_to_stream, page->svg_shapes.stream, size.x, size.y);
    lib.cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return start(out, surface, error);
}

static bool end_stream(memory_text *text)
{
    return text->stream != NULL && fclose(text->stream) == 0 && text->bytes != NULL;
}

static void finish_svg(sheet *page)
{
    const bool has_shapes = end_stream(&page->svg_shapes);
    const bool has_text = end_stream(&page->svg_text);
    const char *shapes = page->svg_shapes.bytes;
    const char *closing_tag = has_shapes && has_text ? strrchr(shapes, '<') : NULL;
    if (closing_tag != NULL) {
        out_write(page->file, shapes, (size_t)(closing_tag - shapes));
        out_write(page->file, page->svg_text.bytes, page->svg_text.size);
        out_text(page->file, closing_tag);
    }
    page->lacks_memory |= closing_tag == NULL;
    free(page->svg_shapes.bytes);
    free(page->svg_text.bytes);
}

hw_status sheet_close(sheet *page, hw_status status, hw_error *error)
{
    if (page == NULL) {
        return status;
    }
    cairo_status_t outcome = lib.cairo_status(page->cairo);
    lib.cairo_destroy(page->cairo);
    lib.cairo_surface_finish(page->surface);
    outcome = outcome != CAIRO_STATUS_SUCCESS ? outcome : lib.cairo_surface_status(page->surface);
    lib.cairo_surface_destroy(page->surface);
    if (page->kind == SHEET_SVG) {
        finish_svg(page);
    }
    outcome = page->lacks_memory ? CAIRO_STATUS_NO_MEMORY : outcome;

    for (size_t index = 0; index < page->source_count; index++) {
        /* Cairo 1.16 keeps a reference to a recording, so only this frees its shapes. */
        lib.cairo_surface_finish(page->sources[index].surface);
        lib.cairo_surface_destroy(page->sources[index].surface);
    }
    for (typeface face = 0; face < FACE_COUNT; face++) {
        if (page->layouts[face] != NULL) {
            lib.g_object_unref(page->layouts[face]);
        }
    }
    free(page->pdf.named);
    free(page->sources);
    free(page);

    if (status != HW_OK || outcome == CAIRO_STATUS_SUCCESS) {
        return status;
    }
    return outcome == CAIRO_STATUS_NO_MEMORY ? FAIL_MEMORY(error, "a drawing")
                                             : FAIL(error, HW_ERROR_LIMIT, "Cairo cannot draw this: %s",
                                                    lib.cairo_status_to_string(outcome));
}

static uint8_t unmultiplied(uint32_t channel, uint32_t alpha)
{
    channel &= UINT8_MAX;
    return (uint8_t)(alpha == UINT8_MAX || alpha == 0 ? channel : (channel * UINT8_MAX + alpha / 2) / alpha);
}

void sheet_read_pixels(sheet *page, uint8_t *rgba, size_t stride)
{
    lib.cairo_surface_flush(page->surface);
    const unsigned char *row = lib.cairo_image_surface_get_data(page->surface);
    const size_t width = (size_t)lib.cairo_image_surface_get_width(page->surface);
    for (int rows = lib.cairo_image_surface_get_height(page->surface); rows > 0; rows--) {
        for (size_t x = 0; x < width; x++) {
            uint32_t argb = 0;
            memcpy(&argb, row + x * sizeof argb, sizeof argb);
            const uint32_t alpha = argb >> 24;
            const colour pixel = {unmultiplied(argb >> 16, alpha), unmultiplied(argb >> 8, alpha),
                                  unmultiplied(argb, alpha), (uint8_t)alpha};
            memcpy(rgba + x * sizeof pixel, &pixel, sizeof pixel);
        }
        row += lib.cairo_image_surface_get_stride(page->surface);
        rgba += stride;
    }
}

void sheet_end_page(sheet *page)
{
    lib.cairo_show_page(page->cairo);
}
