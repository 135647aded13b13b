/* Names a place that a user adds. plan_names, in settlement.h, names those that are planned. */
#pragma once

#include "places/spelling.h"

/* From the place's type, kind and cell, in the tongue of the nearest town. No place of the world has it or
 * had it, and no lesser place could. */
hw_status name_added_place(const hw_world *world, const hw_place *place, name_text name, hw_error *error);
