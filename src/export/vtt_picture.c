/* The picture is drawn twice, a strip at a time: to choose a palette, and to be written in it. */
#include "export/vtt_picture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "codec/png_stream.h"
#include "draw/vector/figure.h"
#include "export/palette_fit.h"
#include "export/table.h"

/* Text is as legible at a size in these pixels as on paper in points. */
#define POINTS_PER_PIXEL 0.34

/* A picture's bytes grow about as this power of a hex's width, or faster. */
#define BYTES_POWER 1.2

enum {
    STRIP_PX = 3 << 19, /* Each strip also draws the hexes beside it, so strips should be few. */
    MOST_COUNTERS = 12, /* Threads, each of which holds a strip twice. */
    UNSEEN_ERROR = 14,
    HEX_PX_STEP = 5,
    RGB_BYTES = 3
};

typedef struct picture {
    const chart *map;
    int hex_px;
    hw_rect size;
    int strip_rows;
    palette_fit *fit;
    colour palette[FITTED_COLOURS];
    int palette_size; /* 0 for true colour. */
} picture;

/* The caller frees `*out`, after a failure too. The colours of a row can depend on where a drawing starts, so
 * both passes draw the same strips. */
static hw_status draw_strip(const picture *all, int y, int rows, colour **out, hw_error *error)
{
    *out = array_new((size_t)all->size.width * (size_t)rows, sizeof **out);
    if (*out == NULL) {
        return FAIL_MEMORY(error, "a strip of the picture");
    }
    sheet *page = NULL;
    TRY(sheet_open_pixels(all->size.width, rows, &page, error));
    trace_area(page, (area){0, 0, all->size.width, rows});
    sheet_paint(page, (paint){.fill = all->map->options.backdrop});
    sheet_enter(page, (hw_point){0, -y}, all->hex_px);
    chart_draw(all->map, page, false);
    sheet_leave(page);
    sheet_read_pixels(page, (uint8_t *)*out, (size_t)all->size.width * sizeof **out);
    return sheet_close(page, HW_OK, error);
}

static hw_status count_strip(void *context, task work)
{
    const picture *all = context;
    const int y = (int)work.index * all->strip_rows;
    const int rows = min_int(all->strip_rows, all->size.height - y);
    colour *pixels = NULL;
    const hw_status status = draw_strip(all, y, rows, &pixels, work.error);
    if (status == HW_OK) {
        palette_fit_count(all->fit, pixels, (size_t)all->size.width * (size_t)rows);
    }
    free(pixels);
    return status;
}

static hw_status fill_strip(void *context, strip rows, hw_error *error)
{
    const picture *all = context;
    const size_t width = (size_t)all->size.width;
    colour *pixels = NULL;
    const hw_status status = draw_strip(all, rows.y, rows.rows, &pixels, error);
    for (size_t row = 0; status == HW_OK && row < (size_t)rows.rows; row++) {
        uint8_t *line = rows.pixels + row * rows.stride;
        if (all->palette_size > 0) {
            palette_fit_map(all->fit, pixels + row * width, width, line);
        }
        for (size_t x = 0; all->palette_size == 0 && x < width; x++) {
            memcpy(line + x * RGB_BYTES, &pixels[row * width + x], RGB_BYTES);
        }
    }
    free(pixels);
    return status;
}

/* Our own drawings lose only some of the shades at their edges. Relief would show bands, as painted art may.
 */
static hw_status choose_palette(runtime *rt, picture *all, png_source *source, hw_error *error)
{
    const chart_options *options = &all->map->options;
    if (options->style == HW_STYLE_RELIEF) {
        return HW_OK;
    }
    all->strip_rows = png_stream_strip_rows(source);
    TRY(palette_fit_create(&all->fit, error));
    TRY(runtime_parallel_on(rt, MOST_COUNTERS, (size_t)ceil_div(source->height, all->strip_rows), count_strip,
                            all, error));
    return palette_fit_choose(all->fit, options->art != NULL ? UNSEEN_ERROR : UINT32_MAX, all->palette,
                              &all->palette_size, error);
}

static hw_status write_picture(const export_job *job, picture *all, out_file *file, hw_error *error)
{
    png_source source = {.width = all->size.width,
                         .height = all->size.height,
                         .format = PIXELS_INDEXED,
                         .palette = all->palette,
                         .strip_bytes = STRIP_PX,
                         .fill = fill_strip,
                         .context = all};
    TRY(choose_palette(job->rt, all, &source, error));
    source.palette_size = all->palette_size;
    if (all->palette_size > 0) {
        return png_stream_write_to(job->rt, &source, HW_COMPRESSION_SMALL, file, error);
    }
    source.format = PIXELS_SMOOTH_RGB;
    source.strip_bytes *= RGB_BYTES;
    return png_stream_write_to(job->rt, &source, job->options->compression, file, error);
}

static hw_status fit_chart(chart *map, int hex_px, hw_error *error)
{
    sheet *ruler = NULL;
    TRY(sheet_open_pixels(1, 1, &ruler, error));
    return sheet_close(ruler, chart_fit(map, ruler, hex_px * POINTS_PER_PIXEL, error), error);
}

hw_status vtt_picture_write(const export_job *job, const hw_art *own_art, int hex_px, out_file *file,
                            hw_error *error)
{
    chart_options options = table_chart_options(job);
    options.backdrop = options.style == HW_STYLE_ATLAS ? RGB(0xf4ecd8) : options.backdrop;
    options.art = own_art;
    chart *map = NULL;
    TRY(chart_create(&job->shown, &options, &map, error));
    picture all = {.map = map, .hex_px = hex_px, .size = table_vtt_size(map->rows, map->cols, hex_px)};
    hw_status status = fit_chart(map, hex_px, error);
    status = status == HW_OK ? write_picture(job, &all, file, error) : status;
    palette_fit_free(all.fit);
    chart_free(map);
    return status;
}

hw_status vtt_picture_fit(const export_job *job, const hw_art *own_art, uint64_t bytes, uint64_t most_bytes,
                          int *hex_px, hw_error *error)
{
    while (bytes > most_bytes && *hex_px > HW_MIN_HEX_PX) {
        const double share = pow((double)most_bytes / (double)bytes, 1 / BYTES_POWER);
        *hex_px = clamp_int((int)(*hex_px * share) / HEX_PX_STEP * HEX_PX_STEP, HW_MIN_HEX_PX, *hex_px - 1);
        out_file *trial = NULL;
        void *png = NULL;
        size_t size = 0;
        TRY(out_memory_open(&trial, error));
        TRY(out_memory_close(trial, vtt_picture_write(job, own_art, *hex_px, trial, error), &png, &size,
                             error));
        free(png);
        bytes = size;
    }
    *hex_px = bytes <= most_bytes ? *hex_px : 0;
    return HW_OK;
}
