/* The places of a key, and those around its region, in the order of their labels. */
#pragma once

#include "export/export.h"

enum {
    GAZETTEER_REACH = 16 /* Nothing farther from a place has a say in its entry, but along a road. */
};

typedef struct gazetteer_entry {
    hw_place place;
    size_t index;
} gazetteer_entry;

typedef struct gazetteer {
    const hw_world *world;
    hw_world *listing; /* Has the lesser places of `known`; or NULL. */
    hw_region known;
    gazetteer_entry *entries; /* By column, row and type. */
    size_t count, capacity;
} gazetteer;

/* If it `hides`, its entries are only what the job shows. `out` always needs gazetteer_free. */
hw_status gazetteer_create(const export_job *job, bool hides, gazetteer *out, hw_error *error);
void gazetteer_free(gazetteer *all);

/* The town or the site on any cell of the world. */
bool gazetteer_building(const gazetteer *all, hw_offset at, hw_place *out);

/* The nearest of a type within `rings`, which is at most GAZETTEER_REACH; or NULL. */
const hw_place *gazetteer_nearest(const gazetteer *all, hw_place_type type, hw_offset at, int rings);

/* The cell so many rows and columns from `at`, round the world if that wraps. False if there is none. */
bool cell_away_from(const grid *g, hw_offset at, int rows, int cols, hw_offset *out);
