/* Carries what players know to another scale. A cell is explored if the given world's cell that it stands on
 * is. */
#pragma once

#include "generate/zoom/view.h"

/* Gives a view the given world's fog, if that has any. */
hw_status fog_take(zoom_view *view, hw_error *error);
hw_status fog_paint(const zoom_view *view, const cell_window *window, hw_error *error);

/* Zoomed out, for a place that went to `cell`. The cell is known if the place's own was, and not otherwise.
 */
hw_status fog_follow_place(const zoom_view *view, feature_kind kind, const feature *given, cell_id cell,
                           hw_error *error);
