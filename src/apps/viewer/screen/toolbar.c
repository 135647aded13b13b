/* The buttons along the top. */
#include <stdio.h>

#include "input/actions.h"
#include "input/saving.h"
#include "input/tools.h"
#include "screen/screen.h"
#include "screen/widgets.h"

typedef struct button {
    const char *label, *hint;
    action *press;
    int argument;
    bool is_chosen, starts_group;
} button;

/* Lays buttons from one end of `room` until it is full. */
static void lay_buttons(app *self, rect *room, rect (*cut)(rect *, double), const button *buttons,
                        size_t count)
{
    for (const button *each = buttons; each < buttons + count; each++) {
        const double width = widget_button_width(self, each->label);
        const double gap = each->starts_group ? MARGIN + GAP : GAP / 2;
        if (width + gap > room->width) {
            return;
        }
        (void)cut(room, gap);
        self->menu_x = each->press == toggle_menu ? room->x : self->menu_x;
        widget_button(self, (control){cut(room, width), each->press, each->argument, each->hint}, each->label,
                      each->is_chosen);
    }
}

void toolbar_compose(app *self)
{
    const tool_kind tool = self->tools.kind;
    char layer_label[HW_VALUE_SIZE];
    (void)snprintf(layer_label, sizeof layer_label, "Layer: %s", self->look.layer.name);
    /* clang-format off */
    const button left[] = {
        {"Explore", "Drag to pan, and click two cells for the cheapest route (E)", choose_tool, TOOL_EXPLORE, tool == TOOL_EXPLORE, false},
        {"Sketch", "Paint oceans, lowlands and mountains, and the world regrows (S)", choose_tool, TOOL_SKETCH, tool == TOOL_SKETCH, false},
        {"Paint", "Click or drag to paint tiles (B)", choose_tool, TOOL_PAINT, tool == TOOL_PAINT, false},
        {"Fill", "Click to repaint all connected tiles of one type (G)", choose_tool, TOOL_FILL, tool == TOOL_FILL, false},
        {"Places", "Add, move and rename towns and other places (T)", choose_tool, TOOL_PLACES, tool == TOOL_PLACES, false},
        {"Fog", "Reveal hexes and sites to the players (V)", choose_tool, TOOL_FOG, tool == TOOL_FOG, false},
        {layer_label, "Choose what the map shows (L)", toggle_menu, 0, self->is_menu_open, true},
        {"Fit", "Fit the map to the window (F)", fit_map, 0, false, false},
        {"Undo", "Take back the last change of any kind (Ctrl+Z)", undo_or_redo, ORDER_UNDO, false, true},
        {"Redo", "Bring it back (Ctrl+Y)", undo_or_redo, ORDER_REDO, false, false},
    };
    const button right[] = {
        {"Help", "List the keys (H)", open_help, 0, false, false},
        {"Panel", "Show the settings (P)", toggle_panel, 0, !self->panel.is_hidden, false},
        {"Export", "Write map.png, map.json and topography.png (Ctrl+E)", ask_for_path, ORDER_EXPORT, false, true},
        {"Save settings", "Write the settings as a config file (Ctrl+K)", ask_for_path, ORDER_SAVE_SETTINGS, false, false},
        {"Save world", "Write the world with its edits (Ctrl+S)", save_world, 0, app_is_unsaved(self), false},
        {"Open", "Open a world or a config file (Ctrl+O)", ask_for_path, ORDER_OPEN, false, false},
    };
    /* clang-format on */

    rect bar = self->parts.toolbar;
    widget_surface(self, bar, 0);
    rect room = rect_inset(bar, MARGIN - GAP, (bar.height - BUTTON_HEIGHT) / 2);
    marks_rect(self->marks, rect_cut_bottom(&bar, 1), 0, INK_RAISED);
    lay_buttons(self, &room, rect_cut_left, left, sizeof left / sizeof *left);
    (void)rect_cut_left(&room, MARGIN);
    lay_buttons(self, &room, rect_cut_right, right, sizeof right / sizeof *right);
}
