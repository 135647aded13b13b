/* Makes a world's districts as they are needed, and keeps those that were last used. Any number of threads
 * may ask for them at once. */
#pragma once

#include "os/thread.h"
#include "places/lesser/names.h"
#include "places/lesser/plan.h"
#include "places/lesser/survey.h"

enum {
    MOST_KEPT_DISTRICTS = 384 /* Over a row of blocks of 65,536 cells. */
};

/* The lesser places or ways of one kind that hw_world_places_in has given indexes. */
typedef struct indexed_set {
    feature_set features;
    block_table keys; /* Numbered as those. */
} indexed_set;

typedef struct districts {
    world_memo head;
    cell_source *source; /* For the survey; or NULL. */
    bool owns_source;
    block_table reserved; /* In a zoomed world, the names that it started with. */

    os_lock lock;  /* Guards all below. */
    int64_t stamp; /* Of the plan that they are for, once there is a `top`. */
    struct yard *idle_yards;
    district *top;
    lesser_namer *namer;
    hw_world *outline;
    int outline_level;
    district_key keys[MOST_KEPT_DISTRICTS];
    district *kept[MOST_KEPT_DISTRICTS];
    uint64_t last_used[MOST_KEPT_DISTRICTS], clock;

    indexed_set indexed[FEATURE_KIND_COUNT];
    uint64_t indexed_at; /* The world's `change_count`. */
} districts;

static inline districts *districts_of(const hw_world *world)
{
    return (districts *)world->districts;
}

/* Readies a world for districts, if it is not. `source` made its cells, or is NULL for no change. The world
 * frees one that it `owns`, even after a failure. */
hw_status districts_attach(hw_world *world, cell_source *source, bool owns, hw_error *error);
void districts_detach(hw_world *world);

/* Keeps lesser places from having the names of those that the world lists now. False if there is no memory.
 */
bool districts_reserve_names(const hw_world *world);
bool districts_have_reserved(const districts *all, const char *name);

/* The source that shows a world from afar: its own, or one that was attached. May be NULL. */
cell_source *districts_source(const hw_world *world);

/* The caller releases `*out`. `cells`, which may be NULL, spares reading those of level 0 again. */
hw_status district_obtain(const hw_world *world, district_key key, bool needs_finds, const cell_window *cells,
                          district **out, hw_error *error);

bool district_is_kept(const hw_world *world, district_key key);

void indexed_set_free(indexed_set *set);
