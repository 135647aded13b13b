/* What a sparse file keeps of the generator's source. With the settings, that decides every cell. */
#pragma once

#include "config/settings.h"
#include "world/source.h"

typedef struct stored_array {
    char tag[5];
    int item_bytes;
    void *items;
    size_t count;
} stored_array;

/* Writes an array, or fills it with exactly `array.count` items. */
typedef hw_status array_mover(void *user, stored_array array, hw_error *error);

/* Whether a source is the generator's own, and not a zoom of one. */
bool source_can_be_stored(const cell_source *source);

hw_status source_store(const cell_source *source, array_mover *write, void *user, hw_error *error);

/* Makes a source again from its arrays. What is impossible in them fails with HW_ERROR_INPUT. */
hw_status source_restore(const hw_config *config, array_mover *read, void *user, cell_source **out,
                         hw_error *error);
