/* Understands a drawing as a sketch. */
#pragma once

#include "art/image.h"
#include "config/geography_store.h"

/* Gives a store that is not yet sealed. Even a failure may set `*out`, which the caller releases. */
hw_status sketch_read(const image *drawing, geography_store **out, hw_error *error);
