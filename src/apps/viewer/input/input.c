/* Sends each key to a dialog, a field or a shortcut, and each click to a control or the map. */
#include "input/input.h"

#include <ctype.h>

#include "input/actions.h"
#include "input/saving.h"
#include "input/settings.h"
#include "input/tools.h"
#include "screen/screen.h"
#include "screen/widgets.h"

enum {
    CLICK_SLACK_POINTS = 4,
    SLIDE_POINTS = 200, /* Of dragging, for a slider's whole range. */
    WHEEL_POINTS = 72
};

static app *app_of(GLFWwindow *window)
{
    app *self = glfwGetWindowUserPointer(window);
    self->needs_frame = true;
    return self;
}

static bool is_typing(const app *self)
{
    return self->dialog == DIALOG_PATH || self->dialog == DIALOG_NAME || self->dialog == DIALOG_NOTE ||
           (self->dialog == DIALOG_NONE && self->panel.focus != NO_PARAMETER);
}

static void edit_text(app *self, int key)
{
    const char *pasted = key == CONTROL_KEY + 'v' ? glfwGetClipboardString(self->window) : NULL;
    if (pasted != NULL) {
        text_field_insert(&self->field, pasted);
    } else if (key == CONTROL_KEY + 'a') {
        self->field.is_selected = true;
    } else if (key == CONTROL_KEY + 'c') {
        glfwSetClipboardString(self->window, self->field.text);
    } else if (key >= NAMED_KEY) {
        text_field_press(&self->field, key - NAMED_KEY);
    }
}

static void press_in_parameter(app *self, int key, bool is_shifted)
{
    const int parameter = self->panel.focus;
    switch (key) {
    case NAMED_KEY + GLFW_KEY_ESCAPE:
        self->panel.focus = NO_PARAMETER;
        self->notice = (hw_error){0};
        break;
    case NAMED_KEY + GLFW_KEY_ENTER:
        self->field.is_selected = !settings_commit(self);
        break;
    case NAMED_KEY + GLFW_KEY_TAB:
        focus_next(self, is_shifted ? -1 : 1);
        break;
    case NAMED_KEY + GLFW_KEY_UP:
    case NAMED_KEY + GLFW_KEY_DOWN:
        (key == NAMED_KEY + GLFW_KEY_UP ? step_up : step_down)(self, parameter);
        if (self->dialog == DIALOG_NONE) {
            focus_parameter(self, parameter);
        }
        break;
    case CONTROL_KEY + 'a':
    case CONTROL_KEY + 'c':
    case CONTROL_KEY + 'v':
        edit_text(self, key);
        break;
    default:
        if (key >= NAMED_KEY) {
            edit_text(self, key);
        } else if (settings_commit(self) && self->dialog == DIALOG_NONE) {
            actions_press(self, key);
        }
    }
}

/* The key as the table of shortcuts has it, or 0 for one that will come as a typed letter. */
static int key_code(int key, int scancode, int modifiers)
{
    if (key >= GLFW_KEY_ESCAPE) {
        return NAMED_KEY + (key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : key);
    }
    if ((modifiers & GLFW_MOD_CONTROL) == 0 || key == GLFW_KEY_UNKNOWN) {
        return 0;
    }
    /* The letter on the key, or for another alphabet the one in its place on a US keyboard. */
    const char *name = glfwGetKeyName(key, scancode);
    const int letter = name != NULL && name[1] == '\0' ? name[0] : key;
    return CONTROL_KEY + (modifiers & GLFW_MOD_SHIFT ? toupper(letter) : tolower(letter));
}

static void on_key(GLFWwindow *window, int glfw_key, int scancode, int motion, int modifiers)
{
    const int key = key_code(glfw_key, scancode, modifiers);
    if (motion == GLFW_RELEASE || key == 0) {
        return;
    }
    app *self = app_of(window);
    if (self->dialog != DIALOG_NONE) {
        if (!dialog_press(self, key) && is_typing(self)) {
            edit_text(self, key);
        }
    } else if (is_typing(self)) {
        press_in_parameter(self, key, modifiers & GLFW_MOD_SHIFT);
    } else {
        actions_press(self, key);
    }
}

static void on_letter(GLFWwindow *window, unsigned code_point)
{
    app *self = app_of(window);
    const int key = code_point <= CHAR_MAX ? tolower((int)code_point) : 0;
    if (is_typing(self)) {
        text_field_type(&self->field, code_point);
    } else if (key != 0 && self->dialog != DIALOG_NONE) {
        (void)dialog_press(self, key);
    } else if (key != 0) {
        actions_press(self, key);
    }
}

static void continue_drag(app *self, point before)
{
    drag *held = &self->drag;
    const point gone = {(self->pointer.x - held->start.x) / self->scale,
                        (self->pointer.y - held->start.y) / self->scale};
    if (!held->has_moved && hypot(gone.x, gone.y) >= CLICK_SLACK_POINTS) {
        held->has_moved = true;
        before = held->start;
    }

    if (held->kind == DRAG_BRUSH) {
        tools_drag(self, control_at_pointer(self) == NULL && rect_holds(self->view.viewport, self->pointer));
    } else if (held->kind == DRAG_SCROLLBAR) {
        self->panel.scroll = held->start_value + gone.y * self->panel.scroll_ratio;
    } else if (held->kind == DRAG_MAP && held->has_moved) {
        camera_pan(&self->view, (point){floor(self->pointer.x) - floor(before.x),
                                        floor(self->pointer.y) - floor(before.y)});
    } else if (held->kind == DRAG_VALUE && held->has_moved && settings_has_slider(held->parameter)) {
        settings_slide(self, held->parameter, held->start_value + gone.x / SLIDE_POINTS);
    }
}

