/* Reads planes and the user's fields as users see them: by their public names, in their public types. */
#pragma once

#include <hexworld/planes.h>

#include "os/runtime.h"
#include "world/world.h"

/* Cells `first` to `end - 1` are on one landmass. */
typedef struct landmass_run {
    cell_id first, end;
    int32_t landmass;
} landmass_run;

typedef struct plane_reader {
    const hw_world *world;
    hw_plane_info info;
    size_t cell_bytes;
    plane_id id;       /* PLANE_COUNT for a user's field. */
    hw_field_id field; /* HW_NO_FIELD for a plane. */

    landmass_run *runs; /* In the order of their cells. */
    size_t run_count;

    /* If not NULL, changes the `count` values that were read from the cell `first`. */
    void (*filter)(const struct plane_reader *reader, cell_id first, size_t count, void *values);
    const void *filter_context;
} plane_reader;

/* The plane with a public name, or PLANE_COUNT. */
plane_id plane_called(const char *name);

/* Release 1.1 lacked these planes, so a program may have a field of such a name, and must still find it. */
static inline bool plane_yields_its_name(plane_id id)
{
    return id == PLANE_drain || id == PLANE_flow;
}

/* Whether users can read a plane of this world. */
bool plane_is_listed(const hw_world *world, plane_id id);

/* The reader of a listed plane. That of a derived one is ready only once it is in a list. */
plane_reader plane_reader_of(const hw_world *world, plane_id id);

/* The planes that its values come from. */
static inline plane_set plane_reader_needs(const plane_reader *reader)
{
    return reader->id == PLANE_terrain ? PLANE_BIT(terrain) | PLANE_BIT(tile) : 1U << reader->id;
}

/* Starts as all zeros. */
typedef struct plane_list {
    plane_reader *readers;
    size_t count, capacity;
} plane_list;

/* Readies the planes in `names`, which has commas between them or is "all"; each once, in the order given.
 * `rt` may be NULL. `out` always needs plane_list_free. */
hw_status plane_list_open(runtime *rt, const hw_world *world, const char *names, plane_list *out,
                          hw_error *error);
hw_status plane_list_add(runtime *rt, plane_list *list, const plane_reader *reader, hw_error *error);
void plane_list_free(plane_list *list);

/* The values of `count` cells of one row of a sweep's band, from `at`: either `room`, which is filled, or the
 * band's own memory. Any number of threads may call it at once. */
const void *plane_read_row(const plane_reader *reader, const cell_window *band, hw_offset at, int count,
                           void *room);

/* 0 for what is no type. */
size_t type_bytes(hw_type type);

static inline bool type_is_real(hw_type type)
{
    return type == HW_TYPE_FLOAT || type == HW_TYPE_DOUBLE;
}

/* Item `index` of an array of an integer type. */
static inline int64_t integer_item(const void *values, hw_type type, size_t index)
{
    switch (type) {
    case HW_TYPE_UINT8:
        return ((const uint8_t *)values)[index];
    case HW_TYPE_INT8:
        return ((const int8_t *)values)[index];
    case HW_TYPE_UINT16:
        return ((const uint16_t *)values)[index];
    case HW_TYPE_INT16:
        return ((const int16_t *)values)[index];
    case HW_TYPE_UINT32:
        return ((const uint32_t *)values)[index];
    case HW_TYPE_INT32:
        return ((const int32_t *)values)[index];
    default:
        return ((const int64_t *)values)[index];
    }
}

/* Item `index` of an array of any type. */
static inline double real_item(const void *values, hw_type type, size_t index)
{
    if (type_is_real(type)) {
        return type == HW_TYPE_FLOAT ? ((const float *)values)[index] : ((const double *)values)[index];
    }
    return (double)integer_item(values, type, index);
}
