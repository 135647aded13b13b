/* A zoomed world has districts too. They take their places from the given world as they are needed, and
 * zoomed in they add lesser ones. */
#pragma once

#include "generate/zoom/view.h"
#include "places/lesser/district.h"

/* Whether the given world has ways that its lists lack, or cannot be traced without its districts. A view of
 * it then lists none, and its own districts have them all. */
bool ways_are_inherited(const zoom_view *view);

/* Gives a view that has its features the plan of its districts, if it needs any. */
hw_status lesser_plan(const zoom_view *view, hw_error *error);

/* As in a world_recipes. */
hw_status lesser_inherit(const hw_world *world, hw_region region, district *above, hw_error *error);
