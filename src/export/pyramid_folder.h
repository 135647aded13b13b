/* A pyramid is drawn in a hidden folder, and takes the place of an earlier one only when it is whole. */
#pragma once

#include "export/export.h"
#include "export/pyramid_swap.h"

/* Starts as all zeros. */
typedef struct pyramid_draft {
    full_path folder; /* Is laid out as the output folder is. */
    folder_lock lock; /* Tells other runs that it is in use. */
    bool is_started;
} pyramid_draft;

/* Creates the folder of `job->draft`, and removes the drafts of runs that were killed. */
hw_status pyramid_draft_start(const export_job *job, hw_error *error);

/* If `status` is HW_OK, puts the draft in place; a shard's may have to wait for the others. Either way its
 * folder is removed, and the first failure is returned. Does nothing if it was not started. */
hw_status pyramid_draft_finish(const export_job *job, hw_status status, hw_error *error);
