/* `hexworld board`: deals or loads a Catan-style board, writes it and reports on it. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "commands.h"
#include "common/shared_options.h"
#include "outputs.h"

typedef struct board_request {
    hw_board_options rules;
    hw_board_write_options picture;
    int layout; /* -1 if none was given. */
    const char *seed, *from, *load;
} board_request;

/* A board's seed is written as a world's is, `random` included. */
static hw_status parse_seed(hw_config *config, const char *typed, int64_t *seed, hw_error *error)
{
    if (typed != NULL) {
        CHECK(report_place(hw_config_set(config, "seed", typed, error), "--seed", error));
    }
    char text[HW_VALUE_SIZE];
    CHECK(hw_config_get(config, "seed", text, error));
    (void)option_scan_numbers(text, "", 1, seed);
    return HW_OK;
}

static hw_status refuse(const char *reason, hw_error *error)
{
    return report_fail(error, HW_ERROR_ARGUMENT, "%s", reason);
}

static hw_status check_request(const job *work, const board_request *asked, hw_error *error)
{
    const hw_board_options *rules = &asked->rules;
    const uint32_t printed = HW_OUTPUT_PDF | HW_OUTPUT_SVG;
    const bool shapes_deal = asked->seed != NULL || rules->max_corner_pips != 0 ||
                             rules->separate_resources || rules->even_pips || rules->centre_desert ||
                             rules->fair_harbors;
    if ((asked->layout >= 0) + (asked->from != NULL) + (asked->load != NULL) > 1) {
        return refuse("--layout, --from and --load each choose the board; give one of them", error);
    }
    if (asked->load != NULL && shapes_deal) {
        return refuse("--load prints a board as it is, so it takes no --seed and no option of the deal",
                      error);
    }
    if (work->crop.rows != 0 && asked->from == NULL) {
        return refuse("--crop has no world to crop; add --from WORLD", error);
    }
    if ((work->output.outputs & ~(printed | HW_OUTPUT_MAP | HW_OUTPUT_JSON)) != 0) {
        return refuse("--outputs: a board has map, json, pdf and svg", error);
    }
    if (asked->picture.paper != HW_PAPER_A4 && (work->output.outputs & printed) == 0) {
        return refuse("--paper changes none of these outputs; add pdf or svg to --outputs", error);
    }
    return HW_OK;
}

static hw_status make_board(job *work, board_request *asked, hw_board **out, hw_error *error)
{
    if (asked->load != NULL) {
        return hw_board_load(work->engine, asked->load, out, error);
    }
    CHECK(parse_seed(work->config, asked->seed, &asked->rules.seed, error));
    if (asked->from != NULL) {
        CHECK(job_load_world(work, work->crop, error));
        const hw_status status = hw_board_from_world(work->world, work->crop, &asked->rules, out, error);
        return report_place(status, asked->from, error);
    }
    asked->rules.layout = asked->layout >= 0 ? (hw_board_layout)asked->layout : HW_BOARD_CLASSIC;
    const hw_status status = hw_board_deal(&asked->rules, out, error);
    return asked->rules.max_corner_pips != 0 ? report_place(status, "--max-corner-pips", error) : status;
}

static hw_status write_and_report(job *work, const hw_board *board, hw_board_write_options *picture,
                                  hw_error *error)
{
    if (work->operand != NULL) {
        outputs_spare_source(work);
    }
    picture->folder = work->output.folder;
    picture->compression = work->output.compression;
    picture->outputs = work->output.outputs;
    char files[HW_MESSAGE_SIZE] = "no files";
    if (picture->outputs != 0) {
        CHECK(hw_board_write(work->engine, board, work->art, picture, error));
        outputs_name_files(&work->output, files, sizeof files);
    }

    if (!work->quiet) {
        char *report = NULL;
        CHECK(hw_board_report(board, &report, error));
        report_clear_progress();
        printf("%s", report);
        free(report);
    }
    CHECK(report_flush_results(error));
    report_note("wrote %s in %s", files, picture->folder != NULL ? picture->folder : "the current folder");
    job_report_timings(work);
    return HW_OK;
}

static hw_status parse_request(job *work, board_request *asked, char **arguments, hw_error *error)
{
    hw_board_options *rules = &asked->rules;
    hw_board_write_options *picture = &asked->picture;
    /* clang-format off */
    const option options[] = {
        OPTION("layout", "classic|extended|seafarers", option_read_choice, &asked->layout, "One island of 19 hexes, one of 30, or several"),
        OPTION("from", "FILE", option_read_text, &asked->from, "Take the coast and the terrain of a saved world"),
        OPTION("crop", "R,C,ROWS,COLS", shared_options_read_crop, work, "Take only this block of that world"),
        OPTION("load", "FILE", option_read_text, &asked->load, "Print a saved or edited board again"),
        OPTION("seed", "N", option_read_text, &asked->seed, "Any whole number, or random; the default is 5"),
        OPTION_SWITCH("separate-resources", &rules->separate_resources, "Keep equal resources apart"),
        OPTION_INT("max-corner-pips", "N", &rules->max_corner_pips, 1, INT_MAX, "Cap the pips around any corner"),
        OPTION_SWITCH("even-pips", &rules->even_pips, "Give each resource its share of the pips"),
        OPTION_SWITCH("centre-desert", &rules->centre_desert, "Put the desert in the middle"),
        OPTION_SWITCH("fair-harbours", &rules->fair_harbors, "Keep each 2:1 harbour off its resource's 6 and 8"),
        OPTION("outputs", "LIST", shared_options_read_outputs, work, "Of map, json, pdf and svg; the default is map,json"),
        OPTION_INT("scale", "N", &picture->scale, 1, INT_MAX, "Make a hex of map.png N tiles wide; the default suits printing"),
        OPTION_INT("hex-mm", "N", &picture->hex_mm, 1, HW_MAX_HEX_MM, "Print each hex N mm wide; the default fits one page"),
        OPTION("paper", "a4|letter|a3", option_read_choice, &picture->paper, "Of pdf and svg"),
        {0},
    };
    /* clang-format on */
    const syntax form = {
        .usage = "board [OPTIONS]",
        .about = "Deals a Catan-style board, writes map.png to print and map.json, and lists the\n"
                 "pips of each resource and the best corners. No 6 or 8 ever touches a 6 or 8,\n"
                 "and no number touches itself.",
        .options = options,
        .uses = USES_TILES | USES_ENGINE | USES_TIMINGS | USES_FOLDER};
    CHECK(job_parse(work, &form, arguments, error));
    work->operand = asked->load != NULL ? asked->load : asked->from;
    if (!work->outputs_given) {
        work->output.outputs = HW_OUTPUT_MAP | HW_OUTPUT_JSON;
    }
    return check_request(work, asked, error);
}

hw_status command_board(job *work, char **arguments, hw_error *error)
{
    board_request asked = {.layout = -1};
    CHECK(parse_request(work, &asked, arguments, error));
    CHECK(job_load_art(work, error));
    CHECK(job_check_folder(work, error));
    CHECK(job_start_cpu_work(work, error));

    hw_board *board = NULL;
    CHECK(make_board(work, &asked, &board, error));
    const hw_status status = write_and_report(work, board, &asked.picture, error);
    hw_board_free(board);
    return status;
}
