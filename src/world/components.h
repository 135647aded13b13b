/* Connected components of a plane, found as runs along rows so that the work follows their outlines. */
#pragma once

#include "os/runtime.h"
#include "world/grid.h"

typedef struct cell_run {
    cell_id first, end; /* Cell indexes, within one row. */
} cell_run;

typedef struct component {
    uint32_t area;
    uint32_t run_count;
    const cell_run *runs; /* In the order of their cells. */
} component;

typedef struct component_set {
    component *list; /* The largest first; of equals, the one that starts first. */
    size_t count;
    cell_run *runs;
} component_set;

/* Finds the components of cells whose value in `plane` is from `low` to `high`. `out` always needs
 * components_free. */
hw_status components_find(runtime *rt, const grid *g, const uint8_t *plane, int low, int high,
                          component_set *out, hw_error *error);

/* The same for a world's tiles, all of which it needs at once. */
hw_status world_find_components(runtime *rt, const hw_world *world, hw_tile low, hw_tile high,
                                component_set *out, hw_error *error);
void components_free(component_set *components);

bool component_holds(const component *area, cell_id cell);

/* Repeats the statement that follows for each `cell` of a component. Do not `break` from it. */
#define FOR_EACH_CELL(cell, area)                                                                            \
    for (const cell_run *run = (area)->runs; run < (area)->runs + (area)->run_count; run++)                  \
        for (cell_id cell = run->first; (cell) < run->end; (cell)++)
