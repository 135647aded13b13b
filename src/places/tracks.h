/* Finds the tracks: the stretches of road and sea route that lead only to places of some types, and so would
 * give those away. */
#pragma once

#include <hexworld/places.h>

#include "world/world.h"

/* The types that can have tracks, with a bit for each hw_place_type. Roads between towns are no secret. */
enum {
    TRACKED_TYPES = 1 << HW_PLACE_SITE | 1 << HW_PLACE_LANDMARK | 1 << HW_PLACE_RESOURCE | 1 << HW_PLACE_START
};

/* Lists the cells of the tracks to places of `types`, in order and each once: at least those in `region`. The
 * caller frees `out->cells`, after a failure too. */
hw_status tracks_find(const hw_world *world, uint32_t types, hw_region region, track_list *out,
                      hw_error *error);
