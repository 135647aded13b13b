/* Terrain types: the built-in tiles, and a user's own, which are laid over them. docs/art.md describes
 * the file that defines those. The rules of world.h apply.
 *
 * A type has a code: its hw_tile, or from HW_TILE_COUNT on for the world's own types. hw_world_edit and the
 * costs of route.h take any code of the world in place of an hw_tile. hw_world_cell gives the type's base. */
#ifndef HEXWORLD_TERRAIN_H
#define HEXWORLD_TERRAIN_H

#include <hexworld/world.h>

#define HW_MAX_OWN_TERRAIN 64
#define HW_MAX_TERRAIN_NAME 31
#define HW_MAX_TERRAIN_FILE_BYTES (1 << 20)

/* The types of a terrain file, and where each goes. It never changes, so any number of threads may use it. */
typedef struct hw_terrain hw_terrain;

/* Reads a terrain file, or the library's own six types if `path` is "extra". A mistake is HW_ERROR_INPUT,
 * with its line. The caller frees `*out` with hw_terrain_free, which takes NULL. */
HW_API hw_status hw_terrain_load(const char *path, hw_terrain **out, hw_error *error);
HW_API void hw_terrain_free(hw_terrain *terrain);

/* The same from such a file's text, in UTF-8. */
HW_API hw_status hw_terrain_parse(const char *text, hw_terrain **out, hw_error *error);

/* Gives the world the types, after any that it has, and lays them in order. If the world has steps for
 * hw_world_undo, this is one more; taking it back leaves the types there to be painted. HW_ERROR_ARGUMENT
 * changes nothing; after another failure the types may be laid in part. */
HW_API hw_status hw_world_lay_terrain(hw_engine *engine, hw_world *world, const hw_terrain *terrain,
                                      hw_error *error);

typedef struct hw_terrain_type {
    const char *name; /* The world owns it. */
    hw_tile base;     /* Itself, for a tile. */
    uint32_t colour;  /* 0xRRGGBBAA for maps without art, or 0 if it has none of its own. */
} hw_terrain_type;

/* The type with a code; false past the world's last. */
HW_API bool hw_world_terrain_type(const hw_world *world, int32_t code, hw_terrain_type *out);

/* Finds a type's code by its name, in any letter case. The error suggests the nearest name. */
HW_API hw_status hw_world_find_terrain(const hw_world *world, const char *name, int32_t *out,
                                       hw_error *error);

/* The code of a cell's type; HW_TILE_NONE outside the world. */
HW_API int32_t hw_world_terrain_at(const hw_world *world, hw_offset at);

#endif
