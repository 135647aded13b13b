/* A world's features, kind by kind. world/features.def has the kinds. */
#pragma once

#include <hexworld/features.h>

#include "world/grid.h"

typedef enum feature_kind {
#define FEATURE_KIND(name, ...) FEATURE_##name,
#include "world/features.def"
#undef FEATURE_KIND
    FEATURE_KIND_COUNT
} feature_kind;

/* Where attributes are in a feature. */
enum {
    RIVER_MEDIUM_FROM = 0,
    RIVER_WIDE_FROM = 1,
    HARBOR_FACING = 0, /* The hw_direction of the land. */
    HARBOR_RATE = 1    /* 2 for 2:1, or 3. The subtype is the resource, or "any". */
};

enum {
    FEATURE_MAX_TEXT_BYTES = 16384, /* Of each text. */
    FEATURE_MAX_COUNT = 1 << 24,    /* Of each kind. */
    FEATURE_MAX_CELLS = 1 << 28     /* Of each feature. */
};

/* One that is read points into the world, until that feature is replaced or removed, and no text is NULL. One
 * that is given is copied, and its texts may be NULL. */
typedef struct feature {
    const cell_id *cells; /* By grid_index. An area lists none. */
    size_t cell_count;
    const char *name, *subtype, *note; /* UTF-8. */
    int64_t attributes[HW_FEATURE_ATTRIBUTES];
    bool made_by_user;
} feature;

/* Each feature's cells and texts are one allocation, which starts at its `cells`. */
typedef struct feature_set {
    feature *list;
    size_t count, capacity;
} feature_set;

/* Such features mean nothing but in the sparse world that they were planned for. */
static inline bool feature_serves_districts(feature_kind kind)
{
    return kind == FEATURE_districts || kind == FEATURE_anchor || kind == FEATURE_trunk ||
           kind == FEATURE_tongue || kind == FEATURE_adopted;
}

/* These two read rivers too, though a world keeps those in its compact `rivers`. The calls that change
 * features do not take FEATURE_river. */
size_t world_feature_count(const hw_world *world, feature_kind kind);
feature world_feature(const hw_world *world, feature_kind kind, size_t index);

/* Appends a copy. Fails with HW_ERROR_ARGUMENT unless the cells suit the kind's shape and lie in the map, and
 * the texts are UTF-8 within the limit. */
hw_status world_add_feature(hw_world *world, feature_kind kind, const feature *added, hw_error *error);

/* The parts of that: whether a kind has room for one more, and a checked copy, whose `cells` the caller
 * frees. */
hw_status world_check_feature_room(const hw_world *world, feature_kind kind, hw_error *error);
hw_status feature_copy(const grid *g, feature_kind kind, const feature *given, feature *out, hw_error *error);

/* Appends a copy with no check, for a feature that was just generated or is another world's. False if there
 * is no memory. */
bool feature_set_add(feature_set *set, const feature *added);

void feature_set_free(feature_set *set);

/* world_add_feature in place of feature `index`, which `changed` may point into. A failure changes nothing.
 */
hw_status world_replace_feature(hw_world *world, feature_kind kind, size_t index, const feature *changed,
                                hw_error *error);

/* Later features move down. Attributes that were its index become -1, and those of later ones follow. An
 * area's plane is the caller's to renumber. */
void world_remove_feature(hw_world *world, feature_kind kind, size_t index);

/* Removes every feature of a kind. Attributes that were their indexes become -1. */
void world_clear_features(hw_world *world, feature_kind kind);

/* The kind whose index an attribute holds, or FEATURE_KIND_COUNT if it is a plain number. */
feature_kind feature_attribute_target(feature_kind kind, int attribute);

/* Fails with HW_ERROR_INPUT if an attribute is the index of no feature. For readers, once all are added. */
hw_status world_check_features(const hw_world *world, hw_error *error);

/* Gives `crop`, which has no features, those of `whole` within `region`, rivers included. Cell (0, 0) of the
 * crop is cell `origin` of the whole; a region may run past the last column of a wrapped world. A line is cut
 * into its pieces of two cells or more, and every area is kept, so that its plane stays true. Ways, which
 * may need tracing, and domains are left to crop_with_places. */
hw_status world_crop_features(const hw_world *whole, hw_region region, hw_offset origin, hw_world *crop,
                              hw_error *error);
