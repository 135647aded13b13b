/* A world's places: towns, realms, sites, landmarks, resources and starts, and the roads between them. The
 * rules of world.h apply.
 *
 * Two planes show them cell by cell. `realm` has the index of the realm that owns a cell. `road` has a bit
 * for each hw_direction in which a road leaves a land cell, or a sea route a water cell, and HW_MAIN_ROAD. */
#ifndef HEXWORLD_PLACES_H
#define HEXWORLD_PLACES_H

#include <hexworld/world.h>

#define HW_ROAD_EDGES 0x3f
#define HW_MAIN_ROAD 0x40

/* The most bytes of UTF-8 in a name or a kind, and in a note. */
#define HW_MAX_NAME_BYTES 200
#define HW_MAX_NOTE_BYTES 16384

/* How many colours realms are drawn in, and the most steps around a cell that one call gives to a realm. */
#define HW_REALM_COLOURS 10
#define HW_MAX_GIVEN_RADIUS 1000

typedef enum hw_place_type {
    HW_PLACE_TOWN = 0,     /* Kinds: capital, city, town and village. */
    HW_PLACE_SITE = 1,     /* ruin, cave, tower, temple, mine, camp, tomb, stones, or any of a user's. */
    HW_PLACE_LANDMARK = 2, /* sea, lake, river, range, forest, desert, island, or any of a user's. */
    HW_PLACE_RESOURCE = 3, /* Those of hw_place_kind, or any of a user's. */
    HW_PLACE_START = 4,    /* Its kind is "start". */
    HW_PLACE_REALM = 5,    /* Its kind is "realm", and its cell is where its name is best written. */
    HW_PLACE_TYPE_COUNT
} hw_place_type;

/* The world owns the strings, until it next changes. None is NULL. */
typedef struct hw_place { /* NOLINT(clang-analyzer-optin.performance.Padding): programs rely on the order. */
    hw_place_type type;
    hw_offset cell;
    const char *kind;
    const char *name; /* Empty for a resource or a start, unless a user gave one. */
    const char *note; /* A user's own text, or empty. */

    int32_t rank;     /* From 0, for a name that matters from afar, to 3, for one that matters only nearby. */
    int32_t realm;    /* Of a town or a realm: the realm's index. Otherwise, or in the wild, -1. */
    int32_t capital;  /* Of a realm: the index of a town. Otherwise -1. */
    int32_t width;    /* Of a realm or a landmark: about how many cells it spans. Of a start: the fair gap. */
    double nearby;    /* Of a start: the yield within three rings. */
    double territory; /* And of the land that is nearer on foot than to any other start. */
    bool is_users;    /* A user added or changed it, so hw_world_settle keeps it. */

    bool has_own_borders; /* Of a realm: a user gave it cells or took some. */
    int32_t colour;       /* Of a realm: below HW_REALM_COLOURS, and not that of a neighbour. */
} hw_place;

typedef enum hw_way_type {
    HW_WAY_ROAD = 0,
    HW_WAY_SEA_ROUTE = 1 /* Its first and last cells are its ports. */
} hw_way_type;

/* The world owns the strings, until it next changes. They are empty unless a user gave them. */
typedef struct hw_way_info {
    const char *name, *note;
    bool is_main; /* A road of those that join the cities. */
    bool is_users;
} hw_way_info;

/* The static name of a type, such as "town", or NULL if it is none. */
HW_API const char *hw_place_type_name(hw_place_type type);

/* The static name of the kind at `index` of those that are generated for a type, or NULL past the last. */
HW_API const char *hw_place_kind(hw_place_type type, size_t index);

/* Whether two names are one, but for letter case, and for how accents, apostrophes and hyphens are typed. */
HW_API HW_NOT_IN_CORE bool hw_same_name(const char *a, const char *b);

/* A sparse world of over 2^20 cells lists only its greatest places and ways, and those that were edited. The
 * counts are of those. It makes the lesser ones for a region when asked: they have indexes far past the
 * count, which every call takes, and which are good until the world next changes. */
HW_API bool hw_world_has_lesser_places(const hw_world *world);

HW_API size_t hw_world_place_count(const hw_world *world, hw_place_type type);

/* False if there is no such place. Indexes are those of map.json; removing a place lowers the later ones. */
HW_API bool hw_world_place(const hw_world *world, hw_place_type type, size_t index, hw_place *out);

/* Copies up to `capacity` indexes of the places of a type in `region`, and returns how many there are. The
 * cost follows the region, and a crop has the same places. One of over 2^26 cells has no lesser ones. */
HW_API size_t hw_world_places_in(const hw_world *world, hw_place_type type, hw_region region, size_t *indexes,
                                 size_t capacity);

