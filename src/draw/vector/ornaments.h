/* The compass and the scale bar of a map. */
#pragma once

#include "draw/vector/sheet.h"

/* How far it is across a hex. */
typedef struct map_scale {
    double per_hex;
    const char *unit;
} map_scale;

#define COMPASS_REACH 1.35 /* With its letter, in radii. */

void compass_draw(sheet *page, hw_point centre, double radius, const char *north, colour ink, colour paper);

/* A bar of a round distance, of at most `most_ems`, that ends at the origin with its unit. An em is the unit.
 * Returns how wide it is in all. */
double scale_bar_draw(sheet *page, map_scale scale, double hex_ems, double most_ems, colour ink,
                      colour paper);
