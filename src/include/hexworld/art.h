/* Tile art. It never changes once loaded, so any number of threads may use it. */
#ifndef HEXWORLD_ART_H
#define HEXWORLD_ART_H

#include <hexworld/engine.h>

typedef struct hw_art hw_art;

#define HW_MAX_TILE_PX 512
#define HW_MAX_TILE_FILES 1024
#define HW_MAX_ART_PIXELS (1 << 24) /* In all the tiles together. */

/* Loads the `<type>_<number>_tile.png` files of `folder`, or the built-in art if it is NULL. `observer`,
 * which may be NULL, is warned of types that the built-in art had to fill. The caller frees `*out` with
 * hw_art_free, which takes NULL. */
HW_API hw_status hw_art_load(const char *folder, const hw_observer *observer, hw_art **out, hw_error *error);
HW_API void hw_art_free(hw_art *art);

#endif
