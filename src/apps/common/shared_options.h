/* The options that several commands have. */
#pragma once

#include "common/job.h"

enum {
    MOST_OPTIONS = 64
};

/* Lists a command's own options, then the shared ones that it uses, then a row of zeros. */
void shared_options_list(job *work, const syntax *form, option list[MOST_OPTIONS + 1]);

/* Records a preset, a file or a flag, to be applied in order of strength. */
void shared_options_add_setting(job *work, job_setting setting);

/* For a command that gives one of these its own words. Beside each is the type of its target. */
option_reader shared_options_read_crop;    /* job */
option_reader shared_options_read_outputs; /* job */
