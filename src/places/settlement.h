/* Places while they are being planned on a lattice, and the stages that plan them. */
#pragma once

#include "base/hash.h"
#include "places/frontier.h"
#include "places/kinds.h"
#include "places/yields.h"

#define NOT_KEPT SIZE_MAX

typedef struct spot {
    uint32_t node;
    hw_offset cell;
    int kind; /* Its index among its type's. */
    int rank;
    int score; /* Of a town: how much it matters. */
    int town;  /* A realm's capital, or where a site's track leads; else -1. */
    int width; /* In cells. */
    double nearby, territory;
    bool is_snapped;
    bool is_lost;   /* No cell of its patch suits it. */
    bool is_ousted; /* It gives way to what a user did. */
    int origin;     /* The index in its list's `natural` of the place that it is or stands in for; else -1. */
    size_t culture; /* Set by plan_names. */
    size_t kept;    /* Its index in the world, if it is a user's; else NOT_KEPT. */
    size_t former;  /* 1 plus the index of the place in the former world that it carries on; else 0. */
    char *name;     /* The settlement's to free. */

    /* Of a port among patches: the water beside it, and where the straight line through it has reached the
     * land and the water that the top level of districts sees. */
    bool has_landing;
    hw_offset landing, inland, offing;
} spot;

typedef struct spot_list {
    spot *items;
    size_t count, capacity;
    spot *natural; /* What there would be if the user had done nothing. */
    size_t natural_count;
} spot_list;

/* Where a culture is at home: a natural capital, or else some node. */
typedef struct hearth {
    uint32_t node;
    hw_offset cell;
    size_t culture;
} hearth;

/* A road or a sea route. On a lattice of patches its cells are waypoints. */
typedef struct planned_way {
    trail cells;
    bool is_main;
} planned_way;

typedef struct way_list {
    planned_way *items;
    size_t count, capacity;
} way_list;

/* Connected land, or connected water. */
typedef struct mass {
    uint32_t first, area; /* Its part of `by_mass`. */
    uint32_t worth;       /* The yield of all of it. */
    bool is_land;
} mass;

typedef struct settlement {
    runtime *rt;            /* NULL within a task. */
    const runtime *watched; /* For a cancel. */
    const hw_world *world;
    const hw_world *former; /* Whose places are preferred to new ones; or NULL. It may be `world`. */
    const hw_config *settings;
    yield_table yields;
    uint64_t salt;

    lattice ground;
    uint32_t lesser_types; /* A bit for each hw_place_type that districts will add. */
    uint32_t land_count;
    mass *masses;
    uint32_t mass_count;
    uint32_t *mass_of; /* By node. */
    uint32_t *by_mass; /* Every node of the map, a mass at a time. */

    /* By node, for any stage to use. */
    frontier *frontier;
    uint8_t *tolls;
    uint32_t *queue;

    uint16_t *gaps;             /* By node: steps to the nearest town or site, if it is near. */
    uint16_t *realm_of;         /* By node: 1 plus the realm's index. NULL if there are no realms. */
    uint16_t *natural_realm_of; /* The same if the user had done nothing. NULL if that makes no difference. */
    hearth *hearths;            /* Set by plan_names. One for each natural realm, if there are any. */
    size_t hearth_count;
    uint8_t *way_edges; /* By node, as the road plane. */
    spot_list spots[HW_PLACE_TYPE_COUNT];
    spot_list
        asides[HW_PLACE_TYPE_COUNT]; /* A user's places of `lesser_types`, which are not planned around. */
    way_list ways[2];                /* By hw_way_type. */
    int wanted_gap;                  /* Between starts, in cells. */
} settlement;

/* Each decides what a seed generates, so they never change. */
typedef enum place_purpose {
    PURPOSE_TOWNS,
    PURPOSE_TOLLS,
    PURPOSE_BORDERS,
    PURPOSE_SITES,
    PURPOSE_RESOURCES,
    PURPOSE_STARTS,
    PURPOSE_CULTURES,
    PURPOSE_NAMES
} place_purpose;

static inline uint64_t places_salt(const hw_world *world)
{
    return hash_salt(world->config.seed, HASH_PLACES);
}

static inline uint32_t place_hash(uint64_t salt, place_purpose purpose, uint64_t place)
{
    return hash_at(salt + purpose, place);
}

/* Surveys the world through `source` if it is large and that is not NULL, on a lattice that suits `settings`.
 * `out` always needs settlement_free.
 */
hw_status settlement_begin(runtime *rt, const hw_world *world, const cell_source *source,
                           const hw_config *settings, settlement *out, hw_error *error);
void settlement_free(settlement *s);

/* The node for a place on a cell. One on the coast may be nearest to a patch of water. */
uint32_t settlement_node_for(const settlement *s, hw_place_type type, hw_offset cell);

/* Lists the world's places of a type, or only those of its user. False if there is no memory. */
bool settlement_keep(settlement *s, hw_place_type type, bool keeps_all);

/* Appends a place on a node. NULL if there is no memory. */
spot *settlement_add(settlement *s, hw_place_type type, uint32_t node, int kind);

/* Lowers `gaps` within `radius` of a node. */
void settlement_keep_clear(settlement *s, uint32_t node, int radius);

/* The same for every place of a type. */
void settlement_keep_all_clear(settlement *s, hw_place_type type, int radius);

/* Makes `gaps` as if there were no towns or sites. */
void settlement_clear_gaps(settlement *s);

/* Lists in `queue` the nodes whose score is not 0, the highest first, and returns how many there are. */
uint32_t settlement_sort_nodes(settlement *s, const uint8_t *scores);

/* The node beside a town that is in the largest water, if that is worth a ship; or NO_NODE. */
uint32_t settlement_berth(const settlement *s, uint32_t node);

/* The cells of land, near enough. */
static inline int64_t settlement_land(const settlement *s)
{
    return (int64_t)s->land_count * s->ground.step * s->ground.step;
}

/* The towns that `auto` gives so much land, on all levels together. */
int64_t usual_town_count(const hw_config *settings, int64_t land);

static inline int64_t at_density(const hw_config *settings, int64_t usual_count)
{
    return (usual_count * settings->place_density + SETTING_ONE / 2) / SETTING_ONE;
}

static inline bool is_on_land(const settlement *s, uint32_t node)
{
    return hw_tile_is_land(s->ground.nodes[node].tile);
}

/* The stages; settle.c has their order. Each does nothing unless the settings ask for it. */
hw_status plan_towns(settlement *s, hw_error *error);
hw_status plan_realms(settlement *s, hw_error *error);
hw_status plan_sites(settlement *s, hw_error *error);
hw_status plan_landmarks(settlement *s, hw_error *error);
hw_status plan_resources(settlement *s, hw_error *error);
hw_status plan_starts(settlement *s, hw_error *error);
hw_status plan_strategic(settlement *s, hw_error *error);
hw_status plan_ways(settlement *s, hw_way_type type, hw_error *error);
hw_status plan_names(settlement *s, hw_error *error);

/* Finds cells for the places of a type that stand on patches, and drops those that have none. */
hw_status snap_places(settlement *s, hw_place_type type, hw_error *error);

/* How good a node is to build on, from 1 to 255; 0 where nobody can. */
uint8_t town_score(const lattice *ground, uint32_t node);

/* The text of the file that a parameter names, which the caller frees, or NULL if it names none. */
hw_status read_named_file(const hw_config *settings, parameter_id id, char **text, hw_error *error);
