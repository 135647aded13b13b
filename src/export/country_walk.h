/* Finds the towns and sites that are nearest to a cell on foot, with no help from roads. */
#pragma once

#include "base/heap.h"
#include "export/gazetteer.h"

enum {
    COUNTRY_MOST_ENDS = 6,
    COUNTRY_SIDE = 2 * GAZETTEER_REACH + 1
};

typedef struct country_end {
    hw_place place;
    uint32_t steps;
    double cost; /* As hw_world_route counts it. */
} country_end;

/* Starts as all zeros. The caller frees `waiting.items`. */
typedef struct country_walk {
    country_end ends[COUNTRY_MOST_ENDS]; /* The nearest first. */
    size_t end_count;

    heap waiting;
    uint16_t steps[COUNTRY_SIDE * COUNTRY_SIDE]; /* 1 more than those to each cell that was reached. */
} country_walk;

hw_status country_walk_from(country_walk *walk, const gazetteer *all, hw_offset start, hw_error *error);
