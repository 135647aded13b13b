/* Hands a world to its readers band by band. */
#include "world/sweep.h"

#include "base/error.h"
#include "os/pages.h"
#include "world/source.h"

enum {
    /* A band has this many blocks for each thread, so that few wait for its last, if memory allows. */
    BLOCKS_PER_THREAD = 16,
    MOST_BAND_BLOCKS = 256
};

static hw_status show_band(const cell_window *whole, hw_region cells, const band_reader *readers,
                           size_t count, hw_error *error)
{
    const cell_window band = window_part(whole, cells);
    for (size_t index = 0; index < count; index++) {
        TRY(readers[index].take(readers[index].context, &band, error));
    }
    return HW_OK;
}

static int band_rows_for(const runtime *rt, hw_region region)
{
    const int blocks = min_int(BLOCKS_PER_THREAD * runtime_threads(rt), MOST_BAND_BLOCKS);
    return max_int(blocks / ceil_div(region.cols, SOURCE_BLOCK_SIDE), 1) * source_band_rows(region.cols);
}

int64_t world_sweep_cost(const hw_world *world, hw_region region)
{
    return world->cache != NULL ? (int64_t)region.rows * region.cols : 0;
}

hw_status world_sweep(const hw_world *world, cell_makers makers, hw_region region, const band_reader *readers,
                      size_t reader_count, hw_error *error)
{
    if (world->cache == NULL || reader_count == 0) {
        return show_band(&world->cells, region, readers, reader_count, error);
    }

    const int band_rows = band_rows_for(makers.rt, region);
    const hw_region most = {0, region.col, min_int(band_rows, region.rows), region.cols};
    plane_set planes = 0;
    for (size_t index = 0; index < reader_count; index++) {
        planes |= world_planes(world) & ~readers[index].ignored;
    }
    TRY(memory_require((uint64_t)most.rows * (uint64_t)most.cols * planes_cell_bytes(planes),
                       "a band of this world", error));
    cell_window band;
    hw_status status = window_create(most, planes, &band, error);

    const int first_row = region.row - region.row % source_band_rows(region.cols);
    for (int row = first_row; status == HW_OK && row < region.row + region.rows; row += band_rows) {
        band.region = region_overlap((hw_region){row, region.col, band_rows, region.cols}, region);
        runtime_pin_progress(makers.rt, (double)(band.region.row - region.row + 1) / region.rows);
        status = world_read(world, makers, &band, error);
        status = status == HW_OK ? show_band(&band, band.region, readers, reader_count, error) : status;
    }
    runtime_pin_progress(makers.rt, 0);
    window_free(&band);
    return status;
}
