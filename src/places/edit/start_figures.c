/* Measures starts again within a step of edits. */
#include "places/edit/start_figures.h"

#include <math.h>
#include <stdlib.h>

#include "places/edit/points.h"
#include "places/territory.h"

static void put_figures(edit_step *step, size_t index, double nearby, double territory, int32_t gap)
{
    hw_place start;
    if (hw_world_place(step->world, HW_PLACE_START, index, &start) &&
        (llround(start.nearby) != llround(nearby) || llround(start.territory) != llround(territory) ||
         start.width != gap)) {
        start.nearby = nearby;
        start.territory = territory;
        start.width = gap;
        put_place(step, index, start);
    }
}

void starts_measure(edit_step *step)
{
    const hw_world *world = step->world;
    settlement s = {0};
    const bool is_measured = step->status == HW_OK &&
                             edit_check(step, settlement_begin(NULL, world, world_source(world),
                                                               &world->config, &s, step->error)) &&
                             edit_check_memory(step, settlement_keep(&s, HW_PLACE_START, true)) &&
                             edit_check(step, measure_starts(&s, step->error));
    const spot_list *starts = &s.spots[HW_PLACE_START];
    for (size_t index = 0; is_measured && index < starts->count; index++) {
        put_figures(step, index, starts->items[index].nearby, starts->items[index].territory, s.wanted_gap);
    }
    settlement_free(&s);
}

static bool read_yields(const hw_world *world, yield_table *yields)
{
    char *text = NULL;
    hw_error ignored;
    *yields = default_yields;
    const bool is_read = read_named_file(&world->config, PARAMETER_yields, &text, &ignored) == HW_OK &&
                         (text == NULL || yields_parse(text, yields, &ignored) == HW_OK);
    free(text);
    return is_read;
}

static bool is_near_a_change(const edit_step *step, hw_offset at)
{
    const grid *g = &step->world->grid;
    bool is_near = false;
    for (size_t index = 0; !is_near && index < step->changed.count; index++) {
        is_near = grid_steps(g, at, grid_offset(g, step->changed.keys[index])) <= NEARBY_RINGS;
    }
    return is_near;
}

static void measure_nearby(edit_step *step, const yield_table *yields)
{
    const hw_world *world = step->world;
    lattice window = {0};
    hw_place start;
    for (size_t index = 0; step->status == HW_OK && hw_world_place(world, HW_PLACE_START, index, &start);
         index++) {
        if (is_near_a_change(step, start.cell) &&
            edit_check(step, lattice_window(world, region_around(start.cell, NEARBY_RINGS), AS_EDITED,
                                            &window, step->error))) {
            put_figures(step, index, nearby_yield(&window, yields, lattice_node_at(&window, start.cell)),
                        start.territory, start.width);
        }
    }
    lattice_free(&window);
}

/* A world whose file of yields is lost can still have its tiles edited. */
void starts_follow_tiles(edit_step *step, bool has_moved)
{
    const hw_world *world = step->world;
    yield_table yields;
    if (step->status != HW_OK || hw_world_place_count(world, HW_PLACE_START) == 0 ||
        step->changed.count == 0 || !read_yields(world, &yields)) {
        return;
    }
    if (has_moved || lattice_step(world) == 1) {
        starts_measure(step);
    } else {
        measure_nearby(step, &yields);
    }
}
