/* A world's data as arrays: its planes and the user's fields, by name and a block at a time. The rules of
 * world.h apply. docs/planes.md says what each plane holds. */
#ifndef HEXWORLD_PLANES_H
#define HEXWORLD_PLANES_H

#include <hexworld/node_fields.h>
#include <hexworld/world.h>

#define HW_PLANE_NAME_SIZE 72

typedef struct hw_plane_info {
    char name[HW_PLANE_NAME_SIZE];
    const char *meaning; /* A static sentence. */
    hw_type type;
    int32_t count; /* Values a cell: 1, unless it is a user's field of more. */
} hw_plane_info;

/* Values for every cell of a world, row after row. */
typedef struct hw_plane_array {
    const char *name;
    hw_type type;
    const void *values;
    size_t size; /* In bytes. */
} hw_plane_array;

/* The plane at `index` among those that this world has, the user's fields last; false past the last. A field
 * with the name of a built-in plane is listed as field_<name>. */
HW_API bool hw_world_plane_at(const hw_world *world, size_t index, hw_plane_info *out);

/* The error says which planes there are. */
HW_API hw_status hw_world_find_plane(const hw_world *world, const char *name, hw_plane_info *out,
                                     hw_error *error);

/* Copies a block of a plane into `values`, row after row, in the plane's type. `size` must be the block's
 * size in bytes. Each call for `landmass` looks at the whole world, so read that in few blocks. */
HW_API hw_status hw_world_read_plane(const hw_world *world, const char *name, hw_region block, void *values,
                                     size_t size, hw_error *error);

/* Makes a world with the size, shape and settings of `config` from arrays, which are copied. `tile` is
 * required. `elevation`, `dy` and `number` may be given, and `temperature` and `humidity` together, in any
 * type whose values fit. An array with a name that no plane has becomes a user's field. The world has no
 * rivers. The caller frees `*out` with hw_world_free. */
HW_API hw_status hw_world_from_planes(const hw_config *config, const hw_plane_array *arrays, size_t count,
                                      hw_world **out, hw_error *error);

#endif
