/* Where a crop came from, in both formats. docs/formats.md has the layouts. */
#pragma once

#include "codec/container.h"
#include "world/world.h"

#define HEXW_CROP ((array_kind){.tag = "CROP", .item_bytes = 4})

/* A crop may be zoomed in further than its whole world could be. */
#define MOST_WHOLE_SIDE HW_MAX_COORD

/* The numbers of that array. */
typedef enum origin_field {
    ORIGIN_ROW,
    ORIGIN_COL,
    WHOLE_ROWS,
    WHOLE_COLS,
    WHOLE_WRAPS,
    WHOLE_IS_HEXAGON,
    ORIGIN_FIELD_COUNT
} origin_field;

void origin_to_numbers(const crop_origin *origin, int32_t numbers[ORIGIN_FIELD_COUNT]);

/* Makes a world that was read a crop. Fails with HW_ERROR_INPUT unless it lies in the whole. */
hw_status origin_apply(const int32_t numbers[ORIGIN_FIELD_COUNT], hw_world *world, hw_error *error);

/* Gives a crop's settings the size and shape of the whole, which is what they generate. */
hw_status origin_apply_to_settings(const int32_t numbers[ORIGIN_FIELD_COUNT], hw_config *config,
                                   hw_error *error);

hw_status origin_write_chunk(container_writer *writer, const hw_world *world, hw_error *error);

/* Sets `world`, or if that is NULL `config`. Does nothing for a file that is no crop. */
hw_status origin_read_chunk(const container *file, hw_world *world, hw_config *config, hw_error *error);

/* The world that a zoomed one first came from is stored as the whole of a crop is, with an origin of 0,0, and
 * then its `lake_min_coast_dist`, which zooming out lowers. It has the last word on the settings.
 * origin_read_chunk reads it too. */
#define HEXW_UNZOOMED ((array_kind){.tag = "UNZM", .item_bytes = 4})
enum {
    UNZOOMED_LAKE_DISTANCE = ORIGIN_FIELD_COUNT,
    UNZOOMED_FIELD_COUNT
};

hw_status unzoomed_apply(const int32_t numbers[UNZOOMED_FIELD_COUNT], hw_world *world, hw_error *error);
hw_status unzoomed_apply_to_settings(const int32_t numbers[UNZOOMED_FIELD_COUNT], hw_config *config,
                                     hw_error *error);
hw_status unzoomed_write_chunk(container_writer *writer, const hw_world *world, hw_error *error);
