/* The decoder of release 1.1's sparse files. They hold a plan, waypoints, domains and rules in place of
 * cells, so this folder has its own copy of all that turns those into cells. What it gives must never change.
 */
#pragma once

#include "codec/container.h"
#include "world/recipes.h"
#include "world/source.h"

/* The last generator_version whose files are decoded here. */
#define SPARSE_1_1_GENERATOR 2

/* Reads and checks a file's plan. `config` is resolved. The caller destroys `*out`. */
hw_status sparse_1_1_read(const container *file, const hw_config *config, cell_source **out, hw_error *error);

/* Writes back the plan of a source that sparse_1_1_read made. */
hw_status sparse_1_1_write(container_writer *writer, const cell_source *source, hw_error *error);

/* For the waypoints that any of its files may hold, and the domains and rules of its sparse ones. */
extern const world_recipes sparse_1_1_recipes;
