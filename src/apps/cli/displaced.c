/* Notes the places before an edit, and looks for each of them after it. */
#include "displaced.h"

#include <stdlib.h>
#include <string.h>

#include "place_search.h"

typedef struct sighting {
    hw_offset cell;
    bool is_dry;
    char *label;
} sighting;

/* Of one type: the listed places, and then the lesser ones on the cells that the edit changes. */
typedef struct sightings {
    const hw_world *world;
    sighting *list;
    size_t count, capacity, listed;
} sightings;

static const char *label_of(const hw_place *place)
{
    return place->name[0] != '\0' ? place->name : place->kind;
}

/* Only a user's place can be left under water, and a cell of a sparse world is dear to read. */
static bool is_dry(const hw_world *world, const hw_place *place)
{
    return place->is_users && hw_tile_is_land(hw_world_cell(world, place->cell).tile);
}

static hw_status note(void *context, size_t index, const hw_place *place, hw_error *error)
{
    (void)index;
    sightings *seen = context;
    if (seen->count == seen->capacity) {
        sighting *list = reallocarray(seen->list, 2 * seen->capacity + 1, sizeof *list);
        seen->capacity = list != NULL ? 2 * seen->capacity + 1 : seen->capacity;
        seen->list = list != NULL ? list : seen->list;
    }
    char *label = seen->count < seen->capacity ? strdup(label_of(place)) : NULL;
    if (label == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the edits");
    }
    seen->list[seen->count++] = (sighting){place->cell, is_dry(seen->world, place), label};
    return HW_OK;
}

static int compare_cells(const void *left, const void *right)
{
    const hw_offset *a = left;
    const hw_offset *b = right;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

static hw_status note_lesser(const hw_offset *cells, size_t count, sightings *seen, hw_error *error)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && cells[end].row == cells[first].row &&
               (end == first || cells[end].col <= cells[end - 1].col + 1)) {
            end++;
        }
        const hw_region run = {cells[first].row, cells[first].col, 1,
                               cells[end - 1].col - cells[first].col + 1};
        for (hw_place_type type = 0; type < HW_PLACE_START; type++) {
            CHECK(visit_lesser_places(seen->world, type, run, note, &seen[type], error));
        }
    }
    return HW_OK;
}

/* An edit changes more cells than it names, so it is taken back to see what stood on them. */
static hw_status look_back(hw_world *world, sightings *seen, hw_error *error)
{
    const size_t count = hw_world_last_changes(world, NULL, 0);
    hw_offset *cells = calloc(count + 1, sizeof *cells);
    if (cells != NULL) {
        qsort(cells, hw_world_last_changes(world, cells, count), sizeof *cells, compare_cells);
    }
    const bool is_undone = cells != NULL && hw_world_undo(world);
    const hw_status status = is_undone ? note_lesser(cells, count, seen, error) : HW_OK;
    free(cells);
    return is_undone && hw_world_redo(world)
               ? status
               : report_fail(error, HW_ERROR_MEMORY, "out of memory for the edits");
}

/* Whether `place` can be `old` after the edit. A resource never moves. */
static bool is_same(const sighting *old, const hw_place *place)
{
    return strcmp(label_of(place), old->label) == 0 &&
           (place->type != HW_PLACE_RESOURCE || compare_cells(&place->cell, &old->cell) == 0);
}

/* `place` is NULL if it has gone. */
static void list_fate(const hw_world *world, const sighting *old, const hw_place *place, FILE *listing)
{
    if (place == NULL) {
        (void)fprintf(listing, "removed %s at %d,%d\n", old->label, old->cell.row, old->cell.col);
    } else if (compare_cells(&place->cell, &old->cell) != 0) {
        (void)fprintf(listing, "moved %s from %d,%d to %d,%d\n", old->label, old->cell.row, old->cell.col,
                      place->cell.row, place->cell.col);
    } else if (old->is_dry && !is_dry(world, place)) {
        (void)fprintf(listing, "left %s under water at %d,%d\n", old->label, old->cell.row, old->cell.col);
    }
}

/* A lesser place is where it was, or else among those that the world lists from `first_new` on. */
static bool find_again(const hw_world *world, hw_place_type type, const sighting *old, size_t first_new,
                       hw_place *out)
{
    size_t index = 0;
    bool is_found = place_on_cell(world, type, old->cell, &index, out) && is_same(old, out);
    for (index = first_new; !is_found && hw_world_place(world, type, index, out); index++) {
        is_found = is_same(old, out);
    }
    return is_found;
}

/* An edit keeps the order of the listed places that it leaves, so each that was there is either next or gone.
 * Any after them were lesser ones, or else keep a user's words. */
static void list_changes(const sightings *seen, hw_place_type type, FILE *listing)
{
    const hw_world *world = seen->world;
    size_t next = 0;
    hw_place place;
    for (size_t index = 0; index < seen->count; index++) {
        const sighting *old = &seen->list[index];
        const bool is_listed = index < seen->listed;
        const bool is_left = is_listed ? hw_world_place(world, type, next, &place) && is_same(old, &place)
                                       : find_again(world, type, old, next, &place);
        list_fate(world, old, is_left ? &place : NULL, listing);
        next += is_listed && is_left;
    }
    for (; type == HW_PLACE_LANDMARK && hw_world_place(world, type, next, &place); next++) {
        if (place.is_users) {
            (void)fprintf(listing, "kept the name and note of a lost %s as a landmark at %d,%d\n", place.kind,
                          place.cell.row, place.cell.col);
        }
    }
}

static hw_status edit_and_list(hw_world *world, const hw_tile_edit *edits, size_t count, sightings *seen,
                               FILE *listing, hw_error *error)
{
    for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
        seen[type].world = world;
        for (hw_place place; hw_world_place(world, type, seen[type].listed, &place); seen[type].listed++) {
            CHECK(note(&seen[type], seen[type].listed, &place, error));
        }
    }
    const size_t steps = hw_world_step_count(world);
    CHECK(hw_world_edit(world, edits, count, error));
    if (hw_world_has_lesser_places(world) && hw_world_step_count(world) > steps) {
        CHECK(look_back(world, seen, error));
    }
    for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
        list_changes(&seen[type], type, listing);
    }
    return HW_OK;
}

hw_status edit_tiles_under_places(hw_world *world, const hw_tile_edit *edits, size_t count, FILE *listing,
                                  hw_error *error)
{
    sightings seen[HW_PLACE_REALM] = {{0}};
    const hw_status status = count > 0 ? edit_and_list(world, edits, count, seen, listing, error)
                                       : hw_world_edit(world, edits, count, error);
    for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
        for (size_t index = 0; index < seen[type].count; index++) {
            free(seen[type].list[index].label);
        }
        free(seen[type].list);
    }
    return status;
}
