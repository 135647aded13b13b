/* The inside of a page_maker, and the search for the places of a region. */
#pragma once

#include "draw/sprites/painter.h"
#include "page/page.h"

enum {
    PLACE_RANKS = 4
};

typedef struct listed_place {
    hw_offset cell;
    hw_place_type type;
    uint32_t index;
} listed_place;

struct page_maker {
    const hw_painter *painter;
    const scene *view;
    const hw_world *world;
    listed_place *listed; /* Those that show, by row. */
    size_t listed_count, listed_capacity;
    bool has_names;

    /* Between the names of each rank or a higher one, if they lay evenly; of those that go by rank. */
    double spacing_cells[PLACE_RANKS];
};

/* `halvings` is as shown_halvings. The place's strings last only for the call. */
typedef hw_status place_visitor(void *context, const hw_place *place, int halvings, hw_error *error);

/* Visits the places that show in `wanted.region`: all that are listed, and the lesser ones that are wanted.
 * `rt` may be NULL. */
hw_status visit_places(runtime *rt, const page_maker *maker, lesser_query wanted, place_visitor *visit,
                       void *context, hw_error *error);

/* Masks are numbered as the art's sprites, and then as those of places from this one on. */
static inline int first_mark_sprite(const scene *view)
{
    return view->places.layers[PLACES_RESOURCES].first_sprite;
}
