/* overview.png: the painter's picture from afar. */
#include "base/error.h"
#include "base/numbers.h"
#include "draw/sprites/painter.h"
#include "export/export.h"
#include "export/painted_png.h"

enum {
    OVERVIEW_MOST_PX = 4096
};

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
    const png_source source = painted_png_rgba(&whole);
    return png_stream_write(job->rt, &source, job->options->compression, job->files, "overview.png", error);
}

/* Enlarging only to shrink again would cost time and show nothing more, so the scale is lowered to fit. */
hw_status export_overview(const export_job *job, hw_error *error)
{
    hw_painter *painter = job->painter;
    const int scale = painter->scale;
    painter->scale = clamp_int(OVERVIEW_MOST_PX / max_int(painter->crop.width, painter->crop.height), 1, scale);
    const hw_status status = write_fitted(job, error);
    painter->scale = scale;
    return status;
}
