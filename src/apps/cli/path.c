/* `hexworld path`: the cheapest route between two cells of a saved world. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands.h"
#include "common/interrupt.h"
#include "outputs.h"

enum {
    MOST_COSTS = HW_TILE_COUNT + HW_MAX_OWN_TERRAIN
};

/* Its name is looked up once the world's terrain types are known. */
typedef struct named_cost {
    char name[HW_VALUE_SIZE];
    double cost;
} named_cost;

typedef struct path_run {
    const char *from_text, *to_text;
    hw_offset from, to;
    named_cost costs[MOST_COSTS];
    size_t cost_count;
    bool has_road_cost;
    double road_cost;
    bool is_fast, draw;
    hw_search *search; /* Freed by command_path. */
} path_run;

static bool parse_cost(const char *text, double *cost)
{
    if (strcasecmp(text, "impassable") == 0 || strcasecmp(text, "inf") == 0) {
        *cost = HW_IMPASSABLE;
        return true;
    }
    char *end = NULL;
    *cost = strtod(text, &end);
    return end != text && *end == '\0' && *cost >= 0 && *cost <= HW_MAX_COST;
}

static hw_status read_cost(const option *self, const char *value, hw_error *error)
{
    const char *equals = strchr(value, '=');
    double cost = 0;
    if (equals == NULL || !parse_cost(equals + 1, &cost)) {
        return option_refuse("a tile and a cost from 0 to 1e9, as in forest=2.5 or swamp=impassable", value,
                             error);
    }
    char name[HW_VALUE_SIZE];
    (void)snprintf(name, sizeof name, "%.*s", (int)(equals - value), value);
    path_run *run = self->target;
    if (strcasecmp(name, "road") == 0) {
        run->has_road_cost = true;
        run->road_cost = cost;
        return HW_OK;
    }

    size_t index = 0;
    while (index < run->cost_count && strcasecmp(run->costs[index].name, name) != 0) {
        index++;
    }
    if (index == MOST_COSTS) {
        return report_fail(error, HW_ERROR_ARGUMENT, "there are more costs than a world has terrain types");
    }
    run->cost_count += index == run->cost_count;
    memcpy(run->costs[index].name, name, strlen(name) + 1);
    run->costs[index].cost = cost;
    return HW_OK;
}

static bool has_drawing_options(const job *work)
{
    const hw_draw_options *draw = &work->output.draw;
    return work->output.folder != NULL || work->tiles != NULL || draw->region.rows != 0 || draw->scale != 0 ||
           draw->numbers || draw->coords;
}

static hw_status parse_path(job *work, path_run *run, char **arguments, hw_error *error)
{
    const option options[] = {
        OPTION("from", "R,C", option_read_cell, &run->from_text,
               "The first cell: its row and column, or its label"),
        OPTION("to", "R,C", option_read_cell, &run->to_text, "The last cell, likewise"),
        {"cost", "TILE=N ...", "The cost of entering a tile: a number, or `impassable`", read_cost, run,
         .takes_pairs = true},
        OPTION_SWITCH("fast", &run->is_fast,
                      "Search coarser levels first: as a rule within 10% of the cheapest"),
        OPTION_SWITCH("draw", &run->draw, "Also write map.png with the route on it"),
        {0},
    };
    const syntax form = {
        .usage = "path WORLD --from R,C --to R,C [OPTIONS]",
        .about = "Prints the cheapest route as JSON, and exits 1 if there is none. A route costs what\n"
                 "the cells that it enters do. The three water tiles are impassable unless given a cost.\n"
                 "A step along a road costs at most 0.5, or what --cost road=N says.\n"
                 "The answer has labels if an end was given as one, and with a hex_size its distance\nand "
                 "days on foot.",
        .operand = "WORLD",
        .options = options,
        .uses = USES_LAYOUT | USES_TILES | USES_ENGINE | USES_FOLDER | USES_DRAWING | USES_TIMINGS};
    CHECK(job_parse(work, &form, arguments, error));
    if (run->from_text == NULL || run->to_text == NULL) {
        return report_fail(error, HW_ERROR_ARGUMENT, "%s is missing; usage: hexworld %s",
                           run->from_text == NULL ? "--from" : "--to", form.usage);
    }
    if (!run->draw && has_drawing_options(work)) {
        return report_fail(error, HW_ERROR_ARGUMENT,
                           "--out, --tiles, --region, --scale, --numbers and --coords are for a picture; add "
                           "--draw");
    }
    return HW_OK;
}

