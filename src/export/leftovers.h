/* Warns of what lies beside the outputs for players, and may tell what those do not. */
#pragma once

#include "export/export.h"

/* For a job whose files have their names. */
void leftovers_warn(const export_job *job);
