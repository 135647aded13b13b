/* A cell_source that refines nodes. */
#pragma once

#include "generate/refine/refinement.h"
#include "generate/refine/tokens.h"
#include "world/source.h"

#define DRAINAGE_PLANES (PLANE_BIT(drain) | PLANE_BIT(flow))

typedef struct refiner {
    cell_source base;
    refinement how;
    node_source *owned; /* `how.first`, unless that is borrowed. */
    token_patches *patches;
    bool forces_sand; /* Under the 7. */
} refiner;

/* `how` needs refinement_finish. It owns `owned`, which may be NULL, even after a failure. It has no 7. */
hw_status refiner_create(refinement how, node_source *owned, refiner **out, hw_error *error);

/* The same land at a level above, which borrows from `whole`. */
hw_status refiner_from_afar(const refiner *whole, int level, refiner **out, hw_error *error);

/* Takes NULL. */
void refiner_free(refiner *r);

/* NULL for any other source. */
const refiner *refiner_of(const cell_source *source);

/* The settings of a world of its cells. */
hw_config refiner_config(const refiner *r);

/* Sets the planes of a world of one block and that size. Either of the makers may be NULL. */
hw_status refiner_fill_world(refiner *r, cell_makers makers, hw_world *world, hw_error *error);

/* A level as a world of one block, with rivers and no dice. The caller frees `*out`, even after a failure. */
hw_status refiner_make_level(const refiner *r, cell_makers makers, int level, hw_world **out,
                             hw_error *error);
