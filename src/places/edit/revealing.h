/* Keeps the marks of revealed sites on their sites. */
#pragma once

#include "world/edit/step.h"

/* Moves the mark on a cell, if there is one, or with NO_CELL removes it. */
void move_revealed(edit_step *step, cell_id from, cell_id to);
