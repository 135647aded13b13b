/* Holds a world's realms against the rules of docs/places.md. */
#pragma once

#include "support/places.h"
#include "world/cells.h"

/* No two realms that touch have one colour. Returns how many pairs of cells are on a border. */
size_t assert_neighbours_differ(const hw_world *world);

/* That, and that the seat of each realm is a capital. */
void assert_realms_are_whole(const hw_world *world);
