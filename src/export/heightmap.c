/* Resamples the cells' elevations to square pixels, as a 16-bit PNG and as raw little-endian values.
 *
 * Distances here are in cell widths. The centres of three neighbours make a flat triangle of terrain. */
#include <limits.h>
#include <math.h>
#include <stdio.h>

#include "base/error.h"
#include "base/numbers.h"
#include "base/vectors.h"
#include "codec/png_stream.h"
#include "export/export.h"
#include "world/sweep.h"

#define ROW_PITCH 0.8660254037844386        /* The root of 3, halved. */
#define CELL_RADIUS 0.5773502691896258      /* From a centre to a corner. */
#define WHOLE_NUMBERS_FROM 0x1.8p52         /* Doubles this large have no fraction, so adding it rounds. */
#define JUST_UNDER_HALF 0.49999999999999994 /* Adding it and truncating rounds as lround does. */

enum {
    /* Even, so that every centre lies on a column of pixels. */
    FINEST_PX_PER_CELL = 8,
    COARSEST_PX_PER_CELL = 2,
    COMFORTABLE_SIDE_PX = 8192,
    SAMPLE_BYTES = 2,
    RUN_PX = 128
};

#define HEIGHT_PLANES (PLANE_BIT(tile) | PLANE_BIT(elevation))

typedef struct heightmap {
    const hw_world *world;
    hw_region region;
    bool wraps;
    int width, height;
    double px_per_cell;
    double map_w_px, map_h_px;
    double left_px, top_px; /* The margins of a square heightmap. */
    int lowest, highest;    /* Among the cells. */
    int sea_floor;          /* The height where there is no cell. */
} heightmap;

static void choose_size(heightmap *map, int square_side)
{
    const double map_w = map->region.cols + (map->wraps ? 0 : 0.5);
    const double map_h = (map->region.rows - 1) * ROW_PITCH + 2 * CELL_RADIUS;
    const double longer = fmax(map_w, map_h);

    int fine = FINEST_PX_PER_CELL;
    while (fine > COARSEST_PX_PER_CELL && longer * fine > COMFORTABLE_SIDE_PX) {
        fine /= 2;
    }
    map->px_per_cell = square_side > 0 ? max_int(square_side - 1, 1) / longer : fine;
    map->map_w_px = map_w * map->px_per_cell;
    map->map_h_px = map_h * map->px_per_cell;

    if (square_side > 0) {
        map->width = map->height = square_side;
        map->left_px = (square_side - 1 - map->map_w_px) / 2;
        map->top_px = (square_side - 1 - map->map_h_px) / 2;
    } else {
        map->width = (int)map->map_w_px;
        map->height = (int)ceil(map->map_h_px);
    }
}

static hw_status measure_band(void *context, const cell_window *band, hw_error *error)
{
    (void)error;
    heightmap *map = context;
    const hw_region cells = band->region;
    int lowest = map->lowest;
    int highest = map->highest;
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        const size_t first = window_index(band, row, cells.col);
        for (size_t cell = first; cell < first + (size_t)cells.cols; cell++) {
            if (band->tile[cell] != HW_TILE_NONE) {
                lowest = min_int(lowest, band->elevation[cell]);
                highest = max_int(highest, band->elevation[cell]);
            }
        }
    }
    map->lowest = lowest;
    map->highest = highest;
    return HW_OK;
}

static hw_status measure_range(const export_job *job, heightmap *map, hw_error *error)
{
    map->lowest = UINT16_MAX;
    const band_reader reader = {measure_band, map, .ignored = ~HEIGHT_PLANES};
    TRY(world_sweep(map->world, (cell_makers){job->engine, job->rt}, map->region, &reader, 1, error));
    map->lowest = min_int(map->lowest, map->highest);
    map->sea_floor = clamp_int(map->world->sea_elevation - 1, 0, map->lowest);
    return HW_OK;
}

