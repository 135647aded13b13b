/* A world's features: rivers, harbours, towns, roads and all else that is a list of cells with a name. The
 * rules of world.h apply. */
#ifndef HEXWORLD_FEATURES_H
#define HEXWORLD_FEATURES_H

#include <hexworld/world.h>

#define HW_FEATURE_ATTRIBUTES 4

typedef enum hw_feature_shape {
    HW_FEATURE_POINT = 0, /* One cell. */
    HW_FEATURE_LINE = 1,  /* Two or more, in order. */
    HW_FEATURE_AREA = 2   /* Its cells are those where the plane of the kind's name holds its index. */
} hw_feature_shape;

/* The library owns this and its strings for ever. */
typedef struct hw_feature_kind {
    const char *name; /* Such as "river", "harbor" or "town". */
    hw_feature_shape shape;
    const char *attributes[HW_FEATURE_ATTRIBUTES]; /* Their names; NULL past the last. */
} hw_feature_kind;

/* Its texts are UTF-8, empty if it has none, and valid until the world is changed or freed. */
typedef struct hw_feature {
    const char *name;
    const char *subtype; /* Such as "capital" for a town, or "wool" for a harbour. */
    const char *note;
    size_t cell_count;
    int64_t attributes[HW_FEATURE_ATTRIBUTES];
    bool made_by_user;
} hw_feature;

/* The kind at `index`, or NULL past the last. */
HW_API const hw_feature_kind *hw_feature_kind_at(size_t index);

/* How many features of the kind called `kind` the world has; 0 if there is no such kind. */
HW_API size_t hw_world_feature_count(const hw_world *world, const char *kind);

/* False if there is no such feature. */
HW_API bool hw_world_feature(const hw_world *world, const char *kind, size_t index, hw_feature *out);

/* Copies up to `capacity` of a feature's cells, and returns how many it has: 0 if there is no such feature.
 */
HW_API size_t hw_world_feature_cells(const hw_world *world, const char *kind, size_t index, hw_offset *cells,
                                     size_t capacity);

#endif
