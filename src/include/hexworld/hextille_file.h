/* Keeps a hextille in a .hexw file: its shapes, wrap, fields, costs, walls and links. A world's hextille is
 * kept with its world instead, by hw_world_save and hw_world_load.
 *
 * None of it is in the core. */
#ifndef HEXWORLD_HEXTILLE_FILE_H
#define HEXWORLD_HEXTILLE_FILE_H

#include <hexworld/hextille.h>

/* Writes `path`, whole or not at all, and waits until it is on the disk. It only reads the hextille. */
HW_API hw_status hw_hextille_save(const hw_hextille *map, const char *path, hw_error *error);

/* Fields and nodes have the numbers that they had. The caller frees `*out` with hw_hextille_free. */
HW_API hw_status hw_hextille_load(const char *path, hw_hextille **out, hw_error *error);

#endif
