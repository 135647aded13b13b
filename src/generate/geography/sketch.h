/* Understands a drawing as a sketch. */
#pragma once

#include "art/image.h"
#include "config/geography_store.h"

typedef enum drawing_source {
    DRAWING_EXACT,
    DRAWING_LOSSY, /* A JPEG, with stray colours along its edges. */
    DRAWING_MASK   /* One channel from a program, whose solid dark is sea wherever it lies. */
} drawing_source;

/* Makes a store that is not yet sealed. Even a failure may set `*out`, which the caller releases. */
hw_status sketch_read(const image *drawing, drawing_source source, geography_store **out, hw_error *error);
