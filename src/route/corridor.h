/* Lays a tier's corridor along the way that was found on the one above. */
#pragma once

#include "route/sheets.h"

typedef struct waypoint {
    hw_offset cell; /* Of level 0. */
    int32_t stage;  /* Cells from the start. */
} waypoint;

/* Opens what is within `reach` nodes of it, each way. */
hw_status corridor_open(tier *t, waypoint at, int reach, hw_error *error);

/* The same, but only in blocks that corridor_open has entered, since they will be made anyway. */
hw_status corridor_spread(tier *t, waypoint at, int reach, hw_error *error);