static void on_move(GLFWwindow *window, double x, double y)
{
    app *self = app_of(window);
    int width = 0;
    int pixels = 0;
    glfwGetWindowSize(window, &width, NULL);
    glfwGetFramebufferSize(window, &pixels, NULL);
    const double density = width > 0 ? (double)pixels / width : 1;

    const point before = self->pointer;
    self->pointer = (point){floor(x * density) + 0.5, floor(y * density) + 0.5};
    continue_drag(self, before);
}

static void on_enter(GLFWwindow *window, int is_inside)
{
    app *self = app_of(window);
    point at = {-1, -1};
    if (is_inside) {
        glfwGetCursorPos(window, &at.x, &at.y);
    }
    if (self->drag.kind == DRAG_NONE) {
        on_move(window, at.x, at.y);
    }
}

static void press_button(app *self, int button)
{
    screen_compose(self); /* An event since the last frame may have moved the controls. */
    const control *found = control_at_pointer(self);
    const control target = found != NULL ? *found : (control){0};
    const bool is_left = button == GLFW_MOUSE_BUTTON_LEFT;
    if (self->dialog == DIALOG_NONE) {
        if (target.press == grab_value && target.argument == self->panel.focus) {
            self->field.is_selected = false;
            return;
        }
        self->notice = is_left ? (hw_error){0} : self->notice;
        (void)settings_commit(self);
        self->panel.focus = NO_PARAMETER;
        if (self->dialog != DIALOG_NONE) {
            return;
        }
    }

    self->drag = (drag){.button = button, .gesture = self->drag.gesture + 1, .start = self->pointer};
    if (found == NULL && is_left) {
        tools_press(self);
    } else if (found == NULL) {
        self->drag.kind = DRAG_MAP;
    } else if (is_left && target.press != NULL) {
        target.press(self, target.argument);
    } else if (button == GLFW_MOUSE_BUTTON_RIGHT && target.press == grab_value) {
        reset_parameter(self, target.argument);
    }
}

static void on_button(GLFWwindow *window, int button, int motion, int modifiers)
{
    (void)modifiers;
    app *self = app_of(window);
    const drag held = self->drag;
    if (motion == GLFW_PRESS && held.kind == DRAG_NONE) {
        press_button(self, button);
    } else if (motion == GLFW_RELEASE && button == held.button) {
        self->drag.kind = DRAG_NONE;
        if ((held.kind == DRAG_MAP || held.kind == DRAG_PLACE) && button == GLFW_MOUSE_BUTTON_LEFT) {
            tools_release(self, &held);
        } else if (held.kind == DRAG_VALUE && !held.has_moved) {
            focus_parameter(self, held.parameter);
        }
    }
}

static void on_wheel(GLFWwindow *window, double across, double up)
{
    (void)across;
    app *self = app_of(window);
    if (self->dialog != DIALOG_NONE) {
        return;
    }
    if (rect_holds(self->parts.panel, app_pointer_in_points(self))) {
        self->panel.scroll -= up * WHEEL_POINTS;
    } else if (rect_holds(self->view.viewport, self->pointer)) {
        double steps = 0;
        self->wheel_rest = modf(self->wheel_rest + up, &steps);
        camera_zoom_by(&self->view, (int)steps, self->pointer);
    }
}

static void on_close(GLFWwindow *window)
{
    glfwSetWindowShouldClose(window, GLFW_FALSE);
    request_quit(app_of(window), 0);
}

static void on_drop(GLFWwindow *window, int count, const char **paths)
{
    app *self = app_of(window);
    if (count > 0 && self->dialog == DIALOG_NONE) {
        saving_request_file(self, paths[0]);
    }
}

static void on_refresh(GLFWwindow *window)
{
    (void)app_of(window);
}

static void on_resize(GLFWwindow *window, int width, int height)
{
    (void)width;
    (void)height;
    (void)app_lay_out(app_of(window));
}

static void on_rescale(GLFWwindow *window, float across, float down)
{
    (void)across;
    (void)down;
    (void)app_lay_out(app_of(window));
}

void input_listen(app *self)
{
    GLFWwindow *window = self->window;
    self->pointer = (point){-1, -1};
    glfwSetWindowUserPointer(window, self);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_letter);
    glfwSetCursorPosCallback(window, on_move);
    glfwSetCursorEnterCallback(window, on_enter);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetDropCallback(window, on_drop);
    glfwSetWindowCloseCallback(window, on_close);
    glfwSetWindowRefreshCallback(window, on_refresh);
    glfwSetFramebufferSizeCallback(window, on_resize);
    glfwSetWindowContentScaleCallback(window, on_rescale);
    on_enter(window, glfwGetWindowAttrib(window, GLFW_HOVERED));
}
