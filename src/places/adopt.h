/* Gives a world the places that were planned for it. */
#pragma once

#include "places/settlement.h"
#include "world/edit/wholesale.h"

/* For a new world, which has none. */
hw_status adopt_settlement(settlement *s, hw_world *world, hw_error *error);

/* In place of those that the step's world has. */
void adopt_settlement_in_step(settlement *s, edit_step *step);
