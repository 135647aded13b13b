/* Takes the tracks to secret sites and to starts off the roads that were seen. */
#include "places/tracks.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "places/lesser/listing.h"
#include "places/players/cut.h"

#define SECRET_TYPES (1U << HW_PLACE_SITE | 1U << HW_PLACE_START)

/* Looks in a copy whose revealed sites are towns, since a road to one of those is no secret. */
static hw_status find_secret_tracks(const hw_world *world, hw_region region, track_list *out, hw_error *error)
{
    const feature_set *towns = &world->features[FEATURE_town];
    const feature_set *sites = &world->features[FEATURE_site];
    feature_set open = {.list = array_new(towns->count + sites->count + 1, sizeof(feature))};
    feature_set secret = {.list = array_new(sites->count + 1, sizeof(feature))};
    hw_status status = open.list != NULL && secret.list != NULL ? HW_OK : FAIL_MEMORY(error, "the tracks");
    if (open.list != NULL && secret.list != NULL) {
        for (; open.count < towns->count; open.count++) {
            open.list[open.count] = towns->list[open.count];
        }
        for (size_t index = 0; index < sites->count; index++) {
            feature_set *side = site_is_revealed(world, sites->list[index].cells[0]) ? &open : &secret;
            side->list[side->count++] = sites->list[index];
        }

        hw_world copy;
        world_copy_shell(world, &copy);
        for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
            copy.features[kind] = kind == FEATURE_town   ? open
                                  : kind == FEATURE_site ? secret
                                                         : world->features[kind];
        }
        status = tracks_find(&copy, SECRET_TYPES, region, out, error);
        world_drop_memos(&copy);
    }
    free(open.list);
    free(secret.list);
    return status;
}

hw_status cut_tracks(const cutting *c, runtime *rt, hw_error *error)
{
    const grid *g = &c->seen->grid;
    uint8_t *roads = c->seen->cells.road;
    if (roads == NULL) {
        return HW_OK;
    }
    const hw_region region = {c->corner.row, c->corner.col, g->rows, g->cols};
    hw_world *listing = NULL;
    TRY(listing_with_tracks(rt, c->whole, region, &listing, error));
    track_list tracks = {0};
    const hw_status status = find_secret_tracks(listing != NULL ? listing : c->whole, region, &tracks, error);
    for (size_t index = 0; status == HW_OK && index < tracks.count; index++) {
        const hw_offset at = grid_offset(&c->whole->grid, tracks.cells[index].cell);
        if (region_has(region, at)) {
            roads[grid_index(g, at.row - region.row, at.col - region.col)] &=
                (uint8_t)~tracks.cells[index].bits;
        }
    }
    free(tracks.cells);
    listing_free(listing);
    return status;
}
