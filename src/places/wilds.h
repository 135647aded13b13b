/* The land that no realm holds. Both calls use the settlement's `queue`. */
#pragma once

#include "places/settlement.h"

/* Sets `is_wild`, by node, for the depths of wide deserts and snowfields. */
void wilds_find(const settlement *s, uint8_t *is_wild);

/* Gives a realm the wild land that it encloses, or nearly. `scratch` has a byte for each node. */
void wilds_give_enclosed(const settlement *s, uint8_t *scratch);
