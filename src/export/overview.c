/* overview.png: the painter's picture from afar. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "draw/sprites/bricks.h"
#include "export/painted_png.h"
#include "export/swept.h"
#include "world/cells.h"

enum {
    OVERVIEW_MOST_PX = 4096
};

typedef struct overview {
    const export_job *job;
    int scale, shrink;
    hw_rect rect;
    far_picture *far; /* Only if the cells must be made; otherwise it is drawn a strip at a time. */
} overview;

static hw_status take_band(void *context, const cell_window *band, hw_error *error)
{
    return far_picture_take(((overview *)context)->far, band, error);
}

static hw_status write_overview(void *context, hw_error *error)
{
    const overview *view = context;
    const export_job *job = view->job;
    runtime_stage(job->rt, "overview");
    painted_part whole = {
        .painter = job->painter, .rect = view->rect, .shrink = view->shrink, .far = view->far};
    const png_source source = painted_png_rgba(&whole);

    const int scale = job->painter->scale;
    job->painter->scale = view->scale;
    const hw_status status =
        png_stream_write(job->rt, &source, job->options->compression, job->files, "overview.png", error);
    job->painter->scale = scale;
    return status;
}

static void free_overview(void *context)
{
    far_picture_free(((overview *)context)->far);
    free(context);
}

hw_status start_overview(const export_job *job, swept_output *out, hw_error *error)
{
    overview *view = array_new(1, sizeof *view);
    if (view == NULL) {
        return FAIL_MEMORY(error, "the overview");
    }
    *out = (swept_output){.reader.context = view, .finish = write_overview, .destroy = free_overview};

    /* Enlarging only to shrink again would cost time and show nothing more, so the scale is lowered to fit.
     */
    hw_painter painter = *job->painter;
    painter.scale =
        clamp_int(OVERVIEW_MOST_PX / max_int(painter.crop.width, painter.crop.height), 1, painter.scale);
    const hw_picture_info picture = hw_painter_describe(&painter);
    int shrink = 0;
    while (ceil_div(max_int(picture.width, picture.height), 1 << shrink) > OVERVIEW_MOST_PX) {
        shrink++;
    }
    *view = (overview){
        .job = job,
        .scale = painter.scale,
        .shrink = shrink,
        .rect = {0, 0, ceil_div(picture.width, 1 << shrink), ceil_div(picture.height, 1 << shrink)}};

    if (world_sweep_cost(job->world, job->region) > 0 && bricks_suit(&painter, shrink)) {
        TRY(far_picture_create(&painter, job->rt, shrink, shrink, &view->far, error));
        out->reader.take = take_band;
        out->needs = far_picture_needs(view->far);
    }
    return HW_OK;
}
