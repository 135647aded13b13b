/* The digest of a world, as a reader of its bands. */
#pragma once

#include "world/sweep.h"

#define NOT_IN_DIGEST                                                                                        \
    (~(PLANE_BIT(elevation) | PLANE_BIT(tile) | PLANE_BIT(lift) | PLANE_BIT(number) | PLANE_BIT(river)))

/* Makes a reader for a sweep of the whole world. The caller frees its context with free(). */
hw_status digest_begin(const hw_world *world, runtime *rt, band_reader *out, hw_error *error);

uint64_t digest_finish(const band_reader *reader);
