/* relief.png: the world from afar, as shaded relief. */
#include "draw/relief/relief.h"

#include <math.h>
#include <stdlib.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/memory.h"
#include "codec/png_stream.h"
#include "draw/afar.h"
#include "export/swept.h"

#define ROW_PITCH 0.8660254037844386 /* In cell widths. */
#define UNSEEN_PLANES (PLANE_BIT(road) | PLANE_BIT(realm))

enum {
    MOST_SIDE_PX = 4096,
    LEAST_SIDE_PX = 1600,
    USUAL_CELL_PX = 8,
    MOST_CELL_PX = 64,
    STRIP_BYTES = 2 << 20
};

typedef struct relief_output {
    const export_job *job;
    afar
        far; /* If it has a world, the ground is of that one's cells, and takes no part in the job's sweep. */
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
    if (output->far.world != NULL) {
        const hw_region cells = output->land.cells;
        engine_expect_cells(job->engine, world_sweep_cost(output->far.world, cells));
        TRY(world_sweep(output->far.world, (cell_makers){job->engine, job->rt}, cells,
                        &(band_reader){take_band, output, UNSEEN_PLANES}, 1, error));
    }
    output->source.format = output->land.has_gaps ? PIXELS_SMOOTH_RGBA : PIXELS_SMOOTH_RGB;
    return png_stream_write(job->rt, &output->source, job->options->compression, job->files, "relief.png",
                            error);
}

static void free_relief(void *context)
{
    relief_output *output = context;
    ground_free(&output->land);
    hw_world_free(output->far.world);
    free(output);
}

static hw_status lay_own_cells(relief_output *output, hw_region cells, int step, hw_error *error)
{
    const double cell_w_px = (double)output->source.width / cells.cols;
    output->view = (relief){.node_w_px = cell_w_px * step,
                            .node_h_px = (double)output->source.height / cells.rows * step,
                            .left_px = -cell_w_px / 4};
    return ground_create(output->job->world, cells, step, &output->land, error);
}

static hw_status lay_far_cells(relief_output *output, hw_region cells, hw_error *error)
{
    const afar *far = &output->far;
    const hw_region nodes = afar_region(far, cells);
    const int factor = 1 << far->halvings;
    TRY(ground_create(far->world, nodes, 1, &output->land, error));

    /* A wrapped world's columns were rounded up, and must still make one lap. */
    const double cell_w_px =
        (double)output->source.width / (output->land.wraps ? nodes.cols * factor : cells.cols);
    const double cell_h_px = (double)output->source.height / cells.rows;
    output->view = (relief){
        .node_w_px = cell_w_px * factor,
        .node_h_px = cell_h_px * factor,
        .left_px = (far->first.col + nodes.col * factor - cells.col + 0.25 - factor / 2.0) * cell_w_px,
        .top_px = (far->first.row + nodes.row * factor - cells.row + 0.5 - factor / 2.0) * cell_h_px};
    return HW_OK;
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
    *out = (swept_output){{take_band, output, UNSEEN_PLANES}, cells, write_relief, free_relief};

    const double longer = fmax(cells.cols, cells.rows * ROW_PITCH);
    const int step = (int)ceil(longer / MOST_SIDE_PX);
    const double side_px =
        step > 1 ? ceil(longer / step) : fmin(fmax(longer * USUAL_CELL_PX, LEAST_SIDE_PX), MOST_SIDE_PX);
    const double cell_px = fmin(side_px / longer, MOST_CELL_PX);
    const int width = max_int((int)lround(cells.cols * cell_px), 1);
    const int height = max_int((int)lround(cells.rows * ROW_PITCH * cell_px), 1);
    output->job = job;
    output->source = (png_source){
        .width = width, .height = height, .strip_bytes = STRIP_BYTES, .fill = fill_strip, .context = output};

    const int wanted = step > 1 ? ilogb(step - 1) + 1 : 0;
    TRY(afar_create(job->engine, job->world, afar_halvings(job->world, wanted), false, &output->far, error));
    if (output->far.world != NULL) {
        out->reader.take = NULL;
    }
    TRY(output->far.world != NULL ? lay_far_cells(output, cells, error)
                                  : lay_own_cells(output, cells, step, error));
    output->view.land = &output->land;
    output->view.period_px = output->land.wraps ? width : 0;
    return HW_OK;
}
