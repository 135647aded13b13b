/* Fills a PNG's strips from a painter. */
#include "export/painted_png.h"

#include "draw/sprites/painter.h"

static hw_rect rect_of(const painted_part *part, strip rows)
{
    return (hw_rect){part->rect.x, part->rect.y + rows.y, part->rect.width, rows.rows};
}

static hw_status fill_rgba(void *context, strip rows, hw_error *error)
{
    const painted_part *part = context;
    return painter_draw_rgba(part->painter, rect_of(part, rows), part->shrink, rows.pixels, rows.stride,
                             error);
}

static hw_status fill_indexes(void *context, strip rows, hw_error *error)
{
    const painted_part *part = context;
    return painter_draw_native(part->painter, rect_of(part, rows), rows.pixels, rows.stride, error);
}

png_source painted_png_rgba(painted_part *part)
{
    return (png_source){.width = part->rect.width,
                        .height = part->rect.height,
                        .format = PIXELS_RGBA,
                        .fill = fill_rgba,
                        .context = part};
}

png_source painted_png_compact(painted_part *part)
{
    png_source source = painted_png_rgba(part);
    source.strip_bytes = painter_strip_bytes(part->painter);
    source.palette = part->shrink == 0 ? painter_palette(part->painter, &source.palette_size) : NULL;
    if (source.palette != NULL) {
        source.format = PIXELS_INDEXED;
        source.fill = fill_indexes;
    }
    return source;
}
