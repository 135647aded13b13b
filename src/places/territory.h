/* What a start is worth: the yield near it, and that of the land which is nearer to it than to any other. */
#pragma once

#include "places/arena.h"

#define FAIR_NEARBY 0.95
#define FAIR_TERRITORY 0.7

enum {
    WIDEST_START_SNAP = 48, /* Steps from its patch. */
    NEARBY_RINGS = 3,
    GAP_OVER_SNAP = 12 /* On patches, a start may yet move by the fair gap over this. */
};

/* The nearer rings count for more. */
int nearby_yield(const lattice *ground, const yield_table *yields, uint32_t node);

/* The least gap between starts that is fair, in steps over `land_area` nodes or cells. */
int fair_gap(double land_area, size_t players);

/* Sets the figures of the starts that the settlement lists, and its `wanted_gap`. */
hw_status measure_starts(settlement *s, hw_error *error);

/* The same, where `starts` has their territories already. */
hw_status record_starts(settlement *s, const lineup *starts, hw_error *error);
