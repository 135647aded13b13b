/* `hexworld regenerate`: makes a saved world again in place, and keeps the user's work. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "in_place.h"

/* The listing is printed first, so that a failure to print changes nothing. */
static hw_status make_again(job *work, bool may_forget_tiles, hw_error *error)
{
    hw_world *world = NULL;
    char *listing = NULL;
    const hw_status status = hw_world_regenerate(work->engine, work->world, work->config, may_forget_tiles,
                                                 &world, &listing, error);
    if (status == HW_ERROR_NOT_FOUND) {
        const hw_error cause = *error;
        return report_fail(error, HW_ERROR_INPUT,
                           "%.400s: %.400s; --forget-tiles goes on without them, and keeps all else",
                           work->operand, cause.message);
    }
    CHECK(status);
    hw_world_free(work->world);
    work->world = world;
    report_clear_progress();
    (void)fputs(listing, stdout);
    free(listing);
    return report_flush_results(error);
}

static hw_status regenerate_world(job *work, int *lock, char **arguments, hw_error *error)
{
    bool may_forget_tiles = false;
    const option options[] = {OPTION_SWITCH("forget-tiles", &may_forget_tiles,
                                            "Go on if a map.json's painted tiles cannot be found"),
                              {0}};
    const syntax form = {
        .usage = "regenerate WORLD [--<parameter> VALUE...]",
        .about = "Makes a saved map.json or .hexw again, in place, with those settings changed and its\n"
                 "sketch or heights as they are now. It keeps your tiles, places, names, notes, fields and\n"
                 "fog, and the generated places whose ground is still fit. It lists what no longer fits,\n"
                 "and keeps a backup.",
        .operand = "WORLD",
        .options = options,
        .uses = USES_SETTINGS | USES_ENGINE | USES_TIMINGS};
    CHECK(job_parse(work, &form, arguments, error));

    *lock = in_place_lock(work->operand);
    CHECK(job_start_engine(work, error));
    CHECK(hw_world_load(work->engine, work->operand, &work->world, error));
    CHECK(in_place_check(work, error));
    CHECK(in_place_take_settings(work, error));
    CHECK(make_again(work, may_forget_tiles, error));
    CHECK(hw_world_save_with_backup(work->engine, work->world, work->operand, hw_world_format(work->world),
                                    error));
    report_note("saved %s", work->operand);
    job_report_timings(work);
    return HW_OK;
}

hw_status command_regenerate(job *work, char **arguments, hw_error *error)
{
    int lock = -1;
    const hw_status status = regenerate_world(work, &lock, arguments, error);
    in_place_unlock(lock);
    return status;
}
