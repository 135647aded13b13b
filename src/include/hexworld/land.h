/* Questions about a world's rivers and landmasses, which have the same answers at every size. */
#ifndef HEXWORLD_LAND_H
#define HEXWORLD_LAND_H

#include <hexworld/world.h>

/* A stretch of a river, downstream. */
typedef struct hw_river {
    const hw_offset *cells;
    size_t length;                 /* At least 2. */
    size_t medium_from, wide_from; /* The cells at which it widens; `length` for never. */
} hw_river;

/* Lists the rivers in `region`, which is all zeros for the whole. Each is cut where it leaves the region. The
 * caller frees `*rivers`, and with it their cells, with free(). */
HW_API hw_status hw_world_rivers_in(const hw_world *world, hw_region region, hw_river **rivers, size_t *count,
                                    hw_error *error);

/* Whether one can go from cell to cell over land, edits included; false if either is not land. It makes only
 * the cells on the way and along coasts. For two landmasses, that is all of the shorter coast. */
HW_API hw_status hw_world_same_landmass(const hw_world *world, hw_offset a, hw_offset b, bool *out,
                                        hw_error *error);

#endif
