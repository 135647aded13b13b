/* Follows the roads or the sea routes from a cell to the next towns and sites. */
#pragma once

#include "os/runtime.h"
#include "world/world.h"

enum {
    WALK_MOST_ENDS = 12
};

typedef struct walk_step {
    cell_id cell;
    uint32_t distance;
    bool meets_fog; /* Of an end. */
} walk_step;

/* Starts as all zeros but for its first four members. The caller frees `steps`. */
typedef struct road_walk {
    const hw_world *world;
    const runtime *rt; /* Which may cancel it. */
    bool (*is_stop)(const void *context, cell_id cell);
    const void *context;

    walk_step *steps;
    size_t step_count, step_capacity;

    /* The nearest first. One that is no stop is where the way leaves the map, or what is known of it. */
    walk_step ends[WALK_MOST_ENDS];
    size_t end_count;
} road_walk;

hw_status road_walk_from(road_walk *walk, cell_id start, bool by_sea, hw_error *error);
