/* map.png and overview.png: the painter's picture, whole and from afar. */
#include "base/error.h"
#include "base/numbers.h"
#include "format/export.h"
#include "format/png_stream.h"
#include "pipeline/painter.h"

enum {
    OVERVIEW_MOST_PX = 4096,
    /* The most that Pillow, and Debian's ImageMagick, will open. */
    PILLOW_MOST_PIXELS = 178956970,
    IMAGEMAGICK_MOST_PX = 16000
};

typedef struct view {
    hw_painter *painter;
    int width, shrink;
} view;

static hw_status fill_map(void *context, strip rows, hw_error *error)
{
    const view *v = context;
    return painter_draw_native(v->painter, (hw_rect){0, rows.y, v->width, rows.rows}, rows.pixels,
                               rows.stride, error);
}

hw_status export_map(const export_job *job, hw_error *error)
{
    const hw_picture_info picture = hw_painter_describe(job->painter);
    if ((int64_t)picture.width * picture.height > PILLOW_MOST_PIXELS ||
        max_int(picture.width, picture.height) > IMAGEMAGICK_MOST_PX) {
        runtime_note(
            job->rt,
            "map.png will be %d x %d pixels, more than many programs open; --outputs overview or pyramid "
            "suit a map this large",
            picture.width, picture.height);
    }

    view v = {.painter = job->painter, .width = picture.width};
    png_source source = {.width = picture.width,
                         .height = picture.height,
                         .strip_bytes = painter_strip_bytes(job->painter),
                         .fill = fill_map,
                         .context = &v};
    source.palette = painter_palette(job->painter, &source.palette_size);
    source.format = source.palette != NULL ? PIXELS_INDEXED : PIXELS_RGBA;

    out_file *file = NULL;
    TRY(file_batch_add(job->files, "map.png", &file, error));
    return png_stream_write(job->rt, &source, job->options->compression, file, error);
}

static hw_status fill_overview(void *context, strip rows, hw_error *error)
{
    const view *v = context;
    return painter_draw_rgba(v->painter, (hw_rect){0, rows.y, v->width, rows.rows}, v->shrink, rows.pixels,
                             rows.stride, error);
}

static hw_status write_overview(const export_job *job, hw_error *error)
{
    const hw_picture_info picture = hw_painter_describe(job->painter);
    view v = {.painter = job->painter};
    while (ceil_div(max_int(picture.width, picture.height), 1 << v.shrink) > OVERVIEW_MOST_PX) {
        v.shrink++;
    }
    v.width = ceil_div(picture.width, 1 << v.shrink);
    const png_source source = {.width = v.width,
                               .height = ceil_div(picture.height, 1 << v.shrink),
                               .format = PIXELS_RGBA,
                               .fill = fill_overview,
                               .context = &v};

    out_file *file = NULL;
    TRY(file_batch_add(job->files, "overview.png", &file, error));
    return png_stream_write(job->rt, &source, job->options->compression, file, error);
}

/* Enlarging only to shrink again would cost time and show nothing more, so the scale is lowered to fit. */
hw_status export_overview(const export_job *job, hw_error *error)
{
    hw_painter *painter = job->painter;
    const int scale = painter->scale;
    painter->scale =
        clamp_int(OVERVIEW_MOST_PX / max_int(painter->crop.width, painter->crop.height), 1, scale);
    const hw_status status = write_overview(job, error);
    painter->scale = scale;
    return status;
}
