/* `hexworld edit`: changes cells and places of a saved world in place. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "displaced.h"
#include "edit_fog.h"
#include "edit_listing.h"
#include "edit_places.h"
#include "in_place.h"

/* Freed by command_edit. */
typedef struct edit_run {
    const char **sets; /* The values of --set, which are read once the world's terrain types are known. */
    size_t set_count;
    bool is_undo;
    bool is_idle; /* All was as the options ask already. */
    int lock;     /* A descriptor of the world's file, or -1. */
    hw_tile_edit *edits;
    edit_listing listing;
    place_orders orders;
    FILE *place_lines; /* Writes `place_text`, which is printed only if all goes well. */
    char *place_text;
    size_t place_text_size;
} edit_run;

static hw_status read_set(const option *self, const char *value, hw_error *error)
{
    if (!option_looks_like_cell(value, '=')) {
        return option_refuse("a row, a column and a tile, as in 12,30=forest, or a label, as in 3113=forest",
                             value, error);
    }
    edit_run *run = self->target;
    const char **sets = reallocarray((void *)run->sets, run->set_count + 1, sizeof *sets);
    if (sets == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the edits");
    }
    sets[run->set_count++] = value;
    run->sets = sets;
    return HW_OK;
}

/* Sets `*changes` unless every cell has its tile already. */
static hw_status name_edits(const hw_world *world, edit_run *run, bool *changes, hw_error *error)
{
    run->edits = calloc(run->set_count + 1, sizeof *run->edits);
    if (run->edits == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the edits");
    }
    for (size_t index = 0; index < run->set_count; index++) {
        hw_tile_edit *edit = &run->edits[index];
        int32_t code = HW_TILE_NONE;
        CHECK(option_find_cell(world, run->sets[index], '=', &edit->at, error));
        CHECK(hw_world_find_terrain(world, strchr(run->sets[index], '=') + 1, &code, error));
        edit->tile = (hw_tile)code;
        *changes |= code == HW_TILE_NONE || hw_world_terrain_at(world, edit->at) != code;
    }
    return HW_OK;
}

/* The tiles and then the places, as one step. */
static hw_status change(hw_world *world, edit_run *run, hw_error *error)
{
    run->place_lines = open_memstream(&run->place_text, &run->place_text_size);
    if (run->place_lines == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the edits");
    }
    const size_t steps = hw_world_step_count(world);
    CHECK(report_place(edit_tiles_under_places(world, run->edits, run->set_count, run->place_lines, error),
                       "--set", error));
    CHECK(place_orders_obey(&run->orders, world, run->place_lines, error));
    while (hw_world_step_count(world) > steps + 1) {
        hw_world_join_steps(world);
    }
    return fflush(run->place_lines) == 0 ? HW_OK
                                         : report_fail(error, HW_ERROR_MEMORY, "out of memory for the edits");
}

/* Leaves the world as it is to be saved. */
static hw_status change_and_list(job *work, edit_run *run, hw_error *error)
{
    hw_world *world = work->world;
    const size_t steps = hw_world_step_count(world);
    if (!run->is_undo) {
        CHECK(change(world, run, error));
        run->is_idle = hw_world_step_count(world) == steps;
        if (run->is_idle) {
            return HW_OK;
        }
    } else if (hw_world_step_count(world) == 0) {
        return report_fail(error, HW_ERROR_INPUT, "%.500s: there is nothing to undo%s", work->operand,
                           hw_world_format(world) == HW_FORMAT_JSON ? "; only a .hexw keeps its edits" : "");
    }

    edit_listing *listing = &run->listing;
    CHECK(edit_listing_start(listing, world, error));
    edit_listing_look(listing, world, run->is_undo ? EDIT_BEFORE : EDIT_AFTER);
    const bool is_undone = hw_world_undo(world);
    edit_listing_look(listing, world, run->is_undo ? EDIT_AFTER : EDIT_BEFORE);
    if (!is_undone || (!run->is_undo && !hw_world_redo(world))) {
        return report_fail(error, HW_ERROR_INPUT, "%.500s: its last edit cannot be undone", work->operand);
    }
    return HW_OK;
}

