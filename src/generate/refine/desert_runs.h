/* Deserts as runs of cells along rows, so that one of many millions takes little memory. */
#pragma once

#include "world/flat.h"

typedef struct desert_run {
    int32_t row, first, end;
} desert_run;

typedef struct run_list {
    desert_run *runs; /* Freed with free(). */
    size_t count, capacity;
} run_list;

typedef struct largest_desert {
    uint64_t cells; /* 0 if there is none. */
    hw_offset innermost;
} largest_desert;

/* Finds the largest desert of runs that are in the order of their cells, as robber_find would among cells.
 * Its innermost cell only if `needs_innermost`. */
hw_status runs_find_largest(const grid *map, const run_list *list, bool needs_innermost, largest_desert *out,
                            hw_error *error);
