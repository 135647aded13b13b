/* Lists the arrays of a plan that a sparse file keeps, and makes a source again from them. */
#include "base/error.h"
#include "base/memory.h"
#include "generate/refine/refiner.h"
#include "generate/source.h"

source_array source_arrays(const cell_source *source, size_t index)
{
    refiner *r = (refiner *)source;
    const node_planes *planes = &r->plan.planes;
    const size_t nodes = grid_cell_count(&r->plan.nodes);
    const source_array arrays[] = {{"PLAN", sizeof *r->facts, false, r->facts, FACT_COUNT},
                                   {"PLHT", sizeof *planes->height, false, planes->height, nodes},
                                   {"PLLD", sizeof *planes->land, false, planes->land, nodes},
                                   {"PLCL", sizeof *planes->climate, false, planes->climate, nodes},
                                   {"PLWY", sizeof *planes->way, false, planes->way, nodes},
                                   {"PLSZ", sizeof *planes->size, false, planes->size, nodes}};
    return index < COUNT_OF(arrays) ? arrays[index] : (source_array){0};
}

/* A way that leads out of the plan, or a loop, only makes an odd world. */
static bool has_possible_nodes(const plan *p)
{
    const int most_lift = (int)p->config.height_px;
    int impossible = 0;
    for (size_t node = 0; node < grid_cell_count(&p->nodes); node++) {
        impossible |= ((p->planes.way[node] & WAY_DIRECTION) > HW_DIRECTION_COUNT) |
                      ((p->planes.land[node] & NODE_LIFT) > most_lift);
    }
    return !impossible;
}

static hw_status restore(const hw_config *config, source_reader *read, void *user, refiner *r,
                         hw_error *error)
{
    TRY(read(user, source_arrays(&r->base, 0), error));
    hw_config stepped = *config;
    stepped.plan_step = INT64_C(1) << (r->facts[FACT_LEVELS] <= MOST_LEVELS ? r->facts[FACT_LEVELS] : 0);
    const int levels = plan_levels_for(&stepped);
    if (r->facts[FACT_LEVELS] != (uint64_t)levels || r->facts[FACT_ROBBER_ROW] >= (uint64_t)config->rows ||
        r->facts[FACT_ROBBER_COL] >= (uint64_t)config->cols) {
        return FAIL(error, HW_ERROR_INPUT, "its plan does not fit its map");
    }

    TRY(plan_allocate(config, levels, &r->plan, error));
    for (size_t index = 1; source_arrays(&r->base, index).tag[0] != '\0'; index++) {
        TRY(read(user, source_arrays(&r->base, index), error));
    }
    if (!has_possible_nodes(&r->plan)) {
        return FAIL(error, HW_ERROR_INPUT, "its plan has an impossible river or dy");
    }
    plan_finish(&r->plan);
    return HW_OK;
}

hw_status source_restore(const hw_config *config, source_reader *read, void *user, cell_source **out,
                         hw_error *error)
{
    *out = NULL;
    refiner *r = array_new(1, sizeof *r);
    return r != NULL ? refiner_finish(r, restore(config, read, user, r, error), out)
                     : FAIL_MEMORY(error, "the plan");
}
