/* Realms for a view whose cells come straight from the generator: they follow the given world's domains. */
#pragma once

#include "generate/zoom/view.h"

/* Has the view paint them, if there are any. */
hw_status realms_take(zoom_view *view, hw_error *error);

/* Sets the realm of each cell of a window that has its tiles. */
void realms_paint(const zoom_view *view, const cell_window *window);
