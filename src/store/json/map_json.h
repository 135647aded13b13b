/* Writes and reads map.json. docs/formats.md describes its fields. */
#pragma once

#include <stdio.h>

#include "os/out_file.h"
#include "os/runtime.h"
#include "world/cells.h"

#define MAP_JSON_VERSION 1
#define MAP_JSON_LEAST_CELL_BYTES 10 /* "sand", and two digits, each with its comma. */

/* `planes` names further planes as plane_list_open takes them, or is NULL. */
hw_status map_json_write(cell_makers makers, const hw_world *world, layout spacing, const char *planes,
                         out_file *file, hw_error *error);

/* These read `stream` to its end, and name `path` in their messages. Even a failure may set `*out`, which the
 * caller frees, or change `config`. */
hw_status map_json_read(runtime *rt, FILE *stream, const char *path, hw_world **out, hw_error *error);
hw_status map_json_read_settings(FILE *stream, const char *path, hw_config *config, hw_error *error);
