/* Shows main roads and edits on the levels above the cells. They only guide a route, so they may be rough. */
#pragma once

#include "route/amendments.h"
#include "route/sheets.h"

/* For a sheet of such a level that is as generated. */
hw_status far_ways_mark(const tier *t, const amendment_list *amendments, const sheet *s, hw_error *error);

/* Whether lesser roads, which no such sheet shows, run between the main ones. */
bool world_has_lanes(const hw_world *world);
