/* A user's patterns for names, such as "Ruins of *", kept among a world's tongues so that its lesser names
 * never need the file. Each feature's name is a line of that file's [names]. */
#pragma once

#include "places/wording.h"
#include "world/world.h"

hw_status terms_store(const hw_config *settings, hw_world *next, hw_error *error);

/* For a zoom: those that `given` has stored, or else those of its file if that can still be read. */
hw_status terms_inherit(const hw_world *given, hw_world *next, hw_error *error);

/* `stored` may be NULL. If its terms make no sense, the built-in ones serve. `out` always needs wording_free.
 */
hw_status terms_read(const feature_set *stored, wording *out, hw_error *error);
