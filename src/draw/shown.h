/* What players may see of a world's places. Whatever draws or writes for them reads places, roads and realms
 * through this, and so needs no test of its own for what is hidden. */
#pragma once

#include <hexworld/fog.h>
#include <hexworld/painter.h>
#include <hexworld/places.h>

#include "places/lesser/gather.h"
#include "world/plane_reader.h"

/* It borrows the world, and must be made again when the places change. Any number of threads may read it. */
typedef struct shown_world {
    const hw_world *world;
    uint32_t hidden; /* Any hw_hidden values. */
    track_list tracks;
    hw_world *listing; /* Has the lesser places of the region too; or NULL. */
} shown_world;

/* It has the world's listed places, and the lesser ones that are `wanted`. Roads are right only within that
 * region, and only if ways are wanted. `rt` may be NULL. `out` needs shown_free, after a failure too. */
hw_status shown_create(runtime *rt, const hw_world *world, uint32_t hidden, lesser_query wanted,
                       shown_world *out, hw_error *error);
void shown_free(shown_world *shown);

/* The fewest halvings from which the named lesser places that still matter lie so many cells apart. */
int halvings_for_spacing(const hw_world *world, double cells);

/* Asks for the named places of a region that matter at so many halvings, and for some that do not. */
lesser_query named_from_afar(hw_region region, int halvings);

/* The most halvings at which a place that shows matters, or -1 for one that goes by its rank. */
int shown_halvings(const shown_world *shown, hw_place_type type, size_t index);

/* The world, with the lesser places among its lists. Nothing in it is hidden. */
static inline const hw_world *shown_listing(const shown_world *shown)
{
    return shown->listing != NULL ? shown->listing : shown->world;
}

/* A bit for each hw_place_type whose tracks are left out of roads that show. */
uint32_t shown_tracked_types(const shown_world *shown);

/* The seed would make the world again, with every secret in it. */
static inline bool shown_has_seed(const shown_world *shown)
{
    return shown->hidden == 0 && !hw_world_is_for_players(shown->world);
}

bool shown_has_type(const shown_world *shown, hw_place_type type);
bool shown_has_names(const shown_world *shown);
bool shown_has_roads(const shown_world *shown);
bool shown_has_realms(const shown_world *shown);

/* As hw_world_place_count and hw_world_place. A hidden type has no places, and with anything hidden no place
 * has a note. */
size_t shown_place_count(const shown_world *shown, hw_place_type type);
bool shown_place(const shown_world *shown, hw_place_type type, size_t index, hw_place *out);

/* Copies `count` values of the road plane from the cell `first`, which are held. */
void shown_roads(const shown_world *shown, const cell_window *cells, hw_offset first, size_t count,
                 uint8_t *roads);

/* As plane_list_open. Hidden roads and realms read as none. The readers borrow `shown`. */
hw_status shown_open_planes(runtime *rt, const shown_world *shown, const char *names, plane_list *out,
                            hw_error *error);

/* False too for a realm that has no land in a crop, and so no cell for its name. */
bool place_is_in(hw_region region, const hw_place *place);
