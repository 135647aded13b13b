/* What a scene needs of a world's lesser places: their sprites, and the hidden tracks to them. It is found
 * for a district when that is first drawn, and kept. */
#pragma once

#include "draw/sprites/place_layers.h"

typedef struct mark_cache mark_cache;

/* NULL if there is no memory. */
mark_cache *mark_cache_new(void);
void mark_cache_free(mark_cache *all);

/* The marks of `region`, which may run past the seam; with no sprites unless `with_sprites`. Any number of
 * threads may call it at once. `out` needs lesser_marks_free, after a failure too. */
hw_status lesser_marks_read(mark_cache *all, const place_layers *places, const shown_world *shown,
                            hw_region region, bool with_sprites, lesser_marks *out, hw_error *error);
void lesser_marks_free(lesser_marks *marks);
