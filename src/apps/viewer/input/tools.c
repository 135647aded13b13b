/* Turns clicks and drags on the map into orders. */
#include "input/tools.h"

#include <stdio.h>
#include <string.h>

#include "input/sketch.h"

enum {
    PLACE_REACH_POINTS = 9
};

void choose_tool(app *self, int tool)
{
    self->tools.kind = (tool_kind)tool;
}

void choose_terrain(app *self, int code)
{
    self->tools.terrain = code;
    self->tools.kind = self->tools.kind == TOOL_FILL ? TOOL_FILL : TOOL_PAINT;
}

void choose_sketch_class(app *self, int which)
{
    self->tools.sketch_class = (hw_sketch_class)which;
}

void choose_place_kind(app *self, int index)
{
    self->tools.place_kind = index;
}

void choose_fog_mode(app *self, int mode)
{
    self->tools.fog_mode = (fog_mode)mode;
}

const char *tools_place_kind(int index, hw_place_type *type)
{
    for (*type = 0; *type < HW_PLACE_REALM; ++*type) {
        for (size_t kind = 0; hw_place_kind(*type, kind) != NULL; kind++) {
            if (index-- == 0) {
                return hw_place_kind(*type, kind);
            }
        }
    }
    return NULL;
}

static int go_round(int index, int steps, int count)
{
    return count > 0 ? (index + steps + count) % count : index;
}

void step_choice(app *self, int steps)
{
    tool_state *tools = &self->tools;
    if (tools->kind == TOOL_SKETCH) {
        tools->sketch_class =
            (hw_sketch_class)go_round((int)tools->sketch_class, steps, HW_SKETCH_CLASS_COUNT);
    } else if (tools->kind == TOOL_FOG) {
        choose_fog_mode(self, go_round((int)tools->fog_mode, steps, FOG_MODE_COUNT));
    } else if (tools->kind == TOOL_PLACES) {
        int count = 0;
        while (tools_place_kind(count, &(hw_place_type){0}) != NULL) {
            count++;
        }
        tools->place_kind = go_round(tools->place_kind, steps, count);
    } else {
        choose_terrain(self, 1 + go_round(tools->terrain - 1, steps, self->catalogue.swatches.count - 1));
    }
}

void step_size(app *self, int steps)
{
    int *size = self->tools.kind == TOOL_SKETCH ? &self->tools.sketch_size : &self->tools.brush_size;
    *size = (int)clamp(*size + steps, 0, BRUSH_SIZE_COUNT - 1);
}

int tools_rings(const app *self)
{
    static const int rings[BRUSH_SIZE_COUNT] = {0, 1, 2, 3, 5, 8, 12};
    return rings[self->tools.brush_size];
}

bool tools_has_rings(const app *self)
{
    return self->tools.kind == TOOL_PAINT ||
           (self->tools.kind == TOOL_FOG && self->tools.fog_mode != FOG_SITES);
}

bool tools_look(app *self, bool wait, cell_sight *out)
{
    return sight_cell_at(worker_document(self->worker), camera_to_picture(&self->view, self->pointer),
                         PLACE_REACH_POINTS * self->scale / self->view.zoom, wait, out);
}

static cell_sight under_pointer(app *self)
{
    cell_sight seen = {0};
    worker_await_edits(self->worker);
    (void)tools_look(self, true, &seen);
    return seen;
}

void sample_terrain(app *self, int unused)
{
    (void)unused;
    const cell_sight seen = under_pointer(self);
    if (seen.exists) {
        choose_terrain(self, seen.terrain);
    }
}

/* An edit to a world that is about to be replaced would be lost. */
static void order_edit(app *self, const order *task)
{
    if (self->pending[ORDER_GENERATE] + self->pending[ORDER_OPEN] > 0) {
        (void)report_fail(&self->notice, HW_OK, "Nothing was changed, since a new world was on its way");
    } else {
        (void)app_order(self, task);
    }
}

void undo_or_redo(app *self, int kind)
{
    self->sketch.is_ahead = false;
    self->drag.kind = DRAG_NONE;
    (void)app_order(self, &(order){.kind = (order_kind)kind});
}

void remove_place(app *self, int unused)
{
    (void)unused;
    const place_sight place = self->dialog == DIALOG_NAME ? self->tools.held : under_pointer(self).place;
    self->dialog = DIALOG_NONE;
    if (place.exists && self->tools.kind == TOOL_PLACES) {
        order_edit(self, &(order){.kind = ORDER_REMOVE_PLACE, .place = place});
    }
}

void rename_place(app *self, int unused)
{
    (void)unused;
    order task = {.kind = ORDER_CHANGE_PLACE, .place = self->tools.held};
    if (strlen(self->field.text) > HW_MAX_NAME_BYTES) {
        (void)report_fail(&self->notice, HW_ERROR_ARGUMENT, "a name may have %d bytes at most",
                          HW_MAX_NAME_BYTES);
        return;
    }
    self->dialog = DIALOG_NONE;
    if (strcmp(task.place.name, self->field.text) != 0) {
        (void)snprintf(task.place.name, sizeof task.place.name, "%.*s", HW_MAX_NAME_BYTES, self->field.text);
        order_edit(self, &task);
        self->tools.held = task.place;
    }
}

