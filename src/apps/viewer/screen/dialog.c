/* The questions that the window asks, and the list of keys. */
#include <stdio.h>
#include <string.h>

#include "input/actions.h"
#include "input/saving.h"
#include "input/tools.h"
#include "screen/screen.h"
#include "screen/widgets.h"

enum {
    DIALOG_WIDTH = 460,
    PADDING = 20,
    TITLE_HEIGHT = 30,
    MOST_ANSWERS = 4,
    HELP_COLUMN_WIDTH = 410,
    HELP_KEYS_WIDTH = 104,
    HELP_ROW_HEIGHT = 22,
    NO_KEY = -1,
    KEY_ENTER = NAMED_KEY + GLFW_KEY_ENTER,
    KEY_TAB = NAMED_KEY + GLFW_KEY_TAB,
    KEY_ESCAPE = NAMED_KEY + GLFW_KEY_ESCAPE
};

typedef struct answer {
    const char *label;
    int key;
    action *press;
} answer;

/* From right to left. Enter never destroys anything. */
static const answer answers[][MOST_ANSWERS] = {
    [DIALOG_UNSAVED] = {{"Save (Enter)", KEY_ENTER, save_world},
                        {"Discard (D)", 'd', discard_edits},
                        {"Cancel (Esc)", KEY_ESCAPE, close_dialog}},
    [DIALOG_SAVED_WORK] = {{"Cancel (Esc)", KEY_ESCAPE, close_dialog}, {"Go on (D)", 'd', discard_edits}},
    [DIALOG_NAME] = {{"Rename (Enter)", KEY_ENTER, rename_place},
                     {"Note (Tab)", KEY_TAB, ask_for_note},
                     {"Remove", NO_KEY, remove_place},
                     {"Cancel (Esc)", KEY_ESCAPE, close_dialog}},
    [DIALOG_NOTE] = {{"Keep (Enter)", KEY_ENTER, write_note}, {"Cancel (Esc)", KEY_ESCAPE, close_dialog}},
    [DIALOG_PATH] = {{"OK (Enter)", KEY_ENTER, accept_path}, {"Cancel (Esc)", KEY_ESCAPE, close_dialog}},
    [DIALOG_REPLACE] = {{"Replace (R)", 'r', replace_file}, {"Another name (Esc)", KEY_ESCAPE, close_dialog}},
};

static const struct {
    const char *title, *advice;
} path_texts[ORDER_KIND_COUNT] = {
    [ORDER_OPEN] = {"Open", "A map.json, a .hexw, or a config file that ends in .conf. A file may also be "
                            "dropped on the window."},
    [ORDER_SAVE_WORLD] = {"Save the world",
                          "A name that ends in .json gives a map.json. Any other gets .hexw, "
                          "which also keeps the sketch, the climate and the steps to undo."},
    [ORDER_SAVE_SETTINGS] = {"Save the settings", "hexworld --config FILE gives this world again, without "
                                                  "any tiles that were painted."},
    [ORDER_EXPORT] = {"Export to a folder", "It gets map.png, map.json and topography.png, and is made if it "
                                            "is missing."},
};

const char *dialog_title(const app *self)
{
    static const char *const titles[] = {[DIALOG_HELP] = "Keys",
                                         [DIALOG_UNSAVED] = "Unsaved edits",
                                         [DIALOG_SAVED_WORK] = "Leave your edits?",
                                         [DIALOG_NAME] = "Rename",
                                         [DIALOG_NOTE] = "Note",
                                         [DIALOG_REPLACE] = "Replace?"};
    return self->dialog == DIALOG_PATH ? path_texts[self->saving.kind].title : titles[self->dialog];
}

bool dialog_press(app *self, int key)
{
    if (self->dialog == DIALOG_HELP && key < NAMED_KEY + GLFW_KEY_LEFT_SHIFT) {
        close_dialog(self, 0);
        return true;
    }
    for (size_t index = 0; index < MOST_ANSWERS; index++) {
        const answer *each = &answers[self->dialog][index];
        if (each->key == key) {
            each->press(self, 0);
            return true;
        }
    }
    return false;
}

/* Draws a card in the middle with the title, and returns the room under that. */
static rect open_card(app *self, double width, double height)
{
    const rect window = self->parts.window;
    marks_rect(self->marks, window, 0, INK_SHADOW);
    (void)widget_add(self, (control){.area = window});

    rect inside = rect_inset(window, round((window.width - width) / 2),
                             fmax(round((window.height - height - TITLE_HEIGHT) / 2), PADDING));
    inside.height = height + TITLE_HEIGHT;
    widget_card(self, rect_inset(inside, -PADDING, -PADDING));
    (void)marks_paragraph(self->marks, rect_cut_top(&inside, TITLE_HEIGHT), INK_MARKED, dialog_title(self));
    return inside;
}