/* `row` is inside the region; `col` may be beyond it. */
VECTOR_LOOP uint32_t cell_height(const heightmap *map, const cell_window *cells, int row, int col)
{
    if (col < 0 || col >= map->region.cols) {
        col = map->wraps ? floor_mod(col, map->region.cols) : clamp_int(col, 0, map->region.cols - 1);
    }
    const size_t cell = window_index(cells, map->region.row + row, map->region.col + col);
    return cells->tile[cell] == HW_TILE_NONE ? (uint32_t)map->sea_floor : cells->elevation[cell];
}

static bool lies_within(double at_px, double length_px)
{
    return at_px > -0.5 && at_px < length_px + 0.5;
}

/* Two rows of cells, sheared so that a cell and its neighbours to the east and south-east are corners of a
 * unit square. */
typedef struct row_pair {
    int upper, lower, odd;
    double down; /* The share of the way from the upper to the lower. */
    const cell_window *cells;
} row_pair;

/* Pixels of a row on their way to heights. Each step is a loop of its own, so that it can use vectors. */
typedef struct pixel_run {
    int32_t cols[RUN_PX];
    double east[RUN_PX]; /* The share of the way across the square. */
    uint32_t north_sides[RUN_PX],
        south_sides[RUN_PX]; /* The west corner's height, and above it the east one's. */
    int32_t heights[RUN_PX];
} pixel_run;

VECTOR_LOOP void find_squares(const heightmap *map, row_pair pair, int first_x, pixel_run *run)
{
    const double left_px = map->left_px;
    const double px_per_cell = map->px_per_cell;
    const double shift = (1 + pair.odd + pair.down) / 2;
    for (int index = 0; index < RUN_PX; index++) {
        const double sheared = (first_x + index - left_px) / px_per_cell - shift;
        const double nearest = sheared + WHOLE_NUMBERS_FROM - WHOLE_NUMBERS_FROM;
        const double col = nearest + (copysign(0.5, sheared - nearest) - 0.5);
        run->cols[index] = (int32_t)col;
        run->east[index] = sheared - col;
    }

    uint32_t north = 0;
    uint32_t south = 0;
    for (int index = 0, col = INT_MIN; index < RUN_PX; index++) {
        if (run->cols[index] != col) {
            col = run->cols[index];
            north = cell_height(map, pair.cells, pair.upper, col) |
                    cell_height(map, pair.cells, pair.upper, col + 1) << 16;
            south = cell_height(map, pair.cells, pair.lower, col + pair.odd) |
                    cell_height(map, pair.cells, pair.lower, col + pair.odd + 1) << 16;
        }
        run->north_sides[index] = north;
        run->south_sides[index] = south;
    }
}

/* Both triangles are worked out, and one is multiplied by 0: compilers make no vectors of a choice. */
VECTOR_LOOP void find_heights(double down, pixel_run *run)
{
    for (int index = 0; index < RUN_PX; index++) {
        const double east = run->east[index];
        const double north_west = (int32_t)(run->north_sides[index] & UINT16_MAX);
        const double north_east = (int32_t)(run->north_sides[index] >> 16);
        const double south_west = (int32_t)(run->south_sides[index] & UINT16_MAX);
        const double south_east = (int32_t)(run->south_sides[index] >> 16);
        const double upper = north_west * (1 - east - down) + north_east * east + south_west * down;
        const double lower =
            south_east * (east + down - 1) + north_east * (1 - down) + south_west * (1 - east);
        const double is_upper = 0.5 + copysign(0.5, 1 - (east + down));
        run->heights[index] = (int32_t)(upper * is_upper + lower * (1 - is_upper) + JUST_UNDER_HALF);
    }
}

VECTOR_LOOP void store_heights(const int32_t *restrict heights, int count, uint8_t *restrict big_endian,
                               uint8_t *restrict little_endian)
{
    for (size_t index = 0; index < (size_t)count; index++) {
        big_endian[2 * index] = little_endian[2 * index + 1] = (uint8_t)(heights[index] >> 8);
        big_endian[2 * index + 1] = little_endian[2 * index] = (uint8_t)heights[index];
    }
}

