/* Divides the window, outlines cells, and stacks the other parts. */
#include "screen/screen.h"

#include "input/sketch.h"
#include "input/tools.h"
#include "screen/widgets.h"

enum {
    TOOLBAR_HEIGHT = 42,
    STATUS_HEIGHT = 28,
    PANEL_WIDTH = 348,
    LEAST_OUTLINE_POINTS = 10, /* From afar, an outline is larger than its cell. */
    OUTLINE_WIDTH = 2,
    CORNER_COUNT = 6,
    CIRCLE_SIDES = 48
};

window_parts screen_divide(point window_size, bool with_panel)
{
    window_parts parts = {.window = {0, 0, window_size.x, window_size.y}};
    parts.map = parts.window;
    parts.toolbar = rect_cut_top(&parts.map, TOOLBAR_HEIGHT);
    parts.status = rect_cut_bottom(&parts.map, STATUS_HEIGHT);
    parts.panel = rect_cut_right(&parts.map, with_panel ? PANEL_WIDTH : 0);
    return parts;
}

/* In a wrapped world, of the copy that is nearest to `near` in the window. */
static void outline_cell(app *self, const cell_sight *seen, point near, ink colour)
{
    if (!seen->exists) {
        return;
    }
    const hw_picture_info picture = self->view.picture;
    point centre = {seen->centre.x, seen->centre.y};
    if (picture.period_x > 0) {
        const double laps = round((camera_to_picture(&self->view, near).x - centre.x) / picture.period_x);
        centre.x += laps * picture.period_x;
    }
    centre = camera_to_window(&self->view, centre);

    const double zoom = fmax(self->view.zoom / self->scale, (double)LEAST_OUTLINE_POINTS / picture.face_w);
    const double side = picture.face_w / 2.0;
    const double tip = picture.face_h / 2.0;
    const double shoulder = clamp(picture.step_y - tip, 0, tip);
    const point corners[CORNER_COUNT] = {{0, -tip}, {side, -shoulder}, {side, shoulder},
                                         {0, tip},  {-side, shoulder}, {-side, -shoulder}};
    for (int line = 0; line < 2 * CORNER_COUNT; line++) {
        const bool is_shadow = line < CORNER_COUNT;
        point ends[2] = {corners[line % CORNER_COUNT], corners[(line + 1) % CORNER_COUNT]};
        for (int end = 0; end < 2; end++) {
            ends[end] = (point){centre.x / self->scale + ends[end].x * zoom,
                                centre.y / self->scale + ends[end].y * zoom};
        }
        marks_line(self->marks, ends[0], ends[1], OUTLINE_WIDTH * (is_shadow ? 2 : 1),
                   is_shadow ? INK_SHADOW : colour);
    }
}

/* Around the pointer, with radii in pixels of the picture. */
static void outline_brush(app *self, int sides, point radii)
{
    const point centre = app_pointer_in_points(self);
    const double zoom = self->view.zoom / self->scale;
    for (int line = 0; line < 2 * sides; line++) {
        point ends[2];
        for (int end = 0; end < 2; end++) {
            const double angle = 2 * M_PI * (line + end) / sides;
            ends[end] =
                (point){centre.x + cos(angle) * radii.x * zoom, centre.y + sin(angle) * radii.y * zoom};
        }
        marks_line(self->marks, ends[0], ends[1], line < sides ? 2 * OUTLINE_WIDTH : OUTLINE_WIDTH,
                   line < sides ? INK_SHADOW : INK_TEXT);
    }
}

static void outline_tool(app *self, bool is_on_map)
{
    const hw_picture_info picture = self->view.picture;
    const double reach = tools_rings(self) + 0.5;
    if (is_on_map && self->tools.kind == TOOL_SKETCH) {
        outline_brush(self, CIRCLE_SIDES, (point){sketch_brush_radius(self), sketch_brush_radius(self)});
    } else if (is_on_map && tools_has_rings(self) && tools_rings(self) > 0) {
        outline_brush(self, CORNER_COUNT,
                      (point){reach * picture.step_x, reach * picture.step_y / sin(M_PI / 3)});
    } else {
        outline_cell(self, &self->hovered, self->pointer,
                     self->drag.kind == DRAG_PLACE ? INK_MARKED : INK_TEXT);
    }
    if (self->drag.kind == DRAG_PLACE && self->drag.has_moved) {
        marks_line(self->marks, (point){self->drag.start.x / self->scale, self->drag.start.y / self->scale},
                   app_pointer_in_points(self), OUTLINE_WIDTH, INK_MARKED);
    }
}

void screen_compose(app *self)
{
    const bool is_on_map = self->dialog == DIALOG_NONE && control_at_pointer(self) == NULL &&
                           rect_holds(self->view.viewport, self->pointer) && self->has_world;
    if (is_on_map) {
        (void)tools_look(self, false, &self->hovered);
    } else {
        self->hovered.exists = false;
    }

    marks_clear(self->marks);
    self->control_count = 0;
    outline_cell(self, &self->route_ends[0], rect_centre(self->view.viewport), INK_MARKED);
    outline_cell(self, &self->route_ends[1], rect_centre(self->view.viewport), INK_MARKED);
    outline_tool(self, is_on_map);

    /* Each hides what spills from those before it. */
    legend_compose(self);
    note_card_compose(self);
    palette_compose(self);
    if (!self->panel.is_hidden) {
        panel_compose(self);
    }
    toolbar_compose(self);
    if (self->is_menu_open) {
        layer_menu_compose(self);
    }
    status_compose(self);
    if (self->dialog != DIALOG_NONE) {
        dialog_compose(self);
    }
}