static hw_status load_world(job *work, path_run *run, hw_error *error)
{
    if (run->draw) {
        CHECK(job_load_art(work, error));
        CHECK(job_check_folder(work, error));
    }
    CHECK(run->draw ? job_start_engine(work, error) : job_start_cpu_work(work, error));
    CHECK(job_load_world(work, (hw_region){0}, error));
    CHECK(report_place(option_find_cell(work->world, run->from_text, '\0', &run->from, error), "--from",
                       error));
    CHECK(report_place(option_find_cell(work->world, run->to_text, '\0', &run->to, error), "--to", error));
    CHECK(job_place_region(work, &work->output.draw.region, error));

    for (const named_cost *given = run->costs; given < run->costs + run->cost_count; given++) {
        int32_t code = 0;
        CHECK(report_place(hw_world_find_terrain(work->world, given->name, &code, error), "--cost", error));
        CHECK(report_place(hw_world_set_tile_cost(work->world, (hw_tile)code, given->cost, error), "--cost",
                           error));
    }
    CHECK(run->has_road_cost ? hw_world_set_road_cost(work->world, run->road_cost, error) : HW_OK);
    const hw_world_info world = hw_world_describe(work->world);
    return outputs_check_region(work, world.rows, world.cols, error);
}

static bool is_interrupted(void *user)
{
    (void)user;
    return interrupt_was_caught();
}

static hw_status find_route(const job *work, path_run *run, hw_path *route, hw_error *error)
{
    CHECK(hw_search_create(&(hw_search_options){.is_cancelled = is_interrupted}, &run->search, error));
    const hw_status status = (run->is_fast ? hw_world_route_fast : hw_world_route)(
        run->search, work->world, run->from, run->to, route, error);
    if (status == HW_ERROR_NOT_FOUND) {
        const hw_error cause = *error;
        return report_fail(error, status,
                           "%.500s; --cost TILE=N lets a route cross a tile, such as shallow_water",
                           cause.message);
    }
    const bool starts_inside = hw_world_cell(work->world, run->from).tile != HW_TILE_NONE;
    return status == HW_ERROR_ARGUMENT ? report_place(status, starts_inside ? "--to" : "--from", error)
                                       : status;
}

static void print_distance(const hw_config *config, const hw_path *route)
{
    const hw_distance size = hw_config_hex_size(config);
    const double steps = (double)route->length - 1;
    if (size.amount > 0) {
        printf(", \"distance\": %.15g, \"unit\": \"%s\", \"days\": %.4g", steps * size.amount, size.unit,
               hw_config_travel_days(config, steps, route->cost));
    }
}

/* `layers` is there only if the route leaves the ground, by stairs that a game saved in the world. */
static void print_route(const hw_world *world, const hw_path *route, bool with_labels)
{
    bool has_layers = false;
    printf("{\"cost\": %.15g, \"cells\": [", route->cost);
    for (size_t step = 0; step < route->length; step++) {
        printf("%s[%d,%d]", step > 0 ? "," : "", route->cells[step].row, route->cells[step].col);
        has_layers = has_layers || route->nodes[step].z != 0;
    }
    for (size_t step = 0; has_layers && step < route->length; step++) {
        printf("%s%d", step > 0 ? "," : "], \"layers\": [", route->nodes[step].z);
    }
    for (size_t step = 0; with_labels && step < route->length; step++) {
        char label[HW_LABEL_SIZE];
        hw_world_label(world, route->cells[step], label);
        printf("%s\"%s\"", step > 0 ? "," : "], \"labels\": [", label);
    }
    printf("]");
    print_distance(hw_world_config(world), route);
    printf("}\n");
}

/* Shapes that a game added to the world may lead the route off the picture for a while. */
static hw_status draw_route(job *work, const hw_path *route, hw_error *error)
{
    hw_offset *cells = calloc(route->length, sizeof *cells);
    if (cells == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the route");
    }
    hw_output_options picture = work->output;
    picture.outputs = HW_OUTPUT_MAP;
    picture.draw.route = cells;
    for (size_t step = 0; step < route->length; step++) {
        if (hw_world_cell(work->world, route->cells[step]).tile != HW_TILE_NONE) {
            cells[picture.draw.route_length++] = route->cells[step];
        }
    }

    const hw_status status = outputs_write(work, &picture, false, error);
    free(cells);
    CHECK(status);
    job_report_engine(work);
    return HW_OK;
}

static hw_status answer(job *work, path_run *run, char **arguments, hw_error *error)
{
    hw_path route;
    CHECK(parse_path(work, run, arguments, error));
    CHECK(load_world(work, run, error));
    CHECK(find_route(work, run, &route, error));

    if (run->draw) {
        CHECK(draw_route(work, &route, error));
    } else {
        job_report_timings(work);
    }
    report_clear_progress();
    print_route(work->world, &route,
                strchr(run->from_text, ',') == NULL || strchr(run->to_text, ',') == NULL);
    return report_flush_results(error);
}

hw_status command_path(job *work, char **arguments, hw_error *error)
{
    path_run run = {0};
    const hw_status status = answer(work, &run, arguments, error);
    hw_search_free(run.search);
    return status;
}
