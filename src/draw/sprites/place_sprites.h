/* How the sprites of ways and borders are numbered within their layers, from 1. */
#pragma once

#include "draw/sprites/place_layers.h"

/* A way has a sprite for each style and each set of edges, and half a border for each colour and each set. */
enum {
    WAY_SHAPES = HW_ROAD_EDGES,
    HALF_BORDER_EDGES = HW_DIRECTION_COUNT / 2,
    HALF_BORDER_SHAPES = (1 << HALF_BORDER_EDGES) - 1
};

static inline int first_border_direction(place_layer layer)
{
    return layer == PLACES_LOWER_BORDERS ? 0 : HALF_BORDER_EDGES;
}

/* The sprite of a place of a kind that was drawn, or else 0. Any number of threads may call it at once. */
uint16_t place_sprite_of(const place_layers *places, const hw_world *world, const hw_place *place);
