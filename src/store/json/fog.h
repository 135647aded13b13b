/* The member `fog` of a map.json. */
#pragma once

#include "codec/json_out.h"
#include "codec/json_stream.h"
#include "world/fog.h"

static inline bool fog_json_is_needed(const hw_world *world)
{
    return hw_world_has_fog(world) || world_feature_count(world, FEATURE_revealed) > 0;
}

hw_status fog_json_write(runtime *rt, const hw_world *world, json_out *json, hw_error *error);

/* It starts as all zeros, and needs fog_reader_free. */
typedef struct fog_reader {
    bool is_marked; /* It has our `format`. Without that it is a user's own key. */
    bool has_explored, is_for_players;
    char key[HW_VALUE_SIZE];
    hw_error problem;
    struct fog_item *items;
    size_t count, capacity;
} fog_reader;

/* Takes an event of the member's value, keys included. It fails only for want of memory. */
hw_status fog_json_read(fog_reader *reader, const json_event *event, hw_error *error);

/* For a reader that is marked. */
hw_status fog_json_apply(const fog_reader *reader, hw_world *world, hw_error *error);

void fog_reader_free(fog_reader *reader);
