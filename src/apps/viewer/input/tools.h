/* The tools: choosing one and what it lays, and what a click or a drag on the map then does. */
#pragma once

#include "app.h"

/* Beside each is its argument, if it has one. */
action choose_tool;         /* tool_kind */
action choose_terrain;      /* Its code. */
action choose_sketch_class; /* hw_sketch_class */
action choose_place_kind;   /* As tools_place_kind takes. */
action choose_fog_mode;     /* fog_mode */
action step_choice;         /* 1 or -1, through whichever of those four the tool has. */
action step_size;           /* 1 or -1. */
action sample_terrain;
action remove_place;
action rename_place; /* To the text of the field. */
action ask_for_note; /* After renaming. */
action write_note;   /* The text of the field. */
action undo_or_redo; /* ORDER_UNDO or ORDER_REDO. */
action back_out;

/* How many rings of cells the tile brush covers around its middle. */
int tools_rings(const app *self);

/* Whether the tool in hand is such a brush. */
bool tools_has_rings(const app *self);

/* The static name of a kind of place that can be added, and its type; NULL past the last. */
const char *tools_place_kind(int index, hw_place_type *type);

/* The left button on the map. `tools_press` chooses the kind of drag. */
void tools_press(app *self);
void tools_drag(app *self, bool is_on_map);
void tools_release(app *self, const drag *ended);

/* What is under the pointer. False, with `out` left alone, if the world is busy and it was not to wait. */
bool tools_look(app *self, bool wait, cell_sight *out);
