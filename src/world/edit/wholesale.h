/* Changes that reach all of a world, as parts of a step. */
#pragma once

#include "world/edit/step.h"
#include "world/sparse.h"

/* Makes a plane of at most 16 bits equal to that of `like`, which has the same grid. Neither world is sparse,
 * and a plane that one lacks counts as zeros. */
void edit_take_plane(edit_step *step, plane_id id, const hw_world *like);

/* Puts the features of a kind that `from` has in place of the world's, and leaves `from` none. */
void edit_take_features(edit_step *step, feature_kind kind, hw_world *from);

/* Gives the world the `place_parameters` of `settings`. */
void edit_take_settings(edit_step *step, const hw_config *settings);

/* Between these two, a step may change what the fillers of a sparse world read. The second makes `planes`,
 * which has a bit for each plane_id, just what the fillers then give. */
typedef struct refill {
    uint32_t planes;
    changed_value *changes; /* What edits had changed before, in any plane. The caller frees it. */
    size_t count;
} refill;

refill edit_begin_refill(edit_step *step, uint32_t planes);
void edit_end_refill(edit_step *step, const refill *begun);
