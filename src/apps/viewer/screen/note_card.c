/* The card in the map's corner with the note of the place under the pointer. */
#include <stdio.h>

#include "screen/screen.h"
#include "screen/widgets.h"

enum {
    NOTE_WIDTH = 280,
    MOST_SHOWN_BYTES = 600
};

void note_card_compose(app *self)
{
    const place_sight *place = &self->hovered.place;
    if (!self->hovered.exists || !place->exists || place->note[0] == '\0') {
        return;
    }
    char text[MOST_SHOWN_BYTES + sizeof "..."];
    int length = 0;
    for (; place->note[length] != '\0' && length < MOST_SHOWN_BYTES; length++) {
        text[length] = (char)((unsigned char)place->note[length] < ' ' ? ' ' : place->note[length]);
    }
    while (length > 0 && continues_letter(place->note[length])) {
        length--;
    }
    (void)snprintf(text + length, sizeof text - (size_t)length, "%s",
                   place->note[length] != '\0' ? "..." : "");

    const rect map = self->parts.map;
    const double width = fmin(NOTE_WIDTH, map.width - 4 * MARGIN);
    const double height = LINE_HEIGHT + GAP + marks_paragraph(self->marks, (rect){.width = width}, 0, text);
    rect inside = {map.x + map.width - 2 * MARGIN - width, map.y + map.height - 2 * MARGIN - height, width,
                   height};
    /* It is no control, so that a place under it can still be pointed at. */
    marks_rect(self->marks, rect_inset(inside, -MARGIN, -MARGIN + GAP), 2 * CORNER, INK_SURFACE);
    marks_text(self->marks, rect_cut_top(&inside, LINE_HEIGHT), ALIGN_LEFT, INK_ACCENT,
               place->name[0] != '\0' ? place->name : place->kind);
    (void)rect_cut_top(&inside, GAP);
    (void)marks_paragraph(self->marks, inside, INK_TEXT, text);
}
