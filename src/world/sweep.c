/* Hands a world to its readers band by band. */
#include "world/sweep.h"

#include "base/error.h"
#include "os/pages.h"
#include "world/order.h"

enum {
    /* A band has this many blocks for each thread, so that few wait for its last, if memory allows. */
    BLOCKS_PER_THREAD = 16,
    /* A GPU's jobs have this many blocks, and are two high, so that their margins are small. */
    ORDERED_BAND_BLOCKS = 32,
    ORDERED_BAND_HEIGHT = 2,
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

typedef struct sweep {
    const hw_world *world;
    cell_makers makers;
    hw_region region;
    plane_set planes;
    int next_row;
} sweep;

typedef struct band {
    cell_window memory; /* It is made again only to grow. */
    world_reading cells;
} band;

/* A GPU may arrive in the middle of a sweep, so each band is sized as it starts. */
static hw_status order_band(sweep *s, band *next, hw_error *error)
{
    const bool is_ordered = world_takes_orders(s->world, s->makers.engine);
    const int across = ceil_div(s->region.cols, SOURCE_BLOCK_SIDE);
    const int least = is_ordered ? max_int(ORDERED_BAND_BLOCKS, ORDERED_BAND_HEIGHT * across) : 0;
    const int blocks =
        min_int(max_int(BLOCKS_PER_THREAD * runtime_threads(s->makers.rt), least), MOST_BAND_BLOCKS);
    const int rows = max_int(blocks / across, 1) * source_band_rows(s->region.cols);
    const hw_region most = {0, s->region.col, min_int(rows, s->region.rows), s->region.cols};
    const plane_set planes = is_ordered ? world_planes_to_order(s->world, s->planes) : s->planes;
    if (next->memory.region.rows < most.rows || (planes & ~window_planes(&next->memory)) != 0) {
        window_free(&next->memory);
        TRY(memory_require((uint64_t)most.rows * (uint64_t)most.cols * planes_cell_bytes(planes),
                           "a band of this world", error));
        TRY(window_create(most, planes, &next->memory, error));
    }

    cell_window window = next->memory;
    window.region = region_overlap((hw_region){s->next_row, most.col, rows, most.cols}, s->region);
    s->next_row += rows;
    return world_order(s->world, s->makers.engine, &window, &next->cells, error);
}

static bool has_rows_left(const sweep *s)
{
    return s->next_row < s->region.row + s->region.rows;
}

/* With a GPU there are two bands: it makes one while the other is finished and read. */
static hw_status show_bands(sweep *s, band *now, band *ahead, const band_reader *readers, size_t count,
                            hw_error *error)
{
    for (bool is_ordered = false; is_ordered || has_rows_left(s);) {
        TRY(is_ordered ? HW_OK : order_band(s, now, error));
        const cell_window *cells = &now->cells.window;
        runtime_pin_progress(s->makers.rt, (double)(cells->region.row - s->region.row + 1) / s->region.rows);
        is_ordered = has_rows_left(s) && world_takes_orders(s->world, s->makers.engine);
        TRY(is_ordered ? order_band(s, ahead, error) : HW_OK);
        TRY(world_collect(&now->cells, s->makers.rt, error));
        TRY(show_band(cells, cells->region, readers, count, error));
        if (is_ordered) {
            band *shown = now;
            now = ahead;
            ahead = shown;
        }
    }
    return HW_OK;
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

    sweep s = {world, makers, region, .next_row = region.row - region.row % source_band_rows(region.cols)};
    for (size_t index = 0; index < reader_count; index++) {
        s.planes |= world_planes(world) & ~readers[index].ignored;
    }
    band bands[2] = {0};
    const hw_status status = show_bands(&s, &bands[0], &bands[1], readers, reader_count, error);
    runtime_pin_progress(makers.rt, 0);
    for (size_t index = 0; index < COUNT_OF(bands); index++) {
        world_drop_order(&bands[index].cells);
        window_free(&bands[index].memory);
    }
    return status;
}
