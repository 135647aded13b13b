/* Whatever draws, writes, crops or zooms a world goes through its lists of features. A world with districts
 * is first given a listing: a copy that shares its cells, and whose lists have all that lies in a region. */
#pragma once

#include "places/lesser/gather.h"

/* Sets `*out` to such a copy, or to NULL if the world's own lists serve or the region is too large to gather.
 * The world's own places keep their indexes. Its ways are traced within the region, and have gaps elsewhere.
 * The copy has nothing that serves districts, and is good until the world changes. */
hw_status listing_create(runtime *rt, const hw_world *world, lesser_query wanted, hw_world **out,
                         hw_error *error);

/* Takes NULL. */
void listing_free(hw_world *listing);

static inline lesser_query lesser_in(hw_region region)
{
    return (lesser_query){region, 0, LESSER_KINDS};
}

/* A listing of all in a region, and of enough around it to tell which of its roads are tracks to secret
 * places. */
hw_status listing_with_tracks(runtime *rt, const hw_world *world, hw_region region, hw_world **out,
                              hw_error *error);

/* Gives a world that holds its cells, or a copy of one, all of its listing for good. */
hw_status listing_take(runtime *rt, hw_world *world, hw_error *error);
