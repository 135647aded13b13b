/* overview.png: the painter's picture from afar. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "draw/sprites/painter.h"
#include "export/export.h"
#include "export/painted_png.h"
#include "world/sweep.h"

enum {
    OVERVIEW_MOST_PX = 4096,
    SQUARE_PX = 256
};

typedef struct held_picture {
    const painted_part *whole;
    uint8_t *rgba;
    size_t stride;
} held_picture;

static hw_status draw_square(void *context, task work)
{
    const held_picture *to = context;
    const hw_rect all = to->whole->rect;
    const int across = ceil_div(all.width, SQUARE_PX);
    const int x = (int)work.index % across * SQUARE_PX;
    const int y = (int)work.index / across * SQUARE_PX;
    const hw_rect square = {x, y, min_int(SQUARE_PX, all.width - x), min_int(SQUARE_PX, all.height - y)};
    return painter_draw_rgba(to->whole->painter, square, to->whole->shrink,
                             to->rgba + (size_t)y * to->stride + (size_t)x * sizeof(colour), to->stride,
                             work.error);
}

static hw_status copy_strip(void *context, strip rows, hw_error *error)
{
    (void)error;
    const held_picture *from = context;
    for (size_t y = 0; y < (size_t)rows.rows; y++) {
        memcpy(rows.pixels + y * rows.stride, from->rgba + ((size_t)rows.y + y) * from->stride, from->stride);
    }
    return HW_OK;
}

static hw_status write_png(const export_job *job, const png_source *source, hw_error *error)
{
    return png_stream_write(job->rt, source, job->options->compression, job->files, "overview.png", error);
}

/* Threads that drew strips would all wait for the same blocks to be made. */
static hw_status write_by_squares(const export_job *job, painted_part *whole, hw_error *error)
{
    const hw_rect all = whole->rect;
    held_picture picture = {.whole = whole, .stride = (size_t)all.width * sizeof(colour)};
    picture.rgba = array_new((size_t)all.height, picture.stride);
    if (picture.rgba == NULL) {
        return FAIL_MEMORY(error, "the overview");
    }
    png_source source = painted_png_rgba(whole);
    source.fill = copy_strip;
    source.context = &picture;

    const int squares = ceil_div(all.width, SQUARE_PX) * ceil_div(all.height, SQUARE_PX);
    hw_status status = runtime_parallel(job->rt, (size_t)squares, draw_square, &picture, error);
    status = status == HW_OK ? write_png(job, &source, error) : status;
    free(picture.rgba);
    return status;
}

static hw_status write_fitted(const export_job *job, hw_error *error)
{
    const hw_picture_info picture = hw_painter_describe(job->painter);
    int shrink = 0;
    while (ceil_div(max_int(picture.width, picture.height), 1 << shrink) > OVERVIEW_MOST_PX) {
        shrink++;
    }
    TRY(far_scenes_prepare(job->painter, shrink, error));

    painted_part whole = {
        .painter = job->painter,
        .rect = {0, 0, ceil_div(picture.width, 1 << shrink), ceil_div(picture.height, 1 << shrink)},
        .shrink = shrink};
    TRY(names_prepare(job->painter, whole.rect, shrink, error));
    const png_source source = painted_png_rgba(&whole);
    return world_sweep_cost(job->world, job->region) > 0 ? write_by_squares(job, &whole, error)
                                                         : write_png(job, &source, error);
}

/* Enlarging only to shrink again would cost time and show nothing more, so the scale is lowered to fit. */
hw_status export_overview(const export_job *job, hw_error *error)
{
    hw_painter *painter = job->painter;
    const int scale = painter->scale;
    painter->scale =
        clamp_int(OVERVIEW_MOST_PX / max_int(painter->crop.width, painter->crop.height), 1, scale);
    const hw_status status = write_fitted(job, error);
    painter->scale = scale;
    far_scenes_clear(&painter->far);
    return status;
}
