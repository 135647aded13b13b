/* Gives a view the given world's features. They are right in `wanted`, and whatever that is they are the same
 * there. */
#pragma once

#include "generate/zoom/view.h"

enum {
    ZOOMED_OUT_REACH = 12 /* The leg_reach of a view from afar of a world with districts. */
};

/* All of them. Where `is_all_read`, the given world's legs in `wanted` are traced now, so that each block
 * later traces only the steps that it has. */
hw_status places_zoom_in(zoom_view *view, hw_region wanted, bool is_all_read, hw_error *error);

/* Those that matter at the view's scale. */
hw_status places_zoom_out(zoom_view *view, hw_region wanted, hw_error *error);

/* The same with the ways, even those that are inherited, for a copy of a view that nothing else will read. */
hw_status places_thin(zoom_view *view, hw_region wanted, hw_error *error);

/* A copy of a place, a way or a harbour on `*cell`, with its sizes scaled. A realm needs no cell. */
feature place_zoomed(const zoom_view *view, feature_kind kind, const feature *given, const cell_id *cell);

/* Leads an inlet up to each port near `wanted`, whose cell would now lie inland. */
hw_status ports_open(zoom_view *view, hw_region wanted, hw_error *error);
