/* The digest of a world, as a reader of its bands. */
#pragma once

#include "world/sweep.h"

/* Planes that take time to make, and that it does not read. */
#define NOT_IN_DIGEST (PLANE_BIT(road) | PLANE_BIT(realm))

/* Makes a reader for a sweep of the whole world. The caller frees its context with free(). */
hw_status digest_begin(const hw_world *world, band_reader *out, hw_error *error);

uint64_t digest_finish(const band_reader *reader);
