/* relief.png: the world from afar, as shaded relief. */
#include "draw/relief/relief.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "codec/png_stream.h"
#include "export/swept.h"

#define ROW_PITCH 0.8660254037844386 /* In cell widths. */

enum {
    MOST_SIDE_PX = 4096,
    LEAST_SIDE_PX = 1600,
    USUAL_CELL_PX = 8,
    MOST_CELL_PX = 64,
    STRIP_BYTES = 2 << 20
};

typedef struct relief_output {
    const export_job *job;
    ground land;
    relief view;
    png_source source;
} relief_output;

static hw_status take_band(void *context, const cell_window *band, hw_error *error)
{
    relief_output *output = context;
    return ground_take(&output->land, output->job->rt, band, band->region, error);
}

static hw_status fill_strip(void *context, strip rows, hw_error *error)
{
    const relief_output *output = context;
    return relief_draw(output->job->engine, &output->view,
                       (hw_rect){0, rows.y, output->source.width, rows.rows},
                       output->source.format == PIXELS_SMOOTH_RGB ? 3 : 4, rows.pixels, rows.stride, error);
}

static hw_status write_relief(void *context, hw_error *error)
{
    relief_output *output = context;
    const export_job *job = output->job;
    output->source.format = output->land.has_gaps ? PIXELS_SMOOTH_RGBA : PIXELS_SMOOTH_RGB;
    return png_stream_write(job->rt, &output->source, job->options->compression, job->files, "relief.png",
                            error);
}

static void free_relief(void *context)
{
    ground_free(&((relief_output *)context)->land);
    free(context);
}

hw_status start_relief(const export_job *job, swept_output *out, hw_error *error)
{
    relief_output *output = array_new(1, sizeof *output);
    if (output == NULL) {
        return FAIL_MEMORY(error, "the relief");
    }

    /* The row that keeps an odd crop's stagger has no cells. */
    hw_region cells = job->region;
    const int empty_rows =
        job->world->is_crop && cells.row == 0 && cells.rows > 1 ? job->world->origin.first.row & 1 : 0;
    cells.row += empty_rows;
    cells.rows -= empty_rows;
    *out = (swept_output){{.take = take_band, .context = output}, cells, write_relief, free_relief};

    const double longer = fmax(cells.cols, cells.rows * ROW_PITCH);
    const int step = (int)ceil(longer / MOST_SIDE_PX);
    const double side_px =
        step > 1 ? ceil(longer / step) : fmin(fmax(longer * USUAL_CELL_PX, LEAST_SIDE_PX), MOST_SIDE_PX);
    const double cell_px = fmin(side_px / longer, MOST_CELL_PX);
    const int width = max_int((int)lround(cells.cols * cell_px), 1);
    const int height = max_int((int)lround(cells.rows * ROW_PITCH * cell_px), 1);
    TRY(ground_create(job->world, cells, step, &output->land, error));

    const double cell_w_px = (double)width / cells.cols;
    output->job = job;
    output->view = (relief){.land = &output->land,
                            .node_w_px = cell_w_px * step,
                            .node_h_px = (double)height / cells.rows * step,
                            .left_px = -cell_w_px / 4,
                            .period_px = output->land.wraps ? width : 0};
    output->source = (png_source){
        .width = width, .height = height, .strip_bytes = STRIP_BYTES, .fill = fill_strip, .context = output};
    return HW_OK;
}
