/* Understands a heightmap's values: what they measure, and where its sea is. */
#pragma once

#include "config/geography_store.h"

/* Sets the coast of a store that has a picture's greys. `is_lossy` clears a JPEG's ripples from its sea. */
hw_status heights_find_coast(geography_store *store, bool is_lossy, hw_error *error);

/* Fills a new store from real heights, of its size. */
hw_status heights_read_real(const float *heights, geography_store *store, hw_error *error);

/* Whether the values are those of a heightmap.png of ours that has lost the text that says so. */
bool heights_look_exported(const geography_store *store);
