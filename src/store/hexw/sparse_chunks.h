/* What a sparse .hexw has in place of planes: its generator's plan, and the values that edits changed. */
#pragma once

#include "codec/container.h"
#include "world/source.h"

#define HEXW_CHANGES(cell_bytes) ((array_kind){.tag = "CHNG", .item_bytes = (cell_bytes)})

hw_status sparse_write_chunks(container_writer *writer, const hw_world *world, hw_error *error);

/* A world with the file's plan. Even a failure may set `*out`. */
hw_status sparse_world_create(const container *file, const hw_config *config, int generator_version,
                              hw_world **out, hw_error *error);

/* Last in reading such a world. */
hw_status sparse_read_changes(const container *file, hw_world *world, hw_error *error);

/* The generator's plan alone, which a file of too many cells to list their places keeps for its districts.
 * The second does nothing if the file has none. */
hw_status plan_write_chunks(container_writer *writer, const cell_source *source, hw_error *error);
hw_status plan_read_chunks(const container *file, hw_world *world, hw_error *error);
