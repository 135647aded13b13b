/* What the commands that write outputs share: checking what is to be written, writing it, and saying so. */
#pragma once

#include "common/job.h"

enum {
    USES_ALL_OUTPUTS =
        USES_TILES | USES_TERRAIN | USES_ENGINE | USES_FOLDER | USES_DRAWING | USES_OUTPUTS | USES_TIMINGS
};

/* Checks the options against each other and the folder, before any work. --sparse adds its output, and --hide
 * drops a map.json that was not named. */
hw_status outputs_check(job *work, hw_error *error);

/* Checks that --crop lies in a map of this size, that --zoom keeps it within the limits, --region lies in
 * what comes of those, and that the outputs can draw so much. */
hw_status outputs_check_region(const job *work, int32_t rows, int32_t cols, hw_error *error);

/* Without --outputs, a world that is too large for the usual ones gets its relief, and if it `has_plan` a
 * sparse map.hexw. The size is that before --crop and --zoom. outputs_write says so, once nothing can
 * refuse the job. */
hw_status outputs_suit_size(job *work, int32_t rows, int32_t cols, bool has_plan, hw_error *error);

/* Drops, with a note, each output that would overwrite the file that the operand names. */
void outputs_spare_source(job *work);

/* Lists the files of the outputs, for a summary. */
void outputs_name_files(const hw_output_options *options, char *text, size_t size);

/* Writes the job's world, then prints its digest if asked, after its seed if `among_seeds`, and a summary. */
hw_status outputs_write(job *work, const hw_output_options *options, bool among_seeds, hw_error *error);
