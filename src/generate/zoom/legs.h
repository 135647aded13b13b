/* The courses of a view's roads and sea routes between their waypoints. Each depends only on the cells around
 * it, so every crop finds the same. */
#pragma once

#include "generate/zoom/view.h"
#include "places/trace.h"
#include "world/recipes.h"

extern const world_recipes recipes_zoomed;

/* Sets `cells` to the course between two cells of a view, or to none. */
hw_status legs_search(tracer *t, const zoom_view *view, hw_way_type type, const cell_id ends[2], trail *cells,
                      hw_error *error);

/* Gives a view that has its ways the plane that shows them. */
hw_status legs_paint(zoom_view *view, hw_error *error);
