/* The kinds of place that are generated, and the ground that each is found on. */
#pragma once

#include <hexworld/places.h>

/* A town's kind is its rank too. */
typedef enum town_kind {
    TOWN_CAPITAL,
    TOWN_CITY,
    TOWN_TOWN,
    TOWN_VILLAGE
} town_kind;

typedef enum landmark_kind {
    LANDMARK_SEA,
    LANDMARK_LAKE,
    LANDMARK_RIVER,
    LANDMARK_RANGE,
    LANDMARK_FOREST,
    LANDMARK_DESERT,
    LANDMARK_ISLAND
} landmark_kind;

enum {
    LOWEST_RANK = 3,
    /* In cells, at the usual density. A small world has rather more of both. */
    LAND_PER_TOWN = 400,
    LAND_PER_SITE = 420,
    MOST_KINDS = 32 /* Of one type. */
};

typedef struct place_kind {
    const char *name;
    uint32_t tiles; /* A bit for each hw_tile that it is found on. */
    int weight;     /* How common it is, beside others of its type. */
    bool has_track; /* A site that people still visit. */
} place_kind;

/* The row at `index` among a type's, or NULL past the last. */
const place_kind *place_kind_at(hw_place_type type, size_t index);

/* The index of the kind called `name`, or -1. */
int place_kind_find(hw_place_type type, const char *name);

/* The kind of a place whose user names none. */
const char *usual_kind(hw_place_type type);

/* A kind of a user's own ranks as a town. */
int town_rank(const char *kind);

/* Picks a kind that suits `tile`, or -1. `uses` counts the picks, so that rare kinds come early; it may be
 * NULL. */
int place_kind_pick(hw_place_type type, int tile, uint32_t hash, uint32_t uses[MOST_KINDS]);

/* The kind of a town that so many in a hundred are greater than. */
town_kind town_kind_at_percent(size_t percent);

/* LANDMARK_RANGE, LANDMARK_FOREST or LANDMARK_DESERT for a tile that makes one, and otherwise 0. */
landmark_kind landmark_of_tile(int tile);
