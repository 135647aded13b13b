/* The line along the bottom, and the errors and progress that float above it. */
#include <stdio.h>

#include "screen/screen.h"
#include "screen/widgets.h"

enum {
    WIDEST_NOTICE = 640,
    PROGRESS_WIDTH = 360,
    PROGRESS_BAR_HEIGHT = 6
};

static void describe_cell(const app *self, char text[HW_MESSAGE_SIZE])
{
    const hw_cell cell = self->hovered.cell;
    int length = snprintf(text, HW_MESSAGE_SIZE, "%s (row %d, col %d)     %s     height %d (dy %d)",
                          self->hovered.label, self->hovered.at.row, self->hovered.at.col,
                          self->catalogue.terrain_names[self->hovered.terrain], cell.elevation, cell.dy);
    if (cell.number != 0) {
        length += snprintf(text + length, (size_t)(HW_MESSAGE_SIZE - length), "     number %d", cell.number);
    }
    const place_sight *place = &self->hovered.place;
    if (place->exists) {
        length += snprintf(text + length, (size_t)(HW_MESSAGE_SIZE - length), "     %s %s%s", place->kind,
                           place->name,
                           place->type != HW_PLACE_SITE ? ""
                           : place->is_revealed         ? " (revealed)"
                                                        : " (secret)");
    }
    if (self->hovered.realm[0] != '\0') {
        length +=
            snprintf(text + length, (size_t)(HW_MESSAGE_SIZE - length), "     in %s", self->hovered.realm);
    }
    if (!self->hovered.is_explored) {
        length += snprintf(text + length, (size_t)(HW_MESSAGE_SIZE - length), "     under fog");
    }
    if (self->look.layer.view == HW_VIEW_TEMPERATURE || self->look.layer.view == HW_VIEW_HUMIDITY) {
        (void)snprintf(text + length, (size_t)(HW_MESSAGE_SIZE - length),
                       "     temperature %.2f     humidity %.2f", (double)cell.temperature / UINT8_MAX,
                       (double)cell.humidity / UINT8_MAX);
    }
}

/* Takes a rect for a message from the bottom of `room`. */
static rect cut_message(rect *room, double width, double height)
{
    const rect strip = rect_cut_bottom(room, height + 2 * MARGIN);
    (void)rect_cut_bottom(room, MARGIN);
    return rect_inset(strip, round((strip.width - width) / 2) - MARGIN, 0);
}

static void show_error(app *self, rect *room)
{
    const char *message = self->notice.message;
    const double widest = fmin(room->width - 2 * MARGIN, WIDEST_NOTICE);
    const double width = fmin(ceil(marks_measure(self->marks, message, SIZE_MAX)) + 2, widest);
    const rect area =
        cut_message(room, width, marks_paragraph(self->marks, (rect){.width = width}, 0, message));
    marks_rect(self->marks, area, 2 * CORNER, INK_ERROR);
    (void)widget_add(self, (control){.area = area});
    (void)marks_paragraph(self->marks, rect_inset(area, MARGIN, MARGIN), INK_TEXT, message);
}

static void show_progress(app *self, rect *room, const progress *now)
{
    const rect card = cut_message(room, PROGRESS_WIDTH, LINE_HEIGHT + 2 * GAP + PROGRESS_BAR_HEIGHT);
    widget_card(self, card);
    rect inside = rect_inset(card, MARGIN, MARGIN);
    const rect line = rect_cut_top(&inside, LINE_HEIGHT);
    char text[2 * HW_VALUE_SIZE];
    (void)snprintf(text, sizeof text, "%s: %s", app_activity(self), now->stage);
    marks_text(self->marks, line, ALIGN_LEFT, INK_TEXT, text);
    if (self->pending[ORDER_SAVE_WORLD] == 0) {
        marks_text(self->marks, line, ALIGN_RIGHT, INK_FAINT, "Esc cancels");
    }

    rect bar = rect_cut_bottom(&inside, PROGRESS_BAR_HEIGHT);
    marks_rect(self->marks, bar, PROGRESS_BAR_HEIGHT / 2.0, INK_SUNKEN);
    bar.width = fmax(bar.width * clamp(now->fraction, 0, 1), PROGRESS_BAR_HEIGHT);
    marks_rect(self->marks, bar, PROGRESS_BAR_HEIGHT / 2.0, INK_ACCENT);
}

static void write_right(app *self, rect *line, ink colour, const char *text)
{
    const double width = fmin(marks_measure(self->marks, text, SIZE_MAX), line->width / 2);
    marks_text(self->marks, rect_cut_right(line, width), ALIGN_RIGHT, colour, text);
    (void)rect_cut_right(line, 2 * MARGIN);
}

void status_compose(app *self)
{
    rect room =
        rect_inset(self->parts.map.width < WIDEST_NOTICE ? self->parts.window : self->parts.map, MARGIN, 0);
    room.height = self->parts.status.y - MARGIN - room.y;
    if (self->notice.status != HW_OK) {
        show_error(self, &room);
    }
    const progress now = worker_progress(self->worker);
    if (app_activity(self) != NULL && now.stage[0] != '\0') {
        show_progress(self, &room, &now);
    }

    rect bar = self->parts.status;
    widget_surface(self, bar, 0);
    marks_rect(self->marks, rect_cut_top(&bar, 1), 0, INK_RAISED);
    rect line = rect_inset(bar, MARGIN, 0);
    char text[HW_MESSAGE_SIZE];
    if (self->has_world) {
        (void)snprintf(text, sizeof text, "%d rows, %d cols     %.4g%%", self->world.rows, self->world.cols,
                       self->view.zoom < 0.1 ? round(self->view.zoom * 1e5) / 1000
                                             : round(self->view.zoom * 100));
        write_right(self, &line, INK_FAINT, text);
    }
    if (app_is_unsaved(self)) {
        write_right(self, &line, INK_MARKED, "Unsaved edits");
    }
    if (app_activity(self) != NULL) {
        write_right(self, &line, INK_ACCENT, app_activity(self));
    } else if (self->notice.status == HW_OK && self->notice.message[0] != '\0') {
        write_right(self, &line, INK_ACCENT, self->notice.message);
    }

    const control *hovered = self->dialog == DIALOG_NONE ? control_at_pointer(self) : NULL;
    if (self->hovered.exists) {
        describe_cell(self, text);
        marks_text(self->marks, line, ALIGN_LEFT, INK_TEXT, text);
    } else {
        marks_text(self->marks, line, ALIGN_LEFT, INK_FAINT,
                   hovered != NULL && hovered->hint != NULL ? hovered->hint : "Press H for the keys");
    }
}
