/* The course of a road or a sea route between two cells. It depends only on the cells around them, so any
 * block of a large world can work out its own part. */
#pragma once

#include "places/frontier.h"
#include "places/leg_split.h"

enum {
    TOLL_BUILT = 4, /* For a node that a way crosses already. */
    /* Rates for frontier_find_way: about what a step costs on easy ground, and on usual ground. */
    PLAIN_RATE = 12,
    HASTY_RATE = 17
};

/* Memory that is kept from one trace to the next. It starts as zeros. */
typedef struct tracer {
    lattice window;
    frontier frontier;
    uint8_t *tolls;
    size_t toll_capacity;
    trail nodes, leg;
} tracer;

/* NULL if there is no memory. tracer_free takes NULL. */
tracer *tracer_new(void);
void tracer_free(tracer *t);

/* The same, one for each worker of a pool. */
tracer **tracers_new(const runtime *rt);
void tracers_free(tracer **tracers);

/* Sets the tracer's window to `region`, and its tolls to way_tolls. */
hw_status tracer_open(tracer *t, const hw_world *world, hw_way_type type, hw_region region,
                      window_cells cells, hw_error *error);

/* Sets what it costs to build over each node. */
void way_tolls(const lattice *ground, hw_way_type type, uint64_t salt, uint8_t *tolls);

/* The cells within `margin` of the rectangle that two span, the shorter way round. */
hw_region region_spanning(const grid *g, hw_offset a, hw_offset b, int margin);

/* Whether a leg can be in `region`, in a world of that leg_reach. */
bool leg_reaches(const hw_world *world, const hw_offset ends[2], int reach, hw_region region);

/* Whether the cells that a way lists may lie apart, with legs to trace between them. */
bool ways_have_waypoints(const hw_world *world);

/* Sets `cells` to the whole course through a way's cells, tracing the legs between those that do not touch.
 */
hw_status trace_waypoints(tracer *t, const hw_world *world, hw_way_type type, const cell_id *waypoints,
                          size_t count, trail *cells, hw_error *error);

/* The same for one leg, of which only the cells in `region` are wanted. It may have gaps elsewhere. */
hw_status trace_leg_in(tracer *t, const hw_world *world, hw_way_type type, const cell_id ends[2],
                       hw_region region, trail *cells, hw_error *error);

/* trace_waypoints for one of the world's ways. Fails with HW_ERROR_ARGUMENT if there is none at `index`. */
hw_status way_course(const hw_world *world, hw_way_type type, size_t index, trail *cells, hw_error *error);

/* Appends the course from the last of `cells`, which is `from`, for a way that a user asks for: over the
 * cells as they are now, and along roads that are there. Fails with HW_ERROR_NOT_FOUND if there is no course
 * within `margin`. */
hw_status trace_new_way(tracer *t, const hw_world *world, hw_way_type type, hw_offset from, hw_offset to,
                        int margin, trail *cells, hw_error *error);
