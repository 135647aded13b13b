/* Keeps one capital to a realm, and that inside it. */
#pragma once

#include <hexworld/places.h>

#include "world/edit/step.h"

bool is_capital_kind(const char *kind);

/* Makes a town the capital of the realm at `index`, or none with -1. The last one becomes a city. */
void seat_realm(edit_step *step, size_t index, int32_t town);

/* Gives a realm whose capital is gone, or has left it, its greatest town. Takes -1. */
void repair_capital(edit_step *step, int32_t index);

/* What follows from a user's adding or changing the town at `index`. `old` is what it was, or NULL. */
void follow_town(edit_step *step, size_t index, const hw_place *old);
