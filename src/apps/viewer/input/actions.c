/* Moves the view, chooses what it shows, and binds keys. */
#include "input/actions.h"

#include <string.h>

#include "input/saving.h"
#include "input/settings.h"
#include "input/tools.h"

enum {
    PAN_STEP_POINTS = 64
};

static void restyle(app *self)
{
    (void)app_order(self, &(order){.kind = ORDER_RESTYLE, .look = self->look});
}

int actions_layer_index(const app *self)
{
    int index = self->catalogue.layer_count - 1;
    while (index >= 0 && strcmp(self->catalogue.layers[index].name, self->look.layer.name) != 0) {
        index--;
    }
    return index;
}

void show_layer(app *self, int index)
{
    self->look.layer = self->catalogue.layers[index];
    restyle(self);
}

static void show_view(app *self, int view)
{
    for (int index = 0; index < self->catalogue.layer_count; index++) {
        if (!self->catalogue.layers[index].is_plane && self->catalogue.layers[index].view == (hw_view)view) {
            show_layer(self, index);
            return;
        }
    }
    if (self->has_world) {
        (void)report_fail(&self->notice, HW_ERROR_ARGUMENT,
                          "a map.json holds no climate; a .hexw does, and so does a newly generated world");
    }
}

static void next_layer(app *self, int unused)
{
    (void)unused;
    if (self->catalogue.layer_count > 0) {
        show_layer(self, (actions_layer_index(self) + 1) % self->catalogue.layer_count);
    }
}

void toggle_hidden(app *self, int bits)
{
    self->look.hidden ^= (uint32_t)bits;
    restyle(self);
}

void toggle_legend(app *self, int unused)
{
    (void)unused;
    bool *is_shown = &self->shows_legend[self->look.layer.view == HW_VIEW_TILES];
    *is_shown = !*is_shown;
}

void toggle_menu(app *self, int unused)
{
    (void)unused;
    self->is_menu_open = !self->is_menu_open;
}

void toggle_numbers(app *self, int unused)
{
    (void)unused;
    self->look.numbers = !self->look.numbers;
    restyle(self);
}

void toggle_coords(app *self, int unused)
{
    (void)unused;
    self->look.coords = !self->look.coords;
    restyle(self);
}

static void toggle_fog(app *self, int unused)
{
    (void)unused;
    self->look.hides_fog = !self->look.hides_fog;
    restyle(self);
}

void fit_map(app *self, int unused)
{
    (void)unused;
    camera_fit(&self->view);
}

/* No steps is 1:1. */
static void zoom(app *self, int steps)
{
    const point middle = rect_centre(self->view.viewport);
    if (steps == 0) {
        camera_zoom_to(&self->view, 1, middle);
    } else {
        camera_zoom_by(&self->view, steps, middle);
    }
}

static void pan(app *self, int arrow)
{
    const double step = round(PAN_STEP_POINTS * self->scale);
    camera_pan(&self->view, (point){step * ((arrow == GLFW_KEY_LEFT) - (arrow == GLFW_KEY_RIGHT)),
                                    step * ((arrow == GLFW_KEY_UP) - (arrow == GLFW_KEY_DOWN))});
}

void toggle_panel(app *self, int unused)
{
    (void)unused;
    self->panel.is_hidden = !self->panel.is_hidden;
    (void)app_lay_out(self);
}

void open_help(app *self, int unused)
{
    (void)unused;
    self->dialog = DIALOG_HELP;
}

#define NAMED(key) (NAMED_KEY + GLFW_KEY_##key)
#define ARROW(key)                                                                                           \
    {                                                                                                        \
        NAMED(key), GLFW_KEY_##key                                                                           \
    }