/* The listing comes first, so that a failure to print it leaves the file as it was. */
static hw_status report_and_save(job *work, const edit_run *run, hw_error *error)
{
    report_clear_progress();
    const size_t listed = work->quiet ? 0 : edit_listing_print(&run->listing, work->world);
    printf("%s", work->quiet || run->place_text == NULL ? "" : run->place_text);
    CHECK(report_flush_results(error));
    hw_error problem;
    if (hw_world_save(work->engine, work->world, work->operand, hw_world_format(work->world), &problem) !=
        HW_OK) {
        return report_fail(error, problem.status, "nothing was changed: %.900s", problem.message);
    }
    report_clear_progress();
    if (listed == 0 && run->set_count == 0) {
        report_note("saved %s", work->operand);
    } else {
        report_note("changed %zu cell%s and saved %s", listed, listed == 1 ? "" : "s", work->operand);
    }
    return HW_OK;
}

static hw_status edit_world(job *work, edit_run *run, char **arguments, hw_error *error)
{
    const option options[] = {
        {"set", "R,C=TILE ...", "Give the cell at row R and column C this tile", read_set, run,
         .takes_pairs = true},
        PLACE_OPTIONS(&run->orders),
        FOG_OPTIONS(&run->orders),
        OPTION_SWITCH("undo", &run->is_undo, "Take back the last edit of a .hexw instead"),
        {0},
    };
    const syntax form = {
        .usage = "edit WORLD --set R,C=TILE ...",
        .about = "Changes cells of a saved map.json or .hexw in place, all or none, and lists the\n"
                 "cells that changed. Water levels, rivers, dice numbers and places follow.\n"
                 "A PLACE is a name or R,C, with its type first if need be: site:12,30 or road:12,30.\n"
                 "A hex's label, such as 3113, may stand for any R,C.",
        .operand = "WORLD",
        .options = options,
        .uses = USES_ENGINE | USES_TIMINGS};
    CHECK(job_parse(work, &form, arguments, error));
    if (run->is_undo && run->set_count + run->orders.count > 0) {
        return report_fail(error, HW_ERROR_ARGUMENT,
                           "give either --set or --undo, not both; the same holds for changes of places");
    }
    if (!run->is_undo && run->set_count + run->orders.count == 0) {
        return report_fail(error, HW_ERROR_ARGUMENT, "--set is missing; usage: hexworld %s", form.usage);
    }

    run->lock = in_place_lock(work->operand);
    CHECK(job_start_cpu_work(work, error));
    CHECK(job_load_world(work, (hw_region){0}, error));
    bool changes = run->is_undo || run->orders.count > 0;
    if (!run->is_undo) {
        CHECK(report_place(name_edits(work->world, run, &changes, error), "--set", error));
    }
    if (!changes) {
        report_note("%s already has those tiles, and is left as it was", work->operand);
        return HW_OK;
    }
    CHECK(in_place_check(work, error));
    CHECK(change_and_list(work, run, error));
    if (run->is_idle) {
        report_note("%s is like that already, and is left as it was", work->operand);
        return HW_OK;
    }
    return report_and_save(work, run, error);
}

hw_status command_edit(job *work, char **arguments, hw_error *error)
{
    edit_run run = {.lock = -1};
    const hw_status status = edit_world(work, &run, arguments, error);
    if (status == HW_OK) {
        job_report_timings(work);
    }
    in_place_unlock(run.lock);
    if (run.place_lines != NULL) {
        (void)fclose(run.place_lines);
    }
    free(run.place_text);
    free(run.orders.list);
    free(run.edits);
    free((void *)run.sets);
    edit_listing_free(&run.listing);
    return status;
}
