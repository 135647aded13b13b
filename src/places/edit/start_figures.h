/* Keeps the figures of starts true. */
#pragma once

#include "world/edit/step.h"

/* After a start was added, moved or removed. */
void starts_measure(edit_step *step);

/* After a change of tiles. Among patches a territory is an estimate that single cells do not move, so there
 * only the nearby yield follows, unless a start `has_moved`. */
void starts_follow_tiles(edit_step *step, bool has_moved);
