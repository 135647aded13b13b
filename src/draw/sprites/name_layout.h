/* Chooses which names show, and where, on one square of a picture at one size.
 *
 * No label leaves the square that holds its place, so each square can be laid out alone, when it is first
 * drawn, and comes out the same whatever is drawn around it. */
#pragma once

#include <hexworld/places.h>

#include "draw/sprites/label.h"
#include "os/runtime.h"

enum {
    NAME_SQUARE_PX = 4096,
    NAME_RANKS = 4
};

typedef struct place_index {
    hw_place_type type;
    int rank;
    int halvings; /* As shown_halvings. */
    uint32_t index;
    int32_t x, y; /* Of its cell's centre in the picture before it is enlarged, without the lift. */
} place_index;

/* The listed places of a picture that have a name or a sprite to keep clear of, the most important first. */
typedef struct name_list {
    place_index *places;
    size_t count, capacity;
    bool has_names;

    /* Between the names of each rank or a higher one, if they lay evenly; of those that go by rank. */
    double spacing_cells[NAME_RANKS];
} name_list;

typedef struct name_square {
    name_label *labels; /* In the halved picture. */
    size_t count, capacity;
    size_t bytes;
} name_square;

/* The caller frees `out->places`, after a failure too. */
hw_status name_list_create(const hw_painter *painter, name_list *out, hw_error *error);

/* `bounds` is the square, cut to the halved picture. `out` starts as all zeros, and needs name_square_free
 * after a failure too. `rt` may be NULL. */
hw_status name_square_create(runtime *rt, const hw_painter *painter, const name_list *list, hw_rect bounds,
                             int shrink, name_square *out, hw_error *error);
void name_square_free(name_square *square);
