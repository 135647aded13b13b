/* Tells the shards of one picture from those of another. */
#pragma once

#include "export/export.h"

/* A hash that is the same on every machine that draws a share of this picture. */
hw_status pyramid_stamp(const export_job *job, uint64_t *out, hw_error *error);
