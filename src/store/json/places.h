/* The member `places` of a map.json. */
#pragma once

#include <hexworld/places.h>

#include "codec/json_out.h"
#include "codec/json_stream.h"
#include "world/world.h"

#define PLACES_JSON_FORMAT 1

/* The keys of the lists of objects: by hw_place_type, then by hw_way_type those of the ways' names and notes,
 * and then by hw_place_type those of the places that were removed. */
enum {
    FIRST_TEXT_LIST = HW_PLACE_TYPE_COUNT,
    FIRST_REMOVED_LIST = FIRST_TEXT_LIST + 2,
    PLACE_LIST_COUNT = FIRST_REMOVED_LIST + HW_PLACE_TYPE_COUNT
};
extern const char *const place_list_keys[PLACE_LIST_COUNT + 1];

/* By hw_way_type: the keys of the ways, of those that were removed, and of the indexes of those that a user
 * made and of the main ones. */
typedef enum way_key {
    KEY_WAYS,
    KEY_REMOVED_WAYS,
    KEY_OWN_WAYS,
    KEY_MAIN_WAYS,
    WAY_KEY_COUNT
} way_key;
extern const char *const way_keys[2][WAY_KEY_COUNT + 1];

hw_status places_json_write(runtime *rt, const hw_world *world, json_out *json, hw_error *error);

typedef struct places_reader places_reader;

/* Takes an event of the member's value, keys included. `*reader` starts as NULL. After a failure it takes
 * only note of whether the member is marked as ours. */
hw_status places_json_read(places_reader **reader, const json_event *event, hw_error *error);

/* Gives the places to a world that has its tiles. A member with our `format` must be right. One without it
 * may be a user's own key of that name: unless it is just as we write it, `*is_ours` is false and nothing is
 * done. */
hw_status places_json_apply(places_reader *reader, hw_world *world, bool *is_ours, hw_error *error);

/* Takes NULL. */
void places_reader_free(places_reader *reader);
