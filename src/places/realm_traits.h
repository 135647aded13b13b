/* What a realm has beside its own feature: a colour that no neighbour shares, and whether a user changed its
 * borders. Only those that are not the usual are stored, in the order of their realms. */
#pragma once

#include "places/lattice.h"

enum {
    /* Realms this many nodes apart may touch in cells, or face each other over a strait. */
    NEIGHBOUR_REACH = 2
};

typedef struct realm_traits {
    uint8_t colour;
    bool has_own_borders;
} realm_traits;

realm_traits realm_traits_of(const hw_world *world, size_t realm);

/* Below HW_REALM_COLOURS. Everything that draws a realm picks from its palette by this. */
static inline size_t realm_colour(const hw_world *world, size_t realm)
{
    return realm_traits_of(world, realm).colour;
}

/* Sets `*out` to the feature for a realm's traits. False if they are the usual, and need none. */
bool realm_traits_to_feature(size_t realm, realm_traits traits, feature *out);

/* For a world that is being made or read, in the order of its realms. */
hw_status realm_traits_add(hw_world *world, size_t realm, realm_traits traits, hw_error *error);

/* The traits of all realms while they change, and which realms are neighbours. */
typedef struct colouring {
    size_t count;
    realm_traits *traits;
    uint8_t *borders; /* A bit for each pair. */
} colouring;

/* With the world's traits and no neighbours. False if there is no memory. It always needs colouring_free. */
bool colouring_create(const hw_world *world, colouring *out);
void colouring_free(colouring *c);

/* These two take realms as the plane has them. The second finds the neighbours among a whole grid's. */
void colouring_note(colouring *c, unsigned realm, unsigned other);
void colouring_note_all(colouring *c, const grid *g, const uint16_t *realms, size_t stride);

/* Of two neighbours with one colour, gives the later another. */
void colouring_solve(colouring *c);

/* Colours the realms of a new world, from the realm of each node of a lattice. */
hw_status realms_colour(hw_world *world, const grid *nodes, const uint16_t *realms, hw_error *error);
