/* All that is drawn over and around the map. */
#pragma once

#include "app.h"

window_parts screen_divide(point window_size, bool with_panel);

/* Fills the marks and the list of controls. */
void screen_compose(app *self);

/* Its parts. */
void toolbar_compose(app *self);
void layer_menu_compose(app *self);
void note_card_compose(app *self);
void palette_compose(app *self);
void legend_compose(app *self);
void status_compose(app *self);
void panel_compose(app *self);
void dialog_compose(app *self);

/* Starts a click or a slide on a parameter's value. */
action grab_value;

const char *dialog_title(const app *self);

/* Answers the open dialog with a key of the kind that shortcuts have. False if it is no answer. */
bool dialog_press(app *self, int key);
