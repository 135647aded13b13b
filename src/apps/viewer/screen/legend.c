/* The card in the map's corner that says what the layer's colours mean. */
#include <stdio.h>
#include <string.h>

#include "screen/screen.h"
#include "screen/widgets.h"

enum {
    LEGEND_WIDTH = 250,
    RAMP_HEIGHT = 12,
    RAMP_STEPS = 32,
    TILE_ROW_HEIGHT = 24,
    TILE_COLUMN_WIDTH = 130,
    REALM_COLUMN_WIDTH = 170,
    MOST_CODES = 12
};

/* A band of colours, and the words under its ends. */
typedef struct ramp {
    bool under_water;
    const char *low, *high;
} ramp;

static rect open_legend(app *self, double width, double height)
{
    const rect map = self->parts.map;
    rect inside = {map.x + 2 * MARGIN, map.y + map.height - 2 * MARGIN - height - LINE_HEIGHT - GAP, width,
                   height + LINE_HEIGHT + GAP};
    widget_card(self, rect_inset(inside, -MARGIN, -MARGIN + GAP));
    marks_text(self->marks, rect_cut_top(&inside, LINE_HEIGHT), ALIGN_LEFT, INK_ACCENT,
               self->look.layer.name);
    (void)rect_cut_top(&inside, GAP);
    return inside;
}

static void show_tiles(app *self)
{
    const int count = self->catalogue.swatches.count - 1;
    const int most_rows = (int)fmax((self->parts.map.height / 2) / TILE_ROW_HEIGHT, 1);
    const int columns = (count + most_rows - 1) / most_rows;
    const int rows = (count + columns - 1) / columns;
    const rect inside = open_legend(self, columns * TILE_COLUMN_WIDTH, rows * TILE_ROW_HEIGHT);
    for (int index = 0; index < count; index++) {
        const int column = index / rows;
        rect entry = {inside.x + column * TILE_COLUMN_WIDTH, inside.y + index % rows * TILE_ROW_HEIGHT,
                      TILE_COLUMN_WIDTH, TILE_ROW_HEIGHT};
        marks_swatch(self->marks, rect_cut_left(&entry, TILE_ROW_HEIGHT), index + 1);
        marks_text(self->marks, rect_inset(entry, GAP, 0), ALIGN_LEFT, INK_TEXT,
                   self->catalogue.terrain_names[index + 1]);
    }
}

/* As many as fit. The status line names the realm under the pointer. */
static void show_realms(app *self)
{
    const int all = self->catalogue.realm_count;
    const int most_rows = (int)fmax((self->parts.map.height / 2) / LINE_HEIGHT, 2);
    const int most_columns = (int)fmax((self->parts.map.width - 4 * MARGIN) / REALM_COLUMN_WIDTH, 1);
    const int count = (int)fmin(fmin(all, MOST_NAMED_REALMS), most_rows * most_columns);
    const int columns = (count + most_rows - 1) / most_rows;
    const int rows = (count + columns - 1) / columns;
    const rect inside = open_legend(self, columns * REALM_COLUMN_WIDTH, rows * LINE_HEIGHT);
    for (int index = 0; index < count; index++) {
        const int column = index / rows;
        rect entry = {inside.x + column * REALM_COLUMN_WIDTH, inside.y + index % rows * LINE_HEIGHT,
                      REALM_COLUMN_WIDTH, LINE_HEIGHT};
        if (index + 1 == count && count < all) {
            char rest[HW_VALUE_SIZE];
            (void)snprintf(rest, sizeof rest, "and %d more", all - index);
            marks_text(self->marks, entry, ALIGN_LEFT, INK_FAINT, rest);
        } else {
            marks_rect(self->marks, rect_inset(rect_cut_left(&entry, LINE_HEIGHT), 2, 2), 2,
                       plane_layer_code_colour(index));
            marks_text(self->marks, rect_inset(entry, GAP, 0), ALIGN_LEFT, INK_TEXT,
                       self->catalogue.realm_names[index]);
        }
    }
}

