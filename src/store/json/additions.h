/* The members of a map.json that only some worlds have: `harbors`, `places`, `planes`, `terrain_types` and
 * `terrain`.
 *
 * Users may have had keys of their own with these names. So one that is not in our form is no error: it is
 * kept like any unknown key. */
#pragma once

#include "codec/json_copy.h"
#include "os/out_file.h"
#include "world/world.h"

/* Appends those that the world has. `planes` names further planes as plane_list_open takes them, or is NULL.
 */
hw_status map_additions_write(runtime *rt, const hw_world *world, const char *planes, out_file *file,
                              hw_error *error);

typedef struct map_additions map_additions;

/* Offers an event of a top-level member that is none of map_fields's, from its key on. `*additions` starts as
 * NULL. What is not theirs goes to `other_keys`. */
hw_status map_additions_read(map_additions **additions, const json_event *event, json_copy *other_keys,
                             hw_error *error);

/* Gives them to a world that has its tiles and its other keys. These two take NULL. */
hw_status map_additions_apply(map_additions *additions, hw_world *world, hw_error *error);
void map_additions_free(map_additions *additions);

/* As `harbors` has them, by hw_direction; NULL ends them. */
extern const char *const facing_names[HW_DIRECTION_COUNT + 1];
