/* Checks cells and texts. */
#include "places/edit/checks.h"

#include <string.h>

#include "base/error.h"
#include "places/lattice.h"
#include "world/off_map.h"

cell_id check_cell(edit_step *step, hw_offset at, uint32_t tiles, const char *what)
{
    const grid *g = &step->world->grid;
    if (step->status == HW_OK && !grid_contains(g, at.row, at.col)) {
        (void)edit_check(step, fail_off_map(g, at, step->error));
    }
    const cell_id cell = grid_index(g, at.row, at.col);
    if (edit_reach(step, cell) && !tile_is_in(tiles, cell_tile(step->world, cell))) {
        (void)edit_check(step, FAIL(step->error, HW_ERROR_ARGUMENT, "%s cannot be at %d,%d, which is %s",
                                    what, at.row, at.col, hw_tile_name(cell_tile(step->world, cell))));
    }
    return step->status == HW_OK ? cell : NO_CELL;
}

static void check_text(edit_step *step, const char *text, const char *what, size_t most_bytes,
                       const char *controls)
{
    bool is_plain = true;
    for (const char *letter = text; letter != NULL && *letter != '\0'; letter++) {
        is_plain &= (unsigned char)*letter >= ' ' || strchr(controls, *letter) != NULL;
    }
    if (step->status == HW_OK && text != NULL && (!is_plain || strlen(text) > most_bytes)) {
        (void)edit_check(step, FAIL(step->error, HW_ERROR_ARGUMENT,
                                    "a %s can have at most %zu bytes, and no control characters", what,
                                    most_bytes));
    }
}

void check_texts(edit_step *step, const feature *given)
{
    check_text(step, given->name, "name", HW_MAX_NAME_BYTES, "");
    check_text(step, given->subtype, "kind", HW_MAX_NAME_BYTES, "");
    check_text(step, given->note, "note", HW_MAX_NOTE_BYTES, "\n\r\t");
}
