/* The table of the kinds of place. */
#include "places/kinds.h"

#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "places/lattice.h"

#define TILES_OPEN (TILE_BIT(GRASS) | TILE_BIT(WHEAT) | TILE_BIT(DIRT) | TILE_BIT(CLAY))

enum {
    UNUSED_KIND_GAIN = 64,
    CITY_PERCENT = 12,
    TOWN_PERCENT = 40 /* Cities included. */
};

/* clang-format off */
static const place_kind towns[] = {
    {"capital", TILES_HABITABLE, 1, false},
    {"city", TILES_HABITABLE, 1, false},
    {"town", TILES_HABITABLE, 1, false},
    {"village", TILES_HABITABLE, 1, false}};

static const place_kind sites[] = {
    {"ruin", TILES_LAND & ~TILE_BIT(MOUNTAINS), 5, false},
    {"cave", TILES_HIGH | TILE_BIT(SNOW) | TILE_BIT(CLAY) | TILE_BIT(TAIGA), 6, false},
    {"tower", TILES_HIGH | TILES_OPEN | TILES_SWAMP | TILE_BIT(SNOW), 3, true},
    {"temple", TILES_WOODS | TILES_HIGH | TILE_BIT(SAND) | TILE_BIT(GRASS), 3, true},
    {"mine", TILES_HIGH | TILE_BIT(CLAY), 4, true},
    {"camp", TILES_WOODS | TILES_DESERT | TILES_SWAMP | TILE_BIT(DIRT), 3, false},
    {"tomb", TILES_DESERT | TILES_OPEN | TILE_BIT(HILLS) | TILE_BIT(SNOW), 3, false},
    {"stones", TILES_OPEN | TILES_SWAMP | TILE_BIT(HILLS) | TILE_BIT(FOREST), 2, false}};

static const place_kind landmarks[] = {
    [LANDMARK_SEA] = {"sea", TILES_WATER, 1, false},
    [LANDMARK_LAKE] = {"lake", TILES_WATER, 1, false},
    [LANDMARK_RIVER] = {"river", TILES_LAND, 1, false},
    [LANDMARK_RANGE] = {"range", TILES_HIGH, 1, false},
    [LANDMARK_FOREST] = {"forest", TILES_WOODS, 1, false},
    [LANDMARK_DESERT] = {"desert", TILES_DESERT, 1, false},
    [LANDMARK_ISLAND] = {"island", TILES_LAND, 1, false}};

static const place_kind resources[] = {
    {"grain", TILE_BIT(WHEAT) | TILE_BIT(GRASS), 5, false},
    {"cattle", TILE_BIT(GRASS) | TILE_BIT(DIRT), 4, false},
    {"horses", TILES_OPEN | TILE_BIT(HILLS), 3, false},
    {"sheep", TILE_BIT(HILLS) | TILE_BIT(GRASS), 3, false},
    {"timber", TILES_WOODS, 5, false},
    {"game", TILE_BIT(FOREST) | TILE_BIT(TAIGA), 3, false},
    {"fruit", TILE_BIT(JUNGLE) | TILE_BIT(FOREST), 2, false},
    {"spices", TILE_BIT(JUNGLE), 4, false},
    {"furs", TILE_BIT(TAIGA) | TILE_BIT(SNOW), 4, false},
    {"stone", TILES_HIGH | TILE_BIT(DIRT) | TILE_BIT(CLAY), 3, false},
    {"iron", TILES_HIGH | TILE_BIT(SNOW) | TILE_BIT(CLAY) | TILE_BIT(TAIGA) | TILES_SWAMP, 3, false},
    {"copper", TILES_HIGH | TILE_BIT(CLAY) | TILES_DESERT, 2, false},
    {"gold", TILES_HIGH | TILE_BIT(SAND), 1, false},
    {"gems", TILE_BIT(MOUNTAINS) | TILE_BIT(JUNGLE), 1, false},
    {"salt", TILES_DESERT | TILE_BIT(DIRT), 3, false},
    {"clay", TILE_BIT(CLAY) | TILES_SWAMP, 4, false},
    {"peat", TILES_SWAMP, 5, false},
    {"fish", TILE_BIT(SHALLOW_WATER) | TILE_BIT(WATER), 6, false},
    {"pearls", TILE_BIT(SHALLOW_WATER), 1, false},
    {"whales", TILE_BIT(WATER) | TILE_BIT(DEEP_WATER), 2, false}};