static bool starts_group(const shortcut *row)
{
    return row == shortcuts || strcmp(row->group, row[-1].group) != 0;
}

/* Two columns, broken at the first group past the middle. */
static void show_keys(app *self)
{
    int lines = 0;
    for (const shortcut *row = shortcuts; row->keys != NULL; row++) {
        lines += 1 + starts_group(row);
    }
    int first_lines = 0;
    const shortcut *second = shortcuts;
    for (; second->keys != NULL && (2 * first_lines < lines || !starts_group(second)); second++) {
        first_lines += 1 + starts_group(second);
    }

    const double width = fmin(2 * HELP_COLUMN_WIDTH, self->parts.window.width - 2 * PADDING);
    const double row_height =
        floor(fmin(HELP_ROW_HEIGHT, (self->parts.window.height - 2 * PADDING - TITLE_HEIGHT) / first_lines));
    rect right = open_card(self, width, first_lines * row_height);
    rect left = rect_cut_left(&right, width / 2);
    for (const shortcut *row = shortcuts; row->keys != NULL; row++) {
        rect *column = row < second ? &left : &right;
        if (starts_group(row)) {
            marks_text(self->marks, rect_cut_top(column, row_height), ALIGN_LEFT, INK_ACCENT, row->group);
        }
        rect line = rect_inset(rect_cut_top(column, row_height), 2 * GAP, 0);
        marks_text(self->marks, rect_cut_left(&line, HELP_KEYS_WIDTH), ALIGN_LEFT, INK_TEXT, row->keys);
        marks_text(self->marks, line, ALIGN_LEFT, INK_FAINT, row->help);
    }
    (void)widget_add(self, (control){.area = self->parts.window, .press = close_dialog});
}

static void write_question(const app *self, char text[HW_MESSAGE_SIZE])
{
    if (self->dialog == DIALOG_UNSAVED) {
        (void)snprintf(text, HW_MESSAGE_SIZE, "%s Save the world first?",
                       self->saving.wants_to_quit ? "Quitting would drop your changes."
                                                  : "The next world will not have your changes to this one, "
                                                    "though Undo can bring this one back.");
    } else if (self->dialog == DIALOG_SAVED_WORK) {
        (void)snprintf(text, HW_MESSAGE_SIZE,
                       "This makes a new world, without the tiles, places, names and notes that you changed "
                       "in this one. "
                       "They stay in its file, and Undo can bring it back.");
    } else if (self->dialog == DIALOG_NAME) {
        (void)snprintf(text, HW_MESSAGE_SIZE, "The %s at row %d, col %d", self->tools.held.kind,
                       self->tools.held.cell.row, self->tools.held.cell.col);
    } else if (self->dialog == DIALOG_NOTE) {
        (void)snprintf(text, HW_MESSAGE_SIZE, "On the %s %s. Players never see it.", self->tools.held.kind,
                       self->tools.held.name);
    } else if (self->dialog == DIALOG_REPLACE) {
        (void)snprintf(text, HW_MESSAGE_SIZE, "%.500s %s", self->field.text,
                       self->saving.kind == ORDER_EXPORT
                           ? "already holds a map's files, which would be lost."
                           : "already exists, and what it holds would be lost.");
    } else {
        (void)snprintf(text, HW_MESSAGE_SIZE, "%s", path_texts[self->saving.kind].advice);
    }
}

void dialog_compose(app *self)
{
    if (self->dialog == DIALOG_HELP) {
        show_keys(self);
        return;
    }
    char text[HW_MESSAGE_SIZE];
    write_question(self, text);
    const double width = fmin(DIALOG_WIDTH, self->parts.window.width - 2 * PADDING);
    const bool has_field =
        self->dialog == DIALOG_PATH || self->dialog == DIALOG_NAME || self->dialog == DIALOG_NOTE;
    const double field_height = has_field ? BUTTON_HEIGHT + MARGIN : 0;
    const double text_height = marks_paragraph(self->marks, (rect){.width = width}, 0, text);
    rect room = open_card(self, width, text_height + field_height + PADDING + BUTTON_HEIGHT);

    (void)marks_paragraph(self->marks, rect_cut_top(&room, text_height + MARGIN), INK_TEXT, text);
    if (has_field) {
        widget_field(self, rect_cut_top(&room, BUTTON_HEIGHT));
    }
    rect buttons = rect_cut_bottom(&room, BUTTON_HEIGHT);
    for (size_t index = 0; index < MOST_ANSWERS && answers[self->dialog][index].label != NULL; index++) {
        const answer *each = &answers[self->dialog][index];
        const rect area = rect_cut_right(&buttons, widget_button_width(self, each->label));
        widget_button(self, (control){.area = area, .press = each->press}, each->label,
                      each->key == KEY_ENTER);
        (void)rect_cut_right(&buttons, 2 * GAP);
    }
}
