/* A world in a .hexw container. docs/formats.md describes its arrays. */
#pragma once

#include "codec/container.h"
#include "codec/record.h"
#include "world/sweep.h"

#define HEXW_WORLD ((array_kind){.tag = "WRLD", .item_bytes = 1})
#define HEXW_SETTINGS ((array_kind){.tag = "CONF", .item_bytes = 1})
#define HEXW_RIVERS ((array_kind){.tag = "RIVR", .item_bytes = 4})
#define HEXW_RIVER_CELLS ((array_kind){.tag = "RIVC", .item_bytes = 4, .is_smooth = true})
#define HEXW_RIVER_MARKS ((array_kind){.tag = "RIVM", .item_bytes = 1})
#define HEXW_ROBBER ((array_kind){.tag = "ROBR", .item_bytes = 8})

enum {
    HEXW_HAS_ELEVATION = 1 << 0,
    HEXW_HAS_CLIMATE = 1 << 1,
    HEXW_HAS_STORED_CONFIG = 1 << 2,
    HEXW_IS_STREAMED = 1 << 3, /* It has the course and river planes, and no list of rivers. */
    HEXW_IS_SPARSE = 1 << 4,   /* It has a plan and changes, and no planes. */
    HEXW_IS_IMPORTED = 1 << 5, /* Goes without saying if it has no climate. */

    HEXW_ROBBER_FIELDS = 3,

    HEXW_RIVER_FIELDS = 4
};

_Static_assert(sizeof(river) == HEXW_RIVER_FIELDS * sizeof(uint32_t), "rivers are stored as they are held");

/* The array that stores a plane. */
array_kind hexw_plane_kind(plane_id id);

/* Writes a record as an array, and frees it. */
hw_status write_record(container_writer *writer, array_kind kind, record_writer record, hw_error *error);

/* Starts as all zeros but for these, and the container's `rt` and `file`. Holds nothing to free. */
typedef struct hexw_writer {
    container_writer container;
    const hw_world *world;
    hw_file_format format;
} hexw_writer;

/* Whether a file in that format would lack some of the world's steps of undo. */
bool hexw_drops_steps(const hw_world *world, hw_file_format format);

/* Between these two, `planes` must be shown the whole world, unless its `take` is NULL. */
hw_status hexw_start(hexw_writer *writer, layout spacing, band_reader *planes, hw_error *error);
hw_status hexw_finish(hexw_writer *writer, hw_error *error);

/* Reads a window: those of `planes` that it has and the file should. */
hw_status hexw_read_rows(const container *file, const grid *g, plane_set planes, const cell_window *rows,
                         hw_error *error);

/* What a cell's index takes in the world's file: 4 bytes, or in format version 3, which only a world of over
 * 2^32 cells has, 8. */
int hexw_cell_bytes(const grid *g);

/* Lists of numbers, whose items take 4 or 8 bytes in the file. The caller frees `*cells`, after a failure
 * too. */
hw_status hexw_write_cells(container_writer *writer, array_kind kind, const cell_id *cells, size_t count,
                           hw_error *error);
hw_status hexw_read_cells(const container *file, array_kind kind, size_t most, cell_id **cells, size_t *count,
                          hw_error *error);

/* These name `path` in their messages. Even a failure may set `*out`, which the caller frees, or change
 * `config`. */
hw_status hexw_read(runtime *rt, const char *path, hw_region region, hw_world **out, hw_error *error);
hw_status hexw_read_memory(runtime *rt, const void *bytes, size_t size, const char *path, hw_world **out,
                           hw_error *error);
hw_status hexw_read_settings(const char *path, hw_config *config, hw_error *error);
