/* The generator as a cell_source: a plan, and blocks refined from it on demand. */
#pragma once

#include "config/settings.h"
#include "world/source.h"
#include "world/world.h"

/* Plans the world of a resolved config, and finds the 7 unless it cannot be in `needed`, which is all zeros
 * for the whole. Only the cells needed are then sure to be right. The caller destroys `*out`. */
hw_status source_create(hw_engine *engine, const hw_config *config, hw_region needed, cell_source **out,
                        hw_error *error);

/* An array that a sparse file keeps. */
typedef struct source_array {
    char tag[5];
    int item_bytes;
    bool is_smooth;
    void *items; /* The source's own. */
    size_t count;
} source_array;

/* The array at `index` of a source that was made for the whole; its tag is empty past the last. */
source_array source_arrays(const cell_source *source, size_t index);

/* Fills `array.items` with exactly `array.count` items, or fails. */
typedef hw_status source_reader(void *user, source_array array, hw_error *error);

/* Makes a source again from its arrays. What is impossible in them fails with HW_ERROR_INPUT. */
hw_status source_restore(const hw_config *config, source_reader *read, void *user, cell_source **out,
                         hw_error *error);

/* Fills every plane of an ordinary world of the source's size on the engine's threads, and lists its rivers.
 */
hw_status source_fill_world(cell_source *source, hw_engine *engine, hw_world *world, hw_error *error);
