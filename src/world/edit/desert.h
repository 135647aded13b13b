/* Measures single deserts, a run of cells at a time, at a cost that follows their size and not the map's. */
#pragma once

#include "world/components.h"
#include "world/edit/repair.h"

typedef struct desert {
    cell_run *runs;
    size_t run_count, capacity;
    uint32_t area;
} desert;

typedef struct desert_survey {
    edit_step *step;
    cell_id robber;      /* Its desert wins a tie. May be NO_CELL. */
    uint32_t most_cells; /* Of one desert that are worth counting. */
    block_table seen;    /* The runs found so far, by their first cells. */
    desert largest;
    uint32_t second_area;
    bool has_met_robber, largest_has_robber;
} desert_survey;

desert_survey desert_survey_new(edit_step *step, cell_id robber, uint32_t most_cells);
void desert_survey_free(desert_survey *survey);

/* Measures the desert at a cell that the step has reached, if there is one and it is new to the survey. It
 * stops once it has counted `enough` cells. */
void desert_measure(desert_survey *survey, cell_id cell, uint32_t enough);

/* The innermost cell of the largest desert measured, or NO_CELL. */
cell_id desert_innermost(desert_survey *survey);
