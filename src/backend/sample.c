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

hw_status sample_verdict(bool is_same, const char *what, hw_error *error)
{
    return is_same
               ? HW_OK
               : FAIL(error, HW_ERROR_GPU,
                      "the GPU gave %s that differ from the CPU's; update its driver, or use --backend cpu",
                      what);
}

static uint64_t hash_outputs(const pass_request *request, int row)
{
    uint64_t hash = 0;
    for (const pass_plane *output = request->outputs; output < request->outputs + PASS_OUTPUTS; output++) {
        const size_t bytes = plane_bytes(output, 1, request->tuning->cols);
        hash = bytes > 0 ? xxh3((const char *)output->cells + (size_t)row * bytes, bytes, hash) : hash;
    }
    return hash;
}

hw_status sample_band(const pass_request *request, span rows, hw_error *error)
{
    const int row =
        rows.first + choose_below((uint64_t)rows.first * PASS_COUNT + request->id, rows.end - rows.first);
    const uint64_t found = hash_outputs(request, row);
    kernels_supported(0)->run_rows[request->id](request, row, row + 1);
    return sample_verdict(found == hash_outputs(request, row), "cells", error);
}

static uint64_t hash_deliveries(const pass_chain *chain, int row)
{
    uint64_t hash = 0;
    for (const pass_delivery *next = chain->deliveries; next < chain->deliveries + chain->delivery_count;
         next++) {
        hash = xxh3((const char *)next->to + (size_t)row * next->stride * (size_t)next->from.cell_bytes,
                    plane_bytes(&next->from, 1, next->part.cols), hash);
    }
    return hash;
}

hw_status sample_chain(const pass_chain *chain, hw_error *error)
{
    const hw_region part = chain->deliveries[0].part;
    const int row = choose_below((uint32_t)chain->passes[0].window.first_row, part.rows);
    const uint64_t found = hash_deliveries(chain, row);
    double seconds = 0;
    TRY(cpu_run_chain(kernels_supported(0), chain, part.row + row, &seconds, error));
    return sample_verdict(found == hash_deliveries(chain, row), "cells", error);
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
    return sample_verdict(found == xxh3(sample, (size_t)width * pixel_bytes, 0), "pixels", error);
}
