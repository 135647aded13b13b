/* The key that is printed below a board: its name, each resource with its pips, and what the pieces mean. */
#include "board/legend.h"

#include <inttypes.h>
#include <stdio.h>

#include "board/lettering.h"
#include "board/pieces.h"

#define INK_SOFT ((colour){0x74, 0x68, 0x5c, 0xff})
#define INK_RULE ((colour){0xdd, 0xd2, 0xbc, 0xff})

#define TITLE_Y 0.018
#define RESOURCES_Y 0.09
#define PIECES_Y 0.18
#define ICON_SIZE 0.027
#define LINE_PITCH 0.018
#define NAME_GAP 0.004

enum {
    LINE_BYTES = 64,
    DETAIL_LINES = 2,
    PIECE_COLUMNS = 4,
    SAMPLE_NUMBER = 8
};

/* An icon with a name beside it, and below that lines of detail. */
typedef struct entry {
    const char *name, *details[DETAIL_LINES];
} entry;

/* Writes the words of one of `columns` entries in a row, and returns the pen for its icon. */
static pen write_entry(const pen *tool, int column, int columns, double y, entry words)
{
    const double icon_x = (double)column / columns - 0.5 + ICON_SIZE;
    hw_point at = {icon_x + ICON_SIZE * 1.45, y - (DETAIL_LINES * LINE_PITCH + NAME_GAP) / 2};
    pen_text(tool, at, words.name,
             &(text_style){.height = 0.0135, .weight = 0.19, .tracking = 0.16, .ink = INK_DARK});

    at.y += NAME_GAP;
    for (int line = 0; line < DETAIL_LINES; line++) {
        at.y += LINE_PITCH;
        pen_text(tool, at, words.details[line],
                 &(text_style){.height = 0.0095, .weight = 0.16, .tracking = 0.18, .ink = INK_SOFT});
    }
    return pen_at(tool, (hw_point){icon_x, y}, ICON_SIZE);
}

static void draw_title(const pen *tool, const hw_board *board)
{
    char line[LINE_BYTES];
    text_style style = {.height = 0.018, .weight = 0.19, .tracking = 0.24, .ink = INK_DARK};
    (void)snprintf(line, sizeof line, "%s board", board->box->name);
    pen_text(tool, (hw_point){-0.5, TITLE_Y}, line, &style);

    style.anchor = 1;
    style.ink = INK_SOFT;
    (void)snprintf(line, sizeof line, "seed %" PRId64, board->options.seed);
    pen_text(tool, (hw_point){0.5, TITLE_Y}, line, &style);
}

static void draw_resources(const pen *tool, const hw_board *board)
{
    for (resource kind = RESOURCE_WOOD; kind < RESOURCE_COUNT; kind++) {
        char detail[LINE_BYTES];
        (void)snprintf(detail, sizeof detail, "%d pips", board_resource_pips(board, kind));
        const pen icon =
            write_entry(tool, (int)kind, RESOURCE_COUNT, RESOURCES_Y,
                        (entry){resource_name(kind), {hw_tile_name(resource_tile(kind)), detail}});
        draw_resource_icon(&icon, kind);
    }
}

static void draw_pieces(const pen *tool)
{
    pen icon =
        write_entry(tool, 0, PIECE_COLUMNS, PIECES_Y, (entry){"pips", {"chances in 36", "of the roll"}});
    draw_token(&icon, SAMPLE_NUMBER);
    icon = write_entry(tool, 1, PIECE_COLUMNS, PIECES_Y, (entry){"robber", {"starts in", "the desert"}});
    draw_token(&icon, ROBBER);
    icon = write_entry(tool, 2, PIECE_COLUMNS, PIECES_Y, (entry){"harbour", {"trades any 3 alike", "for 1"}});
    draw_harbor_sign(&icon, &(hw_harbor){.resource = HW_TILE_NONE});
    icon = write_entry(tool, 3, PIECE_COLUMNS, PIECES_Y, (entry){"harbour", {"trades 2 as shown", "for 1"}});
    draw_harbor_sign(&icon, &(hw_harbor){.resource = resource_tile(RESOURCE_GRAIN)});
}

static void draw_rule(const pen *tool, double y)
{
    pen_line(tool, (const hw_point[]){{-0.5, y}, {0.5, y}}, 2, 0.0008, INK_RULE);
}

void draw_legend(const pen *tool, const hw_board *board)
{
    const double half_row = (PIECES_Y - RESOURCES_Y) / 2;
    draw_title(tool, board);
    draw_rule(tool, RESOURCES_Y - half_row);
    draw_resources(tool, board);
    draw_rule(tool, RESOURCES_Y + half_row);
    draw_pieces(tool);
}
