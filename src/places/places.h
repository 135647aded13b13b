/* What the rest of the library needs of places. They are features of the world; its `road` and `realm` planes
 * follow from those. */
#pragma once

#include <hexworld/places.h>

#include "world/source.h"

/* Where attributes are in a feature. */
enum {
    TOWN_REALM = 0,
    TOWN_RANK = 1,
    REALM_CAPITAL = 0,
    REALM_ROW = 1, /* Of the cell for its name. */
    REALM_COL = 2,
    REALM_WIDTH = 3,
    PLACE_RANK = 0, /* Of a landmark, a site or a resource. */
    LANDMARK_WIDTH = 1,
    START_NEARBY = 0,
    START_TERRITORY = 1,
    START_WANTED_GAP = 2,
    WAY_WIDTH = 0, /* 1 for a main road. */
    DOMAIN_REALM = 0,
    TRAITS_REALM = 0,
    TRAITS_COLOUR = 1,
    TRAITS_OWN_BORDERS = 2,
    REMOVED_TYPE = 0 /* The hw_place_type or hw_way_type of what a user removed. */
};

feature_kind feature_of_place(hw_place_type type);

/* A place's or a way's `reach` says how far one can zoom out and still see it. That is 0 if it was planned
 * for the whole world, and so goes by its rank. This gives the attribute's index, or -1 for a kind with none.
 */
int reach_attribute(feature_kind kind);

/* Gives `changed` the reach of the world's feature at `index`, if there is one. */
void keep_reach(const hw_world *world, feature_kind kind, size_t index, feature *changed);

static inline uint8_t reach_of_halvings(int halvings)
{
    return (uint8_t)(halvings + 1);
}

static inline feature_kind feature_of_way(hw_way_type type)
{
    return type == HW_WAY_ROAD ? FEATURE_road : FEATURE_sea_route;
}

/* A place as a feature, whose cell is `*cell`, which this sets. */
feature place_to_feature(const hw_world *world, const hw_place *place, cell_id *cell);

/* Those that were removed count too. */
bool world_has_places(const hw_world *world);

/* Removes every place of a world of one block, and their planes. */
void places_clear(hw_world *world);

/* Adds the places that a new world's own settings ask for; nothing, at no cost, if they ask for none.
 * `source` made its cells, or is NULL. */
hw_status places_generate(runtime *rt, hw_world *world, cell_source *source, hw_error *error);

/* hw_world_settle. `remade`, which it then owns, is a source that makes the cells of a world which has none
 * of the generator's; or NULL. The places of `former`, unless it is NULL, are preferred to new ones. */
hw_status places_settle(hw_engine *engine, hw_world *world, cell_source *remade, const hw_config *settings,
                        const hw_world *former, hw_error *error);

/* Gives a world that was just made or read the planes that its places need, but for those `given`. */
hw_status places_paint(runtime *rt, hw_world *world, plane_set given, hw_error *error);

/* world_crop, with the places repaired: a crop has whole roads, and its realms' names inside it. */
hw_status crop_with_places(const hw_world *whole, cell_makers makers, hw_region region, hw_world **out,
                           hw_error *error);

/* That repair, for a crop that has its plain features. Its first cell is `corner` of the whole. */
hw_status crop_repair_places(const hw_world *whole, hw_offset corner, hw_world *crop, hw_error *error);
