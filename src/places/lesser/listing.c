/* Makes and frees listings. */
#include "places/lesser/listing.h"

#include "base/error.h"
#include "base/memory.h"
#include "places/lesser/plan.h"
#include "places/trace.h"

/* The features of these kinds are the copy's own, and others are borrowed. */
static bool is_copied(feature_kind kind)
{
    return LESSER_KINDS >> kind & 1;
}

void listing_free(hw_world *listing)
{
    if (listing == NULL) {
        return;
    }
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        if (is_copied(kind)) {
            feature_set_free(&listing->features[kind]);
        }
    }
    world_drop_memos(listing);
    free(listing);
}

static hw_status fill(runtime *rt, const hw_world *world, lesser_query wanted, hw_world *listing,
                      hw_error *error)
{
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        const feature_set *own = &world->features[kind];
        for (size_t index = 0; is_copied(kind) && index < own->count; index++) {
            TRY(feature_set_add(&listing->features[kind], &own->list[index])
                    ? HW_OK
                    : FAIL_MEMORY(error, "the places"));
        }
    }
    TRY(lesser_gather(rt, world, wanted, listing->features, error));
    return wanted.kinds & LESSER_WAYS
               ? ways_trace_all(rt, world, wanted.region, wanted.level, listing->features, error)
               : HW_OK;
}

hw_status listing_create(runtime *rt, const hw_world *world, lesser_query wanted, hw_world **out,
                         hw_error *error)
{
    *out = NULL;
    if (!lesser_can_gather(world, wanted)) {
        return HW_OK;
    }
    hw_world *listing = array_new(1, sizeof *listing);
    if (listing == NULL) {
        return FAIL_MEMORY(error, "the places");
    }
    world_copy_shell(world, listing);
    listing->unlisted = world;
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        if (!is_copied(kind) && !feature_serves_districts(kind)) {
            listing->features[kind] = world->features[kind];
        }
    }
    const hw_status status = fill(rt, world, wanted, listing, error);
    if (status != HW_OK) {
        listing_free(listing);
        return status;
    }
    *out = listing;
    return HW_OK;
}

/* A lesser track keeps to the district of its site. */
hw_status listing_with_tracks(runtime *rt, const hw_world *world, hw_region region, hw_world **out,
                              hw_error *error)
{
    const int longest_track = 32;
    const hw_offset last = {region.row + region.rows - 1, region.col + region.cols - 1};
    const hw_region first =
        district_region(district_key_at(0, (hw_offset){max_int(region.row, 0), max_int(region.col, 0)}));
    const int end_col = last.col < world->grid.cols
                            ? min_int((last.col | (DISTRICT_SIDE - 1)) + 1, world->grid.cols)
                            : last.col + 1;
    const hw_region blocks = {first.row, min_int(first.col, region.col),
                              (last.row | (DISTRICT_SIDE - 1)) + 1 - first.row,
                              end_col - min_int(first.col, region.col)};
    const lesser_query wider = lesser_in(region_overlap(region_grown(region, longest_track), blocks));
    return listing_create(rt, world, lesser_can_gather(world, wider) ? wider : lesser_in(region), out, error);
}

hw_status listing_take(runtime *rt, hw_world *world, hw_error *error)
{
    hw_world *listing = NULL;
    TRY(listing_create(rt, world, lesser_in(grid_region(&world->grid)), &listing, error));
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        if (listing != NULL && is_copied(kind)) {
            const feature_set own = world->features[kind];
            world->features[kind] = listing->features[kind];
            listing->features[kind] = own;
        } else if (feature_serves_districts(kind)) {
            feature_set_free(&world->features[kind]);
        }
    }
    listing_free(listing);
    return HW_OK;
}
