/* The card over the map with what the tool in hand can lay: tiles, kinds of ground, or kinds of place. */
#include <stdio.h>

#include "input/sketch.h"
#include "input/tools.h"
#include "screen/screen.h"
#include "screen/widgets.h"

enum {
    SWATCH_SLOT = 40,
    SIZER_WIDTH = 112,
    STEPPER_WIDTH = 22,
    CLASS_WIDTH = 84,
    KIND_WIDTH = 70,
    KIND_HEIGHT = 24,
    CHIP_HEIGHT = 4
};

/* Equal slots in rows, above a line of text. */
typedef struct slot_card {
    rect slots, footer;
    point slot;
    int across;
} slot_card;

static slot_card open_slots(app *self, int count, point slot)
{
    const rect map = self->parts.map;
    const int most_across = (int)clamp((map.width - 4 * MARGIN) / slot.x, 1, fmax(count, 1));
    const int rows = (int)fmax(ceil((double)count / most_across), 1);
    slot_card card = {.slot = slot, .across = (int)fmax(ceil((double)count / rows), 1)};
    const double width = card.across * slot.x;
    card.slots = (rect){round(rect_centre(map).x - width / 2), map.y + MARGIN + 2 * GAP, width,
                        rows * slot.y + GAP + LINE_HEIGHT};
    widget_card(self, rect_inset(card.slots, -2 * GAP, -2 * GAP));
    card.footer = rect_cut_bottom(&card.slots, LINE_HEIGHT);
    return card;
}

static rect slot_at(const slot_card *card, int index)
{
    const int row = index / card->across;
    return (rect){card->slots.x + index % card->across * card->slot.x, card->slots.y + row * card->slot.y,
                  card->slot.x, card->slot.y};
}

static void show_size(app *self, rect area, int size)
{
    char text[HW_VALUE_SIZE];
    (void)snprintf(text, sizeof text, "Size %d", size + 1);
    widget_button(self, (control){rect_cut_left(&area, STEPPER_WIDTH), step_size, -1, "A smaller brush (<)"},
                  "-", false);
    widget_button(self, (control){rect_cut_right(&area, STEPPER_WIDTH), step_size, 1, "A larger brush (>)"},
                  "+", false);
    marks_text(self->marks, area, ALIGN_CENTRE, INK_FAINT, text);
}

static void show_terrain(app *self)
{
    const int count = self->catalogue.swatches.count - 1;
    slot_card card = open_slots(self, count, (point){SWATCH_SLOT, SWATCH_SLOT});
    int named = self->tools.terrain;
    for (int code = 1; code <= count; code++) {
        const rect slot = slot_at(&card, code - 1);
        const bool is_hovered = widget_add(self, (control){slot, choose_terrain, code, NULL});
        named = is_hovered ? code : named;
        if (is_hovered || code == self->tools.terrain) {
            marks_rect(self->marks, slot, CORNER, code == self->tools.terrain ? INK_CHOSEN : INK_HOVERED);
        }
        marks_swatch(self->marks, slot, code);
    }
    if (self->tools.kind == TOOL_PAINT) {
        show_size(self, rect_cut_right(&card.footer, SIZER_WIDTH), self->tools.brush_size);
    }
    marks_text(self->marks, rect_inset(card.footer, GAP, 0), ALIGN_LEFT, INK_TEXT,
               self->catalogue.terrain_names[named]);
}

static void show_sketch_classes(app *self)
{
    static const char *const names[HW_SKETCH_CLASS_COUNT] = {"Ocean", "Shallows", "Lowland", "Hills",
                                                             "Mountains"};
    slot_card card =
        open_slots(self, HW_SKETCH_CLASS_COUNT, (point){CLASS_WIDTH, BUTTON_HEIGHT + 2 * CHIP_HEIGHT + GAP});
    for (hw_sketch_class which = 0; which < HW_SKETCH_CLASS_COUNT; which++) {
        rect slot = rect_inset(slot_at(&card, (int)which), GAP / 2.0, 0);
        widget_button(self,
                      (control){rect_cut_top(&slot, BUTTON_HEIGHT), choose_sketch_class, (int)which,
                                "Drag on the map, and the world regrows around the stroke"},
                      names[which], which == self->tools.sketch_class);
        const uint8_t *rgb = hw_sketch_colour(which);
        marks_rect(self->marks, (rect){slot.x, slot.y + 2, slot.width, CHIP_HEIGHT}, CHIP_HEIGHT / 2.0,
                   (ink)rgb[0] << 24 | (ink)rgb[1] << 16 | (ink)rgb[2] << 8 | UINT8_MAX);
    }
    show_size(self, rect_cut_right(&card.footer, SIZER_WIDTH), self->tools.sketch_size);
    const rect clear = rect_cut_left(&card.footer, widget_button_width(self, "Drop the sketch"));
    widget_button(self, (control){clear, clear_sketch, 0, "Go back to the seed's own continents"},
                  "Drop the sketch", false);
}

static void show_place_kinds(app *self)
{
    hw_place_type type = 0;
    int count = 0;
    while (tools_place_kind(count, &type) != NULL) {
        count++;
    }
    const slot_card card = open_slots(self, count, (point){KIND_WIDTH, KIND_HEIGHT});
    for (int index = 0; index < count; index++) {
        const char *kind = tools_place_kind(index, &type);
        widget_button(self,
                      (control){rect_inset(slot_at(&card, index), 1, 1), choose_place_kind, index,
                                hw_place_type_name(type)},
                      kind, index == self->tools.place_kind);
    }
    marks_text(self->marks, card.footer, ALIGN_CENTRE, INK_FAINT,
               "Click to add. Drag a place to move it; click it for its name and note.");
}

static void show_fog_modes(app *self)
{
    static const struct {
        const char *label, *hint;
    } modes[FOG_MODE_COUNT] = {{"Reveal", "Drag over the hexes that the players have explored"},
                               {"Conceal", "Drag to put hexes back under fog"},
                               {"Sites", "Click a site to reveal it, or to make it secret again"}};
    slot_card card = open_slots(self, FOG_MODE_COUNT, (point){CLASS_WIDTH, BUTTON_HEIGHT});
    for (fog_mode mode = 0; mode < FOG_MODE_COUNT; mode++) {
        widget_button(self,
                      (control){rect_inset(slot_at(&card, (int)mode), GAP / 2.0, 0), choose_fog_mode,
                                (int)mode, modes[mode].hint},
                      modes[mode].label, mode == self->tools.fog_mode);
    }
    if (tools_has_rings(self)) {
        show_size(self, rect_cut_right(&card.footer, SIZER_WIDTH), self->tools.brush_size);
    }
}

void palette_compose(app *self)
{
    if (self->tools.kind == TOOL_SKETCH) {
        show_sketch_classes(self);
    } else if (self->tools.kind == TOOL_FOG) {
        show_fog_modes(self);
    } else if (self->tools.kind == TOOL_PLACES) {
        show_place_kinds(self);
    } else if (self->tools.kind != TOOL_EXPLORE && self->has_world) {
        show_terrain(self);
    }
}
