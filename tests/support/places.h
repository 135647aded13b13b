/* Holds a world's places against the rules of docs/places.md, through the public API. */
#pragma once

#include "support/worlds.h"

hw_place place_at(const hw_world *world, hw_place_type type, size_t index);

/* The indexes of all the places or ways of a type in a region, lesser ones too. The caller frees them. */
typedef struct index_list {
    size_t *items;
    size_t count;
} index_list;

index_list places_within(const hw_world *world, hw_place_type type, hw_region region);
index_list ways_within(const hw_world *world, hw_way_type type, hw_region region);

#define WHOLE_WORLD ((hw_region){0})

/* What holds after any edit: places stand on land, ways keep to their ground, the `road` plane shows just
 * those ways, and towns and capitals agree with the `realm` plane. */
void assert_places_are_whole(const hw_world *world);

/* Of every place and way, in any order, and of both planes. */
uint64_t places_digest(const hw_world *world);
