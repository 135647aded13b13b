/* Making a world again with other settings, and keeping the user's work. The rules of world.h apply. */
#ifndef HEXWORLD_REGENERATE_H
#define HEXWORLD_REGENERATE_H

#include <hexworld/world.h>

/* Generates the world of `settings`, which are usually a changed copy of hw_world_config(old), and gives it
 * the work that was done on `old`: painted tiles, terrain types, places, ways, realms, fog, harbours, fields
 * and keys. With the same seed it also keeps the generated places and names whose ground is still fit. A
 * sketch or a heightmap is read as its file is now. `old` is not changed, and the new world has no steps to
 * undo.
 *
 * A map.json does not say which tiles were painted, so its old world is made again to find them. If that
 * cannot be done, the call fails with HW_ERROR_NOT_FOUND, unless it `may_forget_tiles`. A crop, a zoom or a
 * players' copy is HW_ERROR_ARGUMENT.
 *
 * The caller frees `*out` with hw_world_free. Unless `listing` is NULL, it gets a line for each thing that no
 * longer fits, or an empty text, which the caller frees with free(). */
HW_API hw_status hw_world_regenerate(hw_engine *engine, const hw_world *old, const hw_config *settings,
                                     bool may_forget_tiles, hw_world **out, char **listing, hw_error *error);

/* hw_world_save, which keeps any file that it replaces as a numbered backup, and warns of its name. */
HW_API HW_NOT_IN_CORE hw_status hw_world_save_with_backup(hw_engine *engine, const hw_world *world,
                                                          const char *path, hw_file_format format,
                                                          hw_error *error);

#endif
