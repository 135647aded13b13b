/* Changes roads and sea routes within a step of edits, and keeps the `road` plane true. */
#pragma once

#include "places/frontier.h"
#include "world/edit/step.h"

/* A town or a site that has left its cell. `to` is NO_CELL if it is gone. */
typedef struct departure {
    cell_id from, to;
} departure;

/* The index of the place of a type on a cell, or their count. */
size_t place_on(const hw_world *world, hw_place_type type, cell_id cell);

/* Builds a road from a new town to the nearest. */
void join_road_if_near(edit_step *step, cell_id cell);

/* Joins a place that has left to the road nearest its new cell, leads its sea routes there, and takes up what
 * then leads nowhere. */
void ways_follow(edit_step *step, departure left);

/* After a change of tiles: leads each way round what was flooded or drained under it, or cuts it there. Ways
 * that ended at a drowned place go on to where it went. */
void ways_repair(edit_step *step, const departure *drowned, size_t count);

/* After settling: takes up the generated ways that are those which a user removed, and what then leads
 * nowhere. */
void ways_remove_again(edit_step *step);
