/* The options of `hexworld edit` that change what players know. */
#pragma once

#include "edit_places.h"

#define FOG_OPTIONS(orders)                                                                                  \
    OPTION("reveal", "PLACE[,RADIUS]", read_place_order, orders,                                             \
           "Show players hexes, a route as A..B, or a site as site:R,C"),                                    \
        OPTION("conceal", "PLACE[,RADIUS]", read_place_order, orders, "Take that back")

bool is_fog_order(const place_order *order);

/* Carries it out as a step of the world, and writes a line to `listing`. */
hw_status fog_order_obey(const place_order *order, hw_world *world, FILE *listing, hw_error *error);
