/* Worlds and their settings in files of either format, map.json or .hexw, told apart by content. */
#pragma once

#include "os/out_file.h"
#include "world/sweep.h"

/* Applies the settings of a saved world, all or none, without holding its planes. A hexagon's rows and cols
 * become the defaults, so that its radius alone sets its size. */
hw_status stored_config_load(hw_config *config, const char *path, hw_error *error);

/* hw_world_load_region and hw_world_save, on a runtime that may be NULL. */
hw_status stored_world_load(runtime *rt, const char *path, hw_region region, hw_world **out, hw_error *error);
hw_status stored_world_save(runtime *rt, const hw_world *world, const char *path, hw_file_format format,
                            hw_error *error);
hw_status stored_world_save_with_backup(runtime *rt, const hw_world *world, const char *path,
                                        hw_file_format format, hw_error *error);

hw_status stored_world_write(runtime *rt, const hw_world *world, hw_file_format format, out_file *file,
                             hw_error *error);
