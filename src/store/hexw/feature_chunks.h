/* A world's features in a .hexw: for each kind, a record of all but their cells, and an array of those.
 * Rivers have arrays of their own. */
#pragma once

#include "codec/container.h"
#include "codec/record.h"
#include "world/world.h"

typedef struct feature_texts {
    char name[FEATURE_MAX_TEXT_BYTES + 1], subtype[FEATURE_MAX_TEXT_BYTES + 1],
        note[FEATURE_MAX_TEXT_BYTES + 1];
} feature_texts;

/* All of a feature but its cells. One that is read has its texts in `texts`. */
void feature_put(record_writer *record, const feature *each);
feature feature_get(record_reader *record, feature_texts *texts);

hw_status features_write_chunks(container_writer *writer, const hw_world *world, hw_error *error);
hw_status features_read_chunks(const container *file, hw_world *world, hw_error *error);
