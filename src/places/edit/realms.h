/* Changes realms' land within a step of edits, and keeps their towns, names and colours right. */
#pragma once

#include <hexworld/places.h>

#include "os/runtime.h"
#include "world/edit/step.h"

/* These two take only land that is nobody's, within `radius` steps of a cell or of the town at `capital`. */
void realm_take_wild(edit_step *step, int32_t realm, hw_offset centre, int radius);
void realm_found_in_wild(edit_step *step, size_t capital, int radius);

void realm_dissolve(edit_step *step, size_t index);

/* Gives realms other colours if the cells that the step has changed bring two of one colour together. */
void realms_repair_colours(edit_step *step);

/* Once the step has made the realms anew: colours them, dissolves again any with the capital of one that a
 * user dissolved, and warns if a user's borders are gone. */
void realms_follow_settling(edit_step *step, const runtime *rt);
