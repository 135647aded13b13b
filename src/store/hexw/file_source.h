/* A streamed .hexw as the source of a sparse world, so that one too large for memory still opens. */
#pragma once

#include "codec/container.h"
#include "world/world.h"

/* A world that reads its cells from `file`, which it opens again for itself. Even a failure may set `*out`.
 */
hw_status file_world_create(const container *file, const hw_config *config, hw_world **out, hw_error *error);

/* Call it once the file's features are read, and before any cell is. */
void file_world_note_features(hw_world *world);
