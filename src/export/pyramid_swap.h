/* Moves a drawn pyramid, or a share of one, from a hidden folder into the output folder. */
#pragma once

#include "os/file_guard.h"

#define PYRAMID_TILES "map_files"
#define PYRAMID_DESCRIPTOR "map.dzi"

/* Fails if the pyramid in `folder` is read-only. */
hw_status pyramid_check_replaceable(const char *folder, hw_error *error);

/* Each of these needs `guard` to be open. */

/* Puts what is in `from` in the place of the earlier pyramid, of which it keeps what is not on the list. */
hw_status pyramid_replace(file_guard *guard, const char *from, hw_error *error);

/* Adds a share to the pyramid that is there. `is_new` if that has never had this share. */
hw_status pyramid_add(file_guard *guard, const char *from, bool is_new, hw_error *error);

/* Whether adding `from` would change no tile that is there. */
bool pyramid_agrees(const file_guard *guard, const char *from);
