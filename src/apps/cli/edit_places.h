/* The options of `hexworld edit` that change places, roads and sea routes. */
#pragma once

#include <stdio.h>

#include "common/option.h"

typedef struct place_order {
    const char *verb; /* The option's name. */
    const char *value;
} place_order;

/* Starts as all zeros. The caller frees `list`. */
typedef struct place_orders {
    place_order *list;
    size_t count;
} place_orders;

enum {
    MOST_STOPS = 256
};

/* Reads cells and names with `..` between. */
hw_status find_stops(const hw_world *world, const char *text, hw_offset stops[MOST_STOPS], size_t *count,
                     hw_error *error);

/* Whether `text` names a site, and not just a cell that has one. */
bool names_site(const hw_world *world, const char *text, hw_place *site);

/* Its target is a place_orders. */
option_reader read_place_order;

#define PLACE_OPTIONS(orders)                                                                                \
    OPTION("add", "R,C=KIND", read_place_order, orders,                                                      \
           "Add a place, such as village, ruin, iron, start or site:lair"),                                  \
        OPTION("add-road", "PLACE..PLACE", read_place_order, orders,                                         \
               "Build a road through two or more places or cells"),                                          \
        OPTION("add-sea-route", "PLACE..PLACE", read_place_order, orders, "The same by water"),              \
        OPTION("move", "PLACE=R,C", read_place_order, orders, "Move a place; a road takes PLACE..PLACE"),    \
        OPTION("rename", "PLACE=NAME", read_place_order, orders, "Give a place or a road a name"),           \
        OPTION("note", "PLACE=TEXT", read_place_order, orders, "Write a note on it"),                        \
        OPTION("remove", "PLACE", read_place_order, orders, "Remove it, or dissolve a realm"),               \
        OPTION("give", "PLACE[+N]=REALM", read_place_order, orders,                                          \
               "Give a hex, and N rings, to a realm or to nobody"),                                          \
        OPTION("found", "PLACE[+N]=NAME", read_place_order, orders,                                          \
               "Found a realm with its capital there, and 3 or N rings"),                                    \
        OPTION("title", "TEXT", read_place_order, orders, "Give the map a title"),                           \
        OPTION("hex-size", "DISTANCE", read_place_order, orders,                                             \
               "Say how far it is across a hex, such as 6mi, or none"),                                      \
        OPTION("words", "FILE", read_place_order, orders,                                                    \
               "Use your own words for the key, the legend and new names")

/* Carries out the orders in turn, each as a step of the world, and writes a line for each to `listing`. */
hw_status place_orders_obey(const place_orders *orders, hw_world *world, FILE *listing, hw_error *error);
