/* Tells players how a board's pips fall: by resource, and at its best corners. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "board/board.h"

enum {
    REPORT_BYTES = 2048,
    BEST_CORNERS = 6,
    TENTHS = 10
};

typedef struct report {
    char *text;
    size_t length;
} report;

PRINTF_LIKE(2, 3) static void append(report *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int added = vsnprintf(page->text + page->length, REPORT_BYTES - page->length, format, arguments);
    va_end(arguments);
    page->length = min_size(page->length + (size_t)max_int(added, 0), REPORT_BYTES - 1);
}

static void append_yield(report *page, const char *name, const char *tile, yield_count count)
{
    const int tenths = (count.pips * TENTHS + count.hexes / 2) / max_int(count.hexes, 1);
    append(page, "%-9s %-10s %5d %5d %6d.%d\n", name, tile, count.hexes, count.pips, tenths / TENTHS,
           tenths % TENTHS);
}

static void append_resources(report *page, const hw_board *board)
{
    append(page, "\nresource  tile       hexes  pips  per hex\n");
    for (resource kind = RESOURCE_WOOD; kind < RESOURCE_COUNT; kind++) {
        append_yield(page, resource_name(kind), hw_tile_name(resource_tile(kind)),
                     board_count_yield(board, kind));
    }
    const yield_count gold = board_count_gold(board);
    if (gold.hexes > 0) {
        append_yield(page, "any", "gold", gold);
    }
}

static void append_corner(report *page, const hw_board *board, const board_corner *corner)
{
    append(page, "%2d pips:", board_corner_pips(board, corner));
    const char *separator = "";
    for (int index = 0; index < CELLS_AT_CORNER; index++) {
        const uint32_t cell = corner->cell[index];
        if (pips_of(board->number[cell]) > 0) {
            const hw_offset at = flat_offset(&board->grid, cell);
            append(page, "%s %s %d (%d,%d)", separator,
                   board_is_gold(board, cell) ? "gold" : resource_name(board_yield(board, cell)),
                   board->number[cell], at.row, at.col);
            separator = ",";
        }
    }
    append(page, "\n");
}

static void append_best_corners(report *page, const hw_board *board)
{
    append(page, "\nbest corners, with each hex's number and (row,col)\n");
    int listed = 0;
    for (int pips = CELLS_AT_CORNER * RED_PIPS; pips > 0; pips--) {
        for (size_t index = 0; index < board->corner_count && listed < BEST_CORNERS; index++) {
            if (board_corner_pips(board, &board->corners[index]) == pips) {
                append_corner(page, board, &board->corners[index]);
                listed++;
            }
        }
    }
}

hw_status hw_board_report(const hw_board *board, char **out, hw_error *error)
{
    report page = {.text = array_new(REPORT_BYTES, 1)};
    *out = page.text;
    if (page.text == NULL) {
        return FAIL_MEMORY(error, "the report");
    }
    append(&page, "%s board, seed %" PRId64 "\n", board_name(board), board->options.seed);
    if (board->is_from_world) {
        append(&page, "%d hexes of land; its (0,0) is the world's (%d,%d)\n", board->land_count,
               board->world_origin.row, board->world_origin.col);
    }
    append_resources(&page, board);
    append_best_corners(&page, board);
    return HW_OK;
}
