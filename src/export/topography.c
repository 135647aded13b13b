/* topography.png: a small grey hexagon for each cell.
 *
 * A hexagon is 6 pixels wide and 7 high, in rows of 2, 4, 6, 6, 6, 4 and 2. Its top two rows interlock with
 * the bottom two of the row of cells above. */
#include <string.h>

#include "base/error.h"
#include "codec/png_stream.h"
#include "export/export.h"
#include "world/cells.h"

enum {
    CELL_W = 6,
    ROW_STEP = 5,
    POINT_ROWS = 2
};

typedef struct shading {
    const hw_world *world;
    hw_region region;
    uint32_t grey_per_step; /* Q16. */
    cell_window cells;
} shading;

static uint8_t grey_of(const shading *s, size_t cell)
{
    const int above_sea = s->cells.elevation[cell] - s->world->sea_elevation;
    const uint32_t grey = 1 + ((uint32_t)(above_sea > 0 ? above_sea : 0) * s->grey_per_step >> 16);
    return hw_tile_is_land(s->cells.tile[cell]) ? (uint8_t)grey : 0;
}

/* Draws the middle `width` pixels of each hexagon in a row of the region, if it has that row. */
static inline __attribute__((always_inline)) void draw_slice(const shading *s, int region_row, size_t width,
                                                             uint8_t *pixels)
{
    if (region_row < 0 || region_row >= s->region.rows) {
        return;
    }
    const int row = s->region.row + region_row;
    const size_t first = window_index(&s->cells, row, s->region.col);
    pixels += (size_t)(row & 1) * CELL_W / 2 + (CELL_W - width) / 2;
    for (uint32_t col = 0; col < (uint32_t)s->region.cols; col++, pixels += CELL_W) {
        memset(pixels, grey_of(s, first + col), width);
    }
}

static int width_of(hw_region region)
{
    return region.cols * CELL_W + CELL_W / 2;
}

static hw_status fill_topography(void *context, strip rows, hw_error *error)
{
    shading s = *(const shading *)context;
    const hw_region near = {s.region.row + rows.y / ROW_STEP - 1, s.region.col, rows.rows / ROW_STEP + 3,
                            s.region.cols};
    cell_window cells;
    const hw_status status =
        world_view(s.world, NULL, near, PLANE_BIT(tile) | PLANE_BIT(elevation), &cells, error);
    s.cells = cells;

    const size_t width = (size_t)width_of(s.region);
    for (int y = rows.y; status == HW_OK && y < rows.y + rows.rows; y++) {
        uint8_t *pixels = rows.pixels + (size_t)(y - rows.y) * rows.stride;
        const int row = y / ROW_STEP;
        const int slice = y % ROW_STEP;
        if (slice > POINT_ROWS && y > rows.y) {
            memcpy(pixels, pixels - rows.stride, width);
            continue;
        }

        memset(pixels, 0, width);
        if (slice < POINT_ROWS) {
            draw_slice(&s, row - slice, 2, pixels);
            draw_slice(&s, row - 1 + slice, 4, pixels);
        } else {
            draw_slice(&s, row, CELL_W, pixels);
        }
    }
    window_free(&cells);
    return status;
}

hw_status export_topography(const export_job *job, hw_error *error)
{
    shading s = {.world = job->world,
                 .region = job->region,
                 .grey_per_step = (UINT8_MAX << 16) / (uint32_t)(UINT16_MAX + 1 - job->world->sea_elevation)};
    const png_source source = {.width = width_of(job->region),
                               .height = job->region.rows * ROW_STEP + POINT_ROWS,
                               .format = PIXELS_GREY8,
                               .fill = fill_topography,
                               .context = &s};
    return png_stream_write(job->rt, &source, job->options->compression, job->files, "topography.png", error);
}
