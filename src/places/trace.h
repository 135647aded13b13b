/* The cells of a road or a sea route. A large or a zoomed world keeps a way as waypoints, and any block can
 * work out its own part of the legs between them. */
#pragma once

#include "places/frontier.h"
#include "places/lesser/trunks.h"
#include "places/tolls.h"

/* Memory that is kept from one trace to the next. It starts as zeros. */
typedef struct tracer {
    lattice window;
    frontier frontier;
    uint8_t *tolls;
    size_t toll_capacity;
    trail nodes, leg;
    held_districts districts;
    const void *districts_of; /* Whose those are. */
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

/* How far beyond the rectangle of its ends any leg of a world can stray. */
int leg_reach(const hw_world *world);

/* What the rectangle of its ends must meet, for a leg to be in `region`. */
hw_region leg_catchment(const hw_world *world, hw_region region);

/* Whether a leg can be in `region`, in a world of that leg_reach. */
bool leg_reaches(const hw_world *world, const hw_offset ends[2], int reach, hw_region region);

/* Whether the cells that a way lists may lie apart, with legs to trace between them. */
bool ways_have_waypoints(const hw_world *world);

/* Sets `cells` to the whole course through a way's cells, tracing the legs between those that do not touch.
 */
hw_status trace_waypoints(tracer *t, const hw_world *world, hw_way_type type, const cell_id *waypoints,
                          size_t count, trail *cells, hw_error *error);

/* The same where only the cells in `region` are wanted. Elsewhere it keeps waypoints, which lead the same
 * way. */
hw_status trace_way_in(tracer *t, const hw_world *world, hw_way_type type, const feature *way,
                       hw_region region, trail *cells, hw_error *error);

/* The same for one leg, of which only the cells in `region` are wanted. It may have gaps elsewhere. */
hw_status trace_leg_in(tracer *t, const hw_world *world, hw_way_type type, const cell_id ends[2],
                       hw_region region, trail *cells, hw_error *error);

/* Traces in place, down to `level` and within `region`, as many of the first ways of `features` as the world
 * has. */
hw_status ways_trace_all(runtime *rt, const hw_world *world, hw_region region, int level,
                         feature_set *features, hw_error *error);

/* trace_waypoints for one of the world's ways. Fails with HW_ERROR_ARGUMENT if there is none at `index`. */
hw_status way_course(const hw_world *world, hw_way_type type, size_t index, trail *cells, hw_error *error);

/* Appends the course from the last of `cells`, which is `from`, for a way that a user asks for: over the
 * cells as they are now, and along roads that are there. Fails with HW_ERROR_NOT_FOUND if there is no course
 * within `margin`. */
hw_status trace_new_way(tracer *t, const hw_world *world, hw_way_type type, hw_offset from, hw_offset to,
                        int margin, trail *cells, hw_error *error);
