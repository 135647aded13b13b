/* A sample is one row. Its hash before and after the CPU's turn saves a copy. */
#include "backend/sample.h"

#include "backend/cpu/kernels.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "base/xxh3.h"

enum {
    MOST_SAMPLE_PX = 1024
};

static int choose_below(uint64_t salt, int count)
{
    return (int)hash_below(hash_at(0, salt), (uint32_t)count);
}

static hw_status judge(bool is_same, const char *what, hw_error *error)
{
    return is_same
               ? HW_OK
               : FAIL(error, HW_ERROR_GPU,
                      "the GPU gave %s that differ from the CPU's; update its driver, or use --backend cpu",
                      what);
}

/* Of the outputs that come to the host, which are `cols` wide. */
static uint64_t hash_outputs(const pass_request *request, int cols, span rows, int margin)
{
    uint64_t hash = 0;
    for (const pass_plane *output = request->outputs; output < request->outputs + PASS_OUTPUTS; output++) {
        const size_t cell_bytes = (size_t)output->cell_bytes;
        for (int row = rows.first; output->cells != NULL && !output->is_scratch && row < rows.end; row++) {
            const size_t first = (size_t)row * (size_t)cols + (size_t)margin;
            hash = xxh3((const char *)output->cells + first * cell_bytes,
                        (size_t)max_int(cols - 2 * margin, 0) * cell_bytes, hash);
        }
    }
    return hash;
}

static bool cpu_agrees(const pass_request *request, int cols, span rows, int margin)
{
    const uint64_t found = hash_outputs(request, cols, rows, margin);
    cpu_run_rows(kernels_supported(0), request, rows.first, rows.end);
    return found == hash_outputs(request, cols, rows, margin);
}

hw_status sample_band(const pass_request *request, int first_row, int end_row, uint64_t salt, hw_error *error)
{
    const int row = first_row + choose_below(salt, end_row - first_row);
    return judge(cpu_agrees(request, request->tuning->cols, (span){row, row + 1}, 0), "cells", error);
}

static bool is_same_window(const struct Window *a, const struct Window *b)
{
    return a->rows == b->rows && a->level == b->level && a->first_row == b->first_row;
}

/* The host lacks the scratch planes, so each pass is done again on the rows that the sample depends on. A
 * pass reaches no further into a plane than its margin exceeds that plane's. */
hw_status sample_chain(const pass_request *passes, size_t count, uint64_t salt, hw_error *error)
{
    const struct Window *last = &passes[count - 1].window;
    int widest_margin = 0;
    for (const pass_request *pass = passes; pass < passes + count; pass++) {
        widest_margin = max_int(widest_margin, is_same_window(&pass->window, last) ? pass->window.margin : 0);
    }
    const int row = widest_margin + choose_below(salt, last->rows - 2 * widest_margin);

    bool is_same = true;
    for (const pass_request *pass = passes; is_same && pass < passes + count; pass++) {
        const struct Window *window = &pass->window;
        const int reach = widest_margin - window->margin;
        const span rows = is_same_window(window, last)
                              ? (span){row - reach, row + reach + 1}
                              : (span){window->margin, window->rows - window->margin};
        is_same = cpu_agrees(pass, window->cols, rows, window->margin);
    }
    return judge(is_same, "cells", error);
}

hw_status sample_picture(const sprite_grid *view, hw_rect rect, uint8_t *pixels, size_t stride, uint64_t salt,
                         hw_error *error)
{
    const size_t pixel_bytes = (size_t)view->sprites->pixel_bytes;
    const int width = min_int(rect.width, MOST_SAMPLE_PX);
    const int x = choose_below(salt, rect.width - width + 1);
    const int y = choose_below(~salt, rect.height);
    uint8_t *sample = pixels + (size_t)y * stride + (size_t)x * pixel_bytes;

    const uint64_t found = xxh3(sample, (size_t)width * pixel_bytes, 0);
    cpu_composite(kernels_supported(0), view, (hw_rect){rect.x + x, rect.y + y, width, 1}, sample, stride);
    return judge(found == xxh3(sample, (size_t)width * pixel_bytes, 0), "pixels", error);
}
