/* A world's steps of undo in a .hexw. */
#pragma once

#include "codec/container.h"
#include "world/world.h"

#define HEXW_STEPS ((array_kind){.tag = "STEP", .item_bytes = 1})
#define HEXW_UNDO ((array_kind){.tag = "UNDO", .item_bytes = 1})        /* As release 1.1 wrote them. */
#define HEXW_FIRST_EDITS ((array_kind){.tag = "EDIT", .item_bytes = 1}) /* And as release 1.0 did. */

/* The first change that a file keeps. A streamed one has cells and no way to make them anew, so it starts
 * after the last step that did that. */
size_t edits_first_stored(const hw_world *world, bool is_streamed);

hw_status edits_write_chunks(container_writer *writer, const hw_world *world, bool is_streamed,
                             hw_error *error);

/* Reads and checks the log of a world that has its settings, rivers, terrain types and features. `path` is
 * the file's. */
hw_status edits_read_chunks(const container *file, const char *path, hw_world *world, hw_error *error);