HW_API size_t hw_world_way_count(const hw_world *world, hw_way_type type);

/* hw_world_places_in for the ways that pass through a region. */
HW_API size_t hw_world_ways_in(const hw_world *world, hw_way_type type, hw_region region, size_t *indexes,
                               size_t capacity);

/* False if there is no such way. */
HW_API bool hw_world_way_info(const hw_world *world, hw_way_type type, size_t index, hw_way_info *out);

/* The cells of a road or a sea route, each beside the last. The caller frees `*cells` with free(). On a
 * sparse world this makes the cells that it passes. */
HW_API hw_status hw_world_way(const hw_world *world, hw_way_type type, size_t index, hw_offset **cells,
                              size_t *length, hw_error *error);

/* Makes the world's places anew, as one step for hw_world_undo. It keeps those that a user added or changed,
 * and brings back none that a user removed. It reads only the parameters of places from `settings`, which
 * become the world's. The engine's observer is warned where the land holds fewer than were asked for, and
 * where a user's realm is left as a landmark, and if cells that a user gave to realms are not kept. */
HW_API hw_status hw_world_settle(hw_engine *engine, hw_world *world, const hw_config *settings,
                                 hw_error *error);

/* How fair the starts are. A ratio is the worst start's figure over the best's. */
typedef struct hw_fairness {
    double nearby_ratio, territory_ratio;
    int32_t least_gap;  /* Steps between the two nearest starts. */
    int32_t wanted_gap; /* What the land's area allows. */
    bool is_fair;       /* The ratios are at least 0.95 and 0.7, and the gap is as wanted. */
} hw_fairness;

HW_API hw_fairness hw_world_fairness(const hw_world *world);

/* Each call below is one step for hw_world_undo, and changes nothing if it fails. A town, a site or a start
 * can only be put on land, and a cell has at most one place of each type. */

/* Reads `type`, `cell`, `kind`, `name` and `note`. A NULL kind is the type's usual one, and a NULL name is
 * made up. The place goes last among its type. A town joins a road that is near. A capital takes the seat
 * of the realm that it is in, whose old one becomes a city; in the wild between realms it founds one. */
HW_API hw_status hw_world_add_place(hw_world *world, const hw_place *place, hw_error *error);

/* Gives the place of `changed->type` at `index` that `cell`, and each string that is not NULL. A town that
 * moves, or a site that had a road, joins the nearest road. A town that is made a capital is as one that is
 * added. A capital that moves takes wild land with it, and in another realm becomes a city. */
HW_API hw_status hw_world_change_place(hw_world *world, size_t index, const hw_place *changed,
                                       hw_error *error);

/* Roads that then lead nowhere go too. A realm whose capital goes takes another of its towns. Removing a
 * realm dissolves it: its land becomes nobody's, and its capital a city. */
HW_API hw_status hw_world_remove_place(hw_world *world, hw_place_type type, size_t index, hw_error *error);

/* Gives the land within `radius` steps of each cell to the realm at that index, or with -1 to nobody. Towns
 * go with their cells. A capital that does becomes a city, and its realm takes another. */
HW_API hw_status hw_world_give_cells(hw_world *world, int32_t realm, const hw_offset *cells, size_t count,
                                     int32_t radius, hw_error *error);

/* Adds a realm, last, with the land within `radius` steps of its capital: the town on `cell`, or a new one.
 * Reads `cell`, `name` and `note`. A NULL name is made up. */
HW_API hw_status hw_world_found_realm(hw_world *world, const hw_place *realm, int32_t radius,
                                      hw_error *error);

/* Builds a way through `count` cells, two at least, by the easiest course from each to the next. Fails with
 * HW_ERROR_NOT_FOUND if there is none. */
HW_API hw_status hw_world_add_way(hw_world *world, hw_way_type type, const hw_offset *cells, size_t count,
                                  hw_error *error);

/* Gives a way each string of `texts` that is not NULL, and unless `count` is 0 a new course through `cells`.
 * `texts` may be NULL. */
HW_API hw_status hw_world_change_way(hw_world *world, hw_way_type type, size_t index,
                                     const hw_way_info *texts, const hw_offset *cells, size_t count,
                                     hw_error *error);

/* Generated roads that then lead nowhere go too. */
HW_API hw_status hw_world_remove_way(hw_world *world, hw_way_type type, size_t index, hw_error *error);

/* Finds a way that passes through `cell`. Fails with HW_ERROR_NOT_FOUND if none does. */
HW_API hw_status hw_world_way_at(const hw_world *world, hw_way_type type, hw_offset cell, size_t *index,
                                 hw_error *error);

#endif
