/* A world's own terrain types in a .hexw. */
#pragma once

#include "codec/container.h"
#include "world/world.h"

/* A sparse file keeps their rules too. */
hw_status terrain_write_chunks(container_writer *writer, const hw_world *world, hw_file_format format,
                               hw_error *error);

/* Before the hextille's, which hold the costs in force. */
hw_status terrain_read_chunks(const container *file, hw_world *world, hw_error *error);
