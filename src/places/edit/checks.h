/* Checks what a user gives for a place or a way. A fault fails the step. */
#pragma once

#include "world/edit/step.h"

/* The cell at `at`, reached; or NO_CELL unless it is on the map and one of `tiles`. `what` needs it. */
cell_id check_cell(edit_step *step, hw_offset at, uint32_t tiles, const char *what);

/* A name and a kind are one short line each. */
void check_texts(edit_step *step, const feature *given);