void ask_for_note(app *self, int unused)
{
    rename_place(self, unused);
    if (self->dialog != DIALOG_NONE) {
        return;
    }
    if (strlen(self->tools.held.note) >= sizeof self->field.text) {
        (void)report_fail(&self->notice, HW_ERROR_LIMIT,
                          "this note is too long to change here; use hexworld edit --note");
        return;
    }
    text_field_start(&self->field, self->tools.held.note);
    self->field.is_selected = false;
    self->dialog = DIALOG_NOTE;
}

void write_note(app *self, int unused)
{
    (void)unused;
    order task = {.kind = ORDER_CHANGE_PLACE, .place = self->tools.held};
    self->dialog = DIALOG_NONE;
    if (strcmp(task.place.note, self->field.text) != 0) {
        (void)snprintf(task.place.note, sizeof task.place.note, "%s", self->field.text);
        order_edit(self, &task);
    }
}

static void toggle_site(app *self, const place_sight *place)
{
    if (place->exists && place->type == HW_PLACE_SITE) {
        order_edit(self, &(order){.kind = ORDER_TOGGLE_SITE, .place = *place});
    } else {
        (void)report_fail(&self->notice, HW_OK, "There is no site there");
    }
}

static order_kind brush_order(const tool_state *tools)
{
    if (tools->kind == TOOL_FOG) {
        return tools->fog_mode == FOG_REVEAL ? ORDER_REVEAL : ORDER_CONCEAL;
    }
    return tools->kind == TOOL_PAINT ? ORDER_PAINT : ORDER_FILL;
}

static void clear_route(app *self)
{
    if (self->route_ends[1].exists) {
        (void)app_order(self, &(order){.kind = ORDER_ROUTE});
    }
    self->route_ends[0].exists = self->route_ends[1].exists = false;
}

/* Makes a cell the start of a route, or its end. */
static void mark_route(app *self, const cell_sight *seen)
{
    cell_sight *ends = self->route_ends;
    if (ends[0].exists && !ends[1].exists) {
        ends[1] = *seen;
        (void)app_order(self,
                        &(order){.kind = ORDER_ROUTE, .ends = {ends[0].at, seen->at}, .has_ends = true});
    } else {
        clear_route(self);
        ends[0] = *seen;
        (void)report_fail(&self->notice, HW_OK, "Click another cell for the cheapest route");
    }
}

void back_out(app *self, int unused)
{
    (void)unused;
    if (self->is_menu_open) {
        self->is_menu_open = false;
    } else if (app_activity(self) != NULL) {
        self->sketch.is_ahead = false;
        worker_cancel(self->worker);
    } else if (self->route_ends[0].exists) {
        clear_route(self);
    } else {
        self->tools.kind = TOOL_EXPLORE;
    }
}

static void move_brush(app *self, bool starts_stroke)
{
    const point to = camera_to_picture(&self->view, self->pointer);
    const point from = starts_stroke ? to : self->drag.brush;
    self->drag.brush = to;
    if (self->tools.kind == TOOL_SKETCH) {
        sketch_paint(self, from, to, starts_stroke);
    } else if (tools_has_rings(self) || (self->tools.kind == TOOL_FILL && starts_stroke)) {
        order_edit(self, &(order){.kind = brush_order(&self->tools),
                                  .gesture = self->drag.gesture,
                                  .from = from,
                                  .to = to,
                                  .terrain = self->tools.terrain,
                                  .rings = tools_rings(self)});
    }
}

void tools_press(app *self)
{
    if (self->tools.kind == TOOL_PLACES) {
        self->tools.held = under_pointer(self).place;
        self->drag.kind = self->tools.held.exists ? DRAG_PLACE : DRAG_MAP;
    } else if (self->tools.kind == TOOL_EXPLORE || (self->tools.kind == TOOL_FOG && !tools_has_rings(self))) {
        self->drag.kind = DRAG_MAP;
    } else {
        self->drag.kind = DRAG_BRUSH;
        move_brush(self, true);
    }
}

void tools_drag(app *self, bool is_on_map)
{
    if (is_on_map) {
        move_brush(self, false);
    } else {
        self->drag.brush = camera_to_picture(&self->view, self->pointer);
    }
}

void tools_release(app *self, const drag *ended)
{
    const bool is_click = !ended->has_moved;
    const cell_sight seen = under_pointer(self);
    order task = {.kind = ORDER_CHANGE_PLACE, .place = self->tools.held};
    task.place.cell = seen.at;
    if (ended->kind == DRAG_PLACE && is_click) {
        text_field_start(&self->field, self->tools.held.name);
        self->dialog = DIALOG_NAME;
    } else if (ended->kind == DRAG_PLACE && seen.exists && rect_holds(self->view.viewport, self->pointer)) {
        order_edit(self, &task);
    } else if (ended->kind != DRAG_MAP || !is_click || !seen.exists || self->pending[ORDER_GENERATE] > 0) {
        return;
    } else if (self->tools.kind == TOOL_PLACES) {
        task.kind = ORDER_ADD_PLACE;
        (void)snprintf(task.place.kind, sizeof task.place.kind, "%s",
                       tools_place_kind(self->tools.place_kind, &task.place.type));
        order_edit(self, &task);
    } else if (self->tools.kind == TOOL_FOG) {
        toggle_site(self, &seen.place);
    } else {
        mark_route(self, &seen);
    }
}
