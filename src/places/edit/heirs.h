/* Keeps a user's names and notes when the realm or the way that bore them is gone. */
#pragma once

#include <hexworld/places.h>

#include "os/runtime.h"
#include "world/edit/step.h"

/* Adds a user's landmark with the kind, name and note of `bearer`, on the free cell nearest to its own.
 * Returns that cell. */
hw_offset leave_landmark(edit_step *step, hw_place bearer);

/* The realms that a user changed, each with its capital's cell. Their texts last as long as the step. */
typedef struct legacies {
    hw_place *realms;
    size_t count;
} legacies;

legacies legacies_list(edit_step *step);

/* Once the step has made the realms anew, gives each legacy to the one that holds its cell, or else to the
 * nearest that has none, or else, with a warning, to a landmark. It frees the list. */
void legacies_pass_on(edit_step *step, const runtime *rt, legacies old);
