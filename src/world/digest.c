/* Hashes each of a world's planes by itself, so that the bands can be of any size. */
#include "world/digest.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "base/xxh3.h"

/* These, and their order, never change. */
static const plane_id hashed_planes[] = {PLANE_elevation, PLANE_tile, PLANE_lift, PLANE_number, PLANE_river};

typedef struct plane_hashes {
    xxh3_stream of[COUNT_OF(hashed_planes)];
    runtime *rt;
    const cell_window *band;
} plane_hashes;

static void start_hashes(const hw_world *world, runtime *rt, plane_hashes *hashes)
{
    hashes->rt = rt;
    for (size_t index = 0; index < COUNT_OF(hashed_planes); index++) {
        xxh3_begin(&hashes->of[index], index == 0 ? (uint64_t)world->grid.cols : 0);
    }
}

static hw_status hash_plane(void *context, task work)
{
    plane_hashes *hashes = context;
    const cell_window *band = hashes->band;
    const plane_id id = hashed_planes[work.index];
    xxh3_take(&hashes->of[work.index], band->planes[id],
              (size_t)band->region.rows * band->stride * plane_item_bytes(id));
    return HW_OK;
}

static hw_status hash_band(void *context, const cell_window *band, hw_error *error)
{
    plane_hashes *hashes = context;
    hashes->band = band;
    return runtime_parallel(hashes->rt, COUNT_OF(hashed_planes), hash_plane, hashes, error);
}

hw_status digest_begin(const hw_world *world, runtime *rt, band_reader *out, hw_error *error)
{
    plane_hashes *hashes = malloc(sizeof *hashes);
    *out = (band_reader){hash_band, hashes, NOT_IN_DIGEST};
    if (hashes == NULL) {
        return FAIL_MEMORY(error, "the digest");
    }
    start_hashes(world, rt, hashes);
    return HW_OK;
}

uint64_t digest_finish(const band_reader *reader)
{
    const plane_hashes *hashes = reader->context;
    uint64_t digest = xxh3_result(&hashes->of[0]);
    for (size_t index = 1; index < COUNT_OF(hashed_planes); index++) {
        digest = hash_mix(digest) ^ xxh3_result(&hashes->of[index]);
    }
    return digest;
}

uint64_t hw_world_digest(const hw_world *world)
{
    if ((int64_t)grid_cell_count(&world->grid) > MOST_SWEPT_CELLS) {
        return 0;
    }
    plane_hashes hashes;
    start_hashes(world, NULL, &hashes);
    const band_reader reader = {hash_band, &hashes, NOT_IN_DIGEST};
    const hw_region whole = {.rows = world->grid.rows, .cols = world->grid.cols};
    return world_sweep(world, (cell_makers){0}, whole, &reader, 1, NULL) == HW_OK ? digest_finish(&reader)
                                                                                  : 0;
}