/* clang-format off */
const shortcut shortcuts[] = {
    {"Move", "Drag", "Pan; the right button always does", NULL, {{0}}},
    {"Move", "Arrows", "Pan", pan, {ARROW(LEFT), ARROW(RIGHT), ARROW(UP), ARROW(DOWN)}},
    {"Move", "Wheel", "Zoom about the pointer", NULL, {{0}}},
    {"Move", "+ -", "Zoom in and out", zoom, {{'+', 1}, {'=', 1}, {'-', -1}}},
    {"Move", "0", "Zoom to 1:1", zoom, {{'0', 0}}},
    {"Move", "F", "Fit the map", fit_map, {{'f', 0}, {NAMED(HOME), 0}}},
    {"Look", "1 to 6", "Tiles, height, heat, humidity, rivers, relief", show_view,
     {{'1', HW_VIEW_TILES}, {'2', HW_VIEW_HEIGHT}, {'3', HW_VIEW_TEMPERATURE}, {'4', HW_VIEW_HUMIDITY}, {'5', HW_VIEW_RIVERS},
      {'6', HW_VIEW_RELIEF}}},
    {"Look", "L", "The next layer", next_layer, {{'l', 0}}},
    {"Look", "K", "The legend", toggle_legend, {{'k', 0}}},
    {"Look", "M O", "Names, realms", toggle_hidden, {{'m', HW_HIDE_NAMES}, {'o', HW_HIDE_REALMS}}},
    {"Look", "N", "Dice tokens", toggle_numbers, {{'n', 0}}},
    {"Look", "C", "Coordinates", toggle_coords, {{'c', 0}}},
    {"Look", "U", "The fog", toggle_fog, {{'u', 0}}},
    {"Look", "P", "The panel", toggle_panel, {{'p', 0}}},
    {"Look", "H ? F1", "This help", open_help, {{'h', 0}, {'?', 0}, {NAMED(F1), 0}}},
    {"Tune", "R", "A random seed", random_seed, {{'r', 0}}},
    {"Tune", "[ ]", "The seed before and after", step_seed, {{'[', -1}, {']', 1}}},
    {"Tune", "Tab", "Type the next parameter", focus_next, {{NAMED(TAB), 1}}},
    {"Edit", "E", "Explore: click two cells for a route", choose_tool, {{'e', TOOL_EXPLORE}}},
    {"Edit", "S", "Sketch oceans, lowlands and mountains", choose_tool, {{'s', TOOL_SKETCH}}},
    {"Edit", "B G", "Paint tiles, or fill an area", choose_tool, {{'b', TOOL_PAINT}, {'g', TOOL_FILL}}},
    {"Edit", "T", "Add and move places; names and notes", choose_tool, {{'t', TOOL_PLACES}}},
    {"Edit", "V", "Reveal hexes and sites to players", choose_tool, {{'v', TOOL_FOG}}},
    {"Edit", "Delete", "Remove the place under the pointer", remove_place, {{NAMED(DELETE), 0}}},
    {"Edit", ", .", "The choice before and after", step_choice, {{',', -1}, {'.', 1}}},
    {"Edit", "< >", "A smaller and a larger brush", step_size, {{'<', -1}, {'>', 1}}},
    {"Edit", "I", "Take the tile under the pointer", sample_terrain, {{'i', 0}}},
    {"Edit", "Ctrl+Z Ctrl+Y", "Undo and redo anything", undo_or_redo,
     {{CONTROL_KEY + 'z', ORDER_UNDO}, {CONTROL_KEY + 'y', ORDER_REDO}, {CONTROL_KEY + 'Z', ORDER_REDO}}},
    {"Edit", "Esc", "Cancel work, clear the route or drop the tool", back_out, {{NAMED(ESCAPE), 0}}},
    {"Files", "Ctrl+O", "Open a world or a config file", ask_for_path, {{CONTROL_KEY + 'o', ORDER_OPEN}}},
    {"Files", "Ctrl+S", "Save the world", save_world, {{CONTROL_KEY + 's', 0}}},
    {"Files", "Ctrl+Shift+S", "Save it under another name", ask_for_path, {{CONTROL_KEY + 'S', ORDER_SAVE_WORLD}}},
    {"Files", "Ctrl+K", "Save the settings as a config file", ask_for_path, {{CONTROL_KEY + 'k', ORDER_SAVE_SETTINGS}}},
    {"Files", "Ctrl+E", "Export the three standard files", ask_for_path, {{CONTROL_KEY + 'e', ORDER_EXPORT}}},
    {"Files", "Ctrl+Q", "Quit", request_quit, {{CONTROL_KEY + 'q', 0}, {CONTROL_KEY + 'w', 0}}},
    {0},
};
/* clang-format on */

void actions_press(app *self, int key)
{
    for (const shortcut *row = shortcuts; row->keys != NULL; row++) {
        for (size_t index = 0; index < MOST_BINDINGS && row->bindings[index].key != 0; index++) {
            if (row->bindings[index].key == key) {
                self->notice = (hw_error){0};
                row->press(self, row->bindings[index].argument);
            }
        }
    }
}
