/* `hexworld render`: outputs from a saved world. */
#include "commands.h"
#include "outputs.h"

/* The cells that must be read; all zeros for all. Only a whole file has the fields and edits that a crop
 * keeps, and the courses of the tracks that --hide leaves out. A zoom needs the cells around. */
static hw_region cells_needed(const job *work)
{
    const uint32_t with_fields = HW_OUTPUT_JSON | HW_OUTPUT_WORLD | HW_OUTPUT_NPY;
    if (work->zoom != 1 || work->output.planes != NULL || work->output.draw.hidden != 0 ||
        work->audience == FOR_PLAYERS || (work->output.outputs & with_fields)) {
        return (hw_region){0};
    }
    return work->crop.rows != 0 ? work->crop : work->digest ? (hw_region){0} : work->output.draw.region;
}

static hw_status load_and_crop(job *work, hw_error *error)
{
    CHECK(job_load_world(work, cells_needed(work), error));
    const hw_world_info world = hw_world_describe(work->world);
    CHECK(outputs_check_region(work, world.rows, world.cols, error));
    if (work->output.draw.region.rows == 0) {
        const bool has_plan = hw_world_format(work->world) == HW_FORMAT_SPARSE;
        CHECK(outputs_suit_size(work, world.rows, world.cols, has_plan, error));
    }
    CHECK(job_finish_world(work, error));
    return job_place_region(work, &work->output.draw.region, error);
}

hw_status command_render(job *work, char **arguments, hw_error *error)
{
    const syntax form = {.usage = "render WORLD [OPTIONS]",
                         .about =
                             "Writes outputs from a saved map.json or .hexw, which it never overwrites.\n"
                             "With --region the outputs default to map,topography.",
                         .operand = "WORLD",
                         .uses = USES_LAYOUT | USES_ALL_OUTPUTS};
    CHECK(job_parse(work, &form, arguments, error));
    const hw_region region = work->output.draw.region;
    if (region.rows != 0 && !work->outputs_given) {
        work->output.outputs = HW_OUTPUT_MAP | HW_OUTPUT_TOPOGRAPHY;
    }
    CHECK(job_load_art(work, error));
    CHECK(outputs_check(work, error));

    CHECK(job_start_engine(work, error));
    CHECK(load_and_crop(work, error));

    outputs_spare_source(work);
    CHECK(outputs_write(work, &work->output, false, error));
    job_report_engine(work);
    return HW_OK;
}