VECTOR_LOOP void sample_runs(const heightmap *map, row_pair pair, bool row_is_on_map, uint8_t *big_endian,
                             uint8_t *little_endian)
{
    for (int x = 0; x < map->width; x += RUN_PX) {
        pixel_run run;
        find_squares(map, pair, x, &run);
        find_heights(pair.down, &run);

        const int count = min_int(RUN_PX, map->width - x);
        const bool is_on_map = row_is_on_map && lies_within(x - map->left_px, map->map_w_px) &&
                               lies_within(x + count - 1 - map->left_px, map->map_w_px);
        for (int index = 0; !is_on_map && index < count; index++) {
            if (!row_is_on_map || !lies_within(x + index - map->left_px, map->map_w_px)) {
                run.heights[index] = map->sea_floor;
            }
        }
        store_heights(run.heights, count, big_endian + (size_t)x * SAMPLE_BYTES,
                      little_endian + (size_t)x * SAMPLE_BYTES);
    }
}

WITH_WIDEST_VECTORS(sample_runs,
                    (const heightmap *map, row_pair pair, bool row_is_on_map, uint8_t *big_endian,
                     uint8_t *little_endian),
                    (map, pair, row_is_on_map, big_endian, little_endian))

static hw_status sample_row(const heightmap *map, int y, uint8_t *big_endian, uint8_t *little_endian,
                            hw_error *error)
{
    const double y_px = y - map->top_px;
    const double row =
        fmin(fmax((y_px / map->px_per_cell - CELL_RADIUS) / ROW_PITCH, 0), map->region.rows - 1);
    const int upper = (int)row;
    cell_window cells;
    const row_pair pair = {upper, min_int(upper + 1, map->region.rows - 1), (map->region.row + upper) & 1,
                           row - upper, &cells};
    const hw_region rows = {map->region.row + upper, map->region.col, 2, map->region.cols};
    const hw_status status = world_view(map->world, NULL, rows, HEIGHT_PLANES, &cells, error);
    if (status == HW_OK) {
        sample_runs_widest(map, pair, lies_within(y_px, map->map_h_px), big_endian, little_endian);
    }
    window_free(&cells);
    return status;
}

static hw_status fill_strip(void *context, strip rows, hw_error *error)
{
    const heightmap *map = context;
    for (size_t row = 0; row < (size_t)rows.rows; row++) {
        TRY(sample_row(map, rows.y + (int)row, rows.pixels + row * rows.stride,
                       rows.twin + row * (size_t)map->width * SAMPLE_BYTES, error));
    }
    return HW_OK;
}

hw_status export_heightmap(const export_job *job, hw_error *error)
{
    const hw_world *world = job->world;
    heightmap map = {.world = world,
                     .region = job->region,
                     .wraps = world->grid.wrap && job->region.cols == world->grid.cols};
    choose_size(&map, job->options->heightmap_size);
    TRY(measure_range(job, &map, error));

    char text[sizeof PNG_SEA_ELEVATION_KEY + sizeof "65535"];
    const int text_size =
        snprintf(text, sizeof text, PNG_SEA_ELEVATION_KEY "%c%d", '\0', (uint16_t)world->sea_elevation);
    png_source source = {.width = map.width,
                         .height = map.height,
                         .format = PIXELS_GREY16,
                         .text = (const uint8_t *)text,
                         .text_size = (size_t)text_size,
                         .fill = fill_strip,
                         .context = &map};
    TRY(file_batch_add(job->files, "heightmap.r16", &source.twin, error));
    TRY(png_stream_write(job->rt, &source, job->options->compression, job->files, "heightmap.png", error));
    runtime_note(
        job->rt,
        "the heightmap is %d x %d pixels; heights run from %d to %d of 65535, and the sea's level is %d",
        map.width, map.height, map.lowest, map.highest, world->sea_elevation);
    return HW_OK;
}