static const place_kind starts[] = {{"start", TILES_HABITABLE, 1, false}};

static const place_kind realms[] = {{"realm", TILES_LAND, 1, false}};
/* clang-format on */

static const struct {
    const char *name;
    const place_kind *kinds;
    size_t count;
} types[HW_PLACE_TYPE_COUNT] = {[HW_PLACE_TOWN] = {"town", towns, COUNT_OF(towns)},
                                [HW_PLACE_SITE] = {"site", sites, COUNT_OF(sites)},
                                [HW_PLACE_LANDMARK] = {"landmark", landmarks, COUNT_OF(landmarks)},
                                [HW_PLACE_RESOURCE] = {"resource", resources, COUNT_OF(resources)},
                                [HW_PLACE_START] = {"start", starts, COUNT_OF(starts)},
                                [HW_PLACE_REALM] = {"realm", realms, COUNT_OF(realms)}};

const char *hw_place_type_name(hw_place_type type)
{
    return (unsigned)type < HW_PLACE_TYPE_COUNT ? types[type].name : NULL;
}

const place_kind *place_kind_at(hw_place_type type, size_t index)
{
    return (unsigned)type < HW_PLACE_TYPE_COUNT && index < types[type].count ? &types[type].kinds[index]
                                                                             : NULL;
}

const char *hw_place_kind(hw_place_type type, size_t index)
{
    const place_kind *kind = place_kind_at(type, index);
    return kind != NULL ? kind->name : NULL;
}

int place_kind_find(hw_place_type type, const char *name)
{
    for (size_t index = 0; index < types[type].count; index++) {
        if (strcmp(types[type].kinds[index].name, name) == 0) {
            return (int)index;
        }
    }
    return -1;
}

const char *usual_kind(hw_place_type type)
{
    return type == HW_PLACE_LANDMARK ? "landmark"
                                     : hw_place_kind(type, type == HW_PLACE_TOWN ? TOWN_TOWN : 0);
}

int town_rank(const char *kind)
{
    const int found = place_kind_find(HW_PLACE_TOWN, kind);
    return found >= 0 ? found : TOWN_TOWN;
}

int place_kind_pick(hw_place_type type, int tile, uint32_t hash, uint32_t uses[MOST_KINDS])
{
    uint32_t ends[MOST_KINDS] = {0};
    uint32_t total = 0;
    for (size_t index = 0; index < types[type].count; index++) {
        const place_kind *kind = &types[type].kinds[index];
        if (tile_is_in(kind->tiles, tile)) {
            total += (uint32_t)kind->weight * (uses != NULL && uses[index] == 0 ? UNUSED_KIND_GAIN : 1);
        }
        ends[index] = total;
    }
    if (total == 0) {
        return -1;
    }
    int picked = 0;
    for (const uint32_t drawn = hash_below(hash, total); ends[picked] <= drawn;) {
        picked++;
    }
    if (uses != NULL) {
        uses[picked]++;
    }
    return picked;
}

town_kind town_kind_at_percent(size_t percent)
{
    return percent < CITY_PERCENT ? TOWN_CITY : percent < TOWN_PERCENT ? TOWN_TOWN : TOWN_VILLAGE;
}

landmark_kind landmark_of_tile(int tile)
{
    return tile_is_in(TILES_HIGH, tile)     ? LANDMARK_RANGE
           : tile_is_in(TILES_WOODS, tile)  ? LANDMARK_FOREST
           : tile_is_in(TILES_DESERT, tile) ? LANDMARK_DESERT
                                            : 0;
}
