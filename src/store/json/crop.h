/* The members of a crop's map.json: `crop_of`, and `origin`, which repeats its row and column. Without
 * `crop_of` before it, an `origin` is a user's own key. A zoomed world's `zoom_of` is like `crop_of`. */
#pragma once

#include "codec/json_stream.h"
#include "store/crop_origin.h"

/* Starts as all zeros. The caller frees `marks`. */
typedef struct map_crop {
    bool is_present, is_zoomed;
    bool is_inside, is_in_origin, is_in_zoom_of; /* Of the member that is being read. */
    int key;                                     /* An origin_field, or ORIGIN_FIELD_COUNT for the rivers. */
    int32_t numbers[ORIGIN_FIELD_COUNT], unzoomed[UNZOOMED_FIELD_COUNT];
    int32_t *marks; /* A row, a column and a value of the river plane, again and again. */
    size_t mark_count, mark_capacity;
} map_crop;

/* Writes nothing for a world that is neither a crop nor zoomed. */
hw_status map_crop_write(const hw_world *world, out_file *file, hw_error *error);

/* Whether an event of an unknown top-level member, from its key on, is for map_crop_read. */
bool map_crop_wants(map_crop *crop, const json_event *event);
hw_status map_crop_read(map_crop *crop, const json_event *event, hw_error *error);

/* For a world whose rivers have been marked. */
hw_status map_crop_apply(const map_crop *crop, hw_world *world, hw_error *error);
