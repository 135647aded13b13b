/* Hashes all that decides a pyramid's tiles. */
#include "export/pyramid_stamp.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/xxh3.h"
#include "store/losses.h"
#include "world/feature_hash.h"
#include "world/source.h"
#include "world/sweep.h"

enum {
    SAMPLE_RINGS = 16
};

static void mix(uint64_t *hash, const void *bytes, size_t size)
{
    *hash = size > 0 ? xxh3(bytes, size, *hash) : *hash;
}

/* The stamp stays in the folder, which players may get. With heights in it, a guess at the seed can only be
 * tried by generating that world, as it can against the picture. */
static hw_status mix_sample(const export_job *job, uint64_t *hash, hw_error *error)
{
    const hw_world *world = job->world;
    const hw_offset middle = {job->region.row + job->region.rows / 2, job->region.col + job->region.cols / 2};
    const hw_region sample = region_overlap(region_around(middle, SAMPLE_RINGS), job->region);
    cell_window cells;
    const hw_status status = world_view(world, NULL, sample, PLANE_BIT(elevation), &cells, error);
    for (int row = sample.row; status == HW_OK && row < sample.row + sample.rows; row++) {
        mix(hash, &cells.elevation[window_index(&cells, row, sample.col)],
            (size_t)sample.cols * sizeof *cells.elevation);
    }
    window_free(&cells);
    return status;
}

/* What the settings do not say of the cells. */
static hw_status mix_changes(const hw_world *world, uint64_t *hash, hw_error *error)
{
    changed_value *changes = NULL;
    size_t count = 0;
    TRY(world_list_changes(world, &changes, &count, error));
    for (size_t index = 0; index < count; index++) {
        mix(hash, &changes[index], sizeof *changes);
    }
    free(changes);
    if (world_work(world) != 0 && world_sweep_cost(world, grid_region(&world->grid)) == 0) {
        const uint64_t digest = hw_world_digest(world);
        mix(hash, &digest, sizeof digest);
    }
    return HW_OK;
}

hw_status pyramid_stamp(const export_job *job, uint64_t *out, hw_error *error)
{
    const hw_world *world = job->world;
    const hw_draw_options *draw = &job->options->draw;
    const hw_picture_info picture = hw_painter_describe(job->painter);
    const int64_t facts[] = {picture.width,
                             picture.height,
                             job->region.row,
                             job->region.col,
                             draw->numbers,
                             draw->coords,
                             draw->hidden,
                             draw->view,
                             job->options->compression,
                             world->origin.first.row,
                             world->origin.first.col,
                             world->generator_version};
    *out = world_feature_hash(world);
    mix(out, facts, sizeof facts);
    mix(out, &job->layout, sizeof job->layout);
    mix(out, draw->route, draw->route_length * sizeof *draw->route);
    mix(out, world->config.values, sizeof world->config.values);
    for (size_t index = 0; index < FILE_PARAMETER_COUNT; index++) {
        mix(out, &world->config.files[index].hash, sizeof world->config.files[index].hash);
    }

    const colour *art_end = art_sprite(job->art, job->art->sprite_count);
    mix(out, job->art->pixels, (size_t)(art_end - job->art->pixels) * sizeof(colour));
    TRY(mix_changes(world, out, error));
    return mix_sample(job, out, error);
}
