/* What exact and fast routes have in common. */
#pragma once

#include <hexworld/route.h>

/* Fails unless both are passable cells of the world. */
hw_status route_check_ends(const hw_world *world, hw_offset from, hw_offset to, hw_error *error);

/* Says that there is no route. */
hw_status route_refuse(hw_offset from, hw_offset to, hw_error *error);