static void show_ramp(app *self, rect *room, ramp shown)
{
    const layer *now = &self->look.layer;
    const rect band = rect_cut_top(room, RAMP_HEIGHT);
    for (int step = 0; step < RAMP_STEPS; step++) {
        const double share = (step + 0.5) / RAMP_STEPS;
        marks_rect(
            self->marks,
            (rect){band.x + band.width * step / RAMP_STEPS, band.y, band.width / RAMP_STEPS, band.height}, 0,
            now->is_plane ? plane_layer_ramp(share) : hw_view_colour(now->view, share, shown.under_water));
    }
    const rect line = rect_cut_top(room, LINE_HEIGHT + GAP);
    marks_text(self->marks, line, ALIGN_LEFT, INK_TEXT, shown.low);
    marks_text(self->marks, line, ALIGN_RIGHT, INK_TEXT, shown.high);
}

static void show_codes(app *self, rect *room)
{
    const rect band = rect_cut_top(room, RAMP_HEIGHT);
    const rect line = rect_cut_top(room, LINE_HEIGHT + GAP);
    const double width = band.width / MOST_CODES;
    for (int index = 0; index < MOST_CODES && self->range.least + index <= self->range.most; index++) {
        const int64_t code = (int64_t)self->range.least + index;
        char text[HW_VALUE_SIZE];
        (void)snprintf(text, sizeof text, "%lld", (long long)code);
        marks_rect(self->marks, (rect){band.x + index * width, band.y, width - 2, band.height}, 2,
                   plane_layer_code_colour(code));
        marks_text(self->marks, (rect){line.x + index * width - 1, line.y, width, line.height}, ALIGN_CENTRE,
                   INK_TEXT, text);
    }
}

static void show_scale(app *self)
{
    static const ramp sea = {true, "deep sea", "coast"};
    static const ramp land_ramps[] = {[HW_VIEW_HEIGHT] = {false, "lowland", "peak"},
                                      [HW_VIEW_TEMPERATURE] = {false, "cold", "hot"},
                                      [HW_VIEW_HUMIDITY] = {false, "dry", "wet"},
                                      [HW_VIEW_RIVERS] = {false, "lowland", "peak"}};
    const layer *now = &self->look.layer;
    const bool has_sea = !now->is_plane && (now->view == HW_VIEW_HEIGHT || now->view == HW_VIEW_RIVERS);
    const char *meaning =
        now->view == HW_VIEW_RIVERS ? "A river is drawn wider as it carries more." : now->meaning;
    const double text_height = marks_paragraph(self->marks, (rect){.width = LEGEND_WIDTH}, 0, meaning);
    rect room =
        open_legend(self, LEGEND_WIDTH, (1 + has_sea) * (RAMP_HEIGHT + LINE_HEIGHT + GAP) + text_height);

    char ends[2][HW_VALUE_SIZE];
    (void)snprintf(ends[0], sizeof ends[0], "%.6g", self->range.least);
    (void)snprintf(ends[1], sizeof ends[1], "%.6g", self->range.most);
    if (now->is_plane && self->range.is_codes) {
        show_codes(self, &room);
    } else {
        show_ramp(self, &room, now->is_plane ? (ramp){false, ends[0], ends[1]} : land_ramps[now->view]);
    }
    if (has_sea) {
        show_ramp(self, &room, sea);
    }
    (void)marks_paragraph(self->marks, room, INK_FAINT, meaning);
}

void legend_compose(app *self)
{
    const hw_view view = self->look.layer.view;
    if (!self->has_world || !self->shows_legend[view == HW_VIEW_TILES]) {
        return;
    }
    if (view == HW_VIEW_TILES) {
        show_tiles(self);
    } else if (view == HW_VIEW_RELIEF) {
        const char *meaning = self->look.layer.meaning;
        const double height = marks_paragraph(self->marks, (rect){.width = LEGEND_WIDTH}, 0, meaning);
        (void)marks_paragraph(self->marks, open_legend(self, LEGEND_WIDTH, height), INK_TEXT, meaning);
    } else if (strcmp(self->look.layer.name, "realm") == 0 && self->catalogue.realm_count > 0) {
        show_realms(self);
    } else {
        show_scale(self);
    }
}
