/* Changes the cells of ways within a step of edits, and keeps the `road` plane true. A course may have legs:
 * pairs of waypoints that were left untraced. */
#pragma once

#include "places/frontier.h"
#include "world/edit/step.h"

bool has_legs(const grid *g, const cell_id *cells, size_t count);

/* Sets `course` to that of one of the world's ways, traced in each of some regions. False after a failure. */
bool course_in(edit_step *step, hw_way_type type, size_t index, const hw_region *regions, size_t count,
               trail *course);

/* Sets the road plane of some cells, which are held, to what the ways give them. */
void repaint_roads(edit_step *step, const cell_id *cells, size_t count);

/* Adds a way over `cells` with the texts and attributes of `like`, unless they are too few. Any legs are
 * those of a way that is still there. */
void add_course(edit_step *step, hw_way_type type, feature like, const cell_id *cells, size_t count);

/* The same in place of the way at `index`, whose course is `old`; too few cells remove it. */
void replace_course(edit_step *step, hw_way_type type, size_t index, const trail *old, feature changed);
