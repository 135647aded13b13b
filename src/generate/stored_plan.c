/* Lists the arrays of a plan that a sparse file keeps, and makes a source again from them. */
#include "generate/stored_plan.h"

#include "base/error.h"
#include "generate/source.h"

/* The first array. */
typedef enum fact {
    FACT_LEVELS,
    FACT_HAS_ROBBER,
    FACT_FORCES_SAND,
    FACT_ROBBER_ROW,
    FACT_ROBBER_COL,
    FACT_DESERT_CELLS,
    FACT_COUNT
} fact;

static stored_array array_of_facts(uint64_t facts[FACT_COUNT])
{
    return (stored_array){"PLAN", sizeof *facts, facts, FACT_COUNT};
}

static hw_status move_nodes(const plan *p, array_mover *move, void *user, hw_error *error)
{
    const size_t count = grid_array_length(&p->base.nodes);
    TRY(move(user, (stored_array){"PLGR", sizeof(uint32_t), p->planes.ground, count}, error));
    TRY(move(user, (stored_array){"PLST", sizeof(uint32_t), p->planes.stream, count}, error));
    return move(user, (stored_array){"PLCM", sizeof(uint32_t), p->planes.climate, count}, error);
}

bool source_can_be_stored(const cell_source *source)
{
    const refiner *r = refiner_of(source);
    return r != NULL && r->how.last == 0 && !r->how.first->has_tiles;
}

hw_status source_store(const cell_source *source, array_mover *write, void *user, hw_error *error)
{
    if (!source_can_be_stored(source)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "this world has no plan of its own, so it cannot be saved sparse");
    }
    const refiner *r = refiner_of(source);
    uint64_t facts[FACT_COUNT] = {
        (uint64_t)r->how.levels,      source->has_robber,           r->forces_sand,
        (uint64_t)source->robber.row, (uint64_t)source->robber.col, source->robber_desert_cells};
    TRY(write(user, array_of_facts(facts), error));
    return move_nodes((const plan *)r->how.first, write, user, error);
}

/* A way that leads uphill, or a loop, only makes an odd world. */
static bool has_possible_nodes(const plan *p)
{
    const uint32_t most_lift = (uint32_t)p->config.height_px;
    int impossible = 0;
    for (size_t node = 0; node < grid_cell_count(&p->base.nodes); node++) {
        const uint32_t ground = p->planes.ground[node];
        const uint32_t stream = p->planes.stream[node];
        const uint32_t kind = ground & KIND_MASK;
        const bool is_above_sea = ground >> HEIGHT_SHIFT >= COAST_HEIGHT;
        impossible |= ((ground & WAY_MASK) > HW_DIRECTION_COUNT) |
                      ((ground & (SWING_MASK | BY_SECOND)) != 0) | (ground >> HEIGHT_SHIFT > SUMMIT_HEIGHT) |
                      (is_above_sea != (kind >= KIND_LAKE)) | ((stream & STREAM_GUARDS) != 0) |
                      (stream >> SUNK_SHIFT > UINT8_MAX) |
                      (kind != KIND_VOID && UINT8_MAX - (stream >> SUNK_SHIFT) > most_lift);
    }
    return !impossible;
}

hw_status source_restore(const hw_config *config, array_mover *read, void *user, cell_source **out,
                         hw_error *error)
{
    *out = NULL;
    uint64_t facts[FACT_COUNT];
    TRY(read(user, array_of_facts(facts), error));
    hw_config stepped = *config;
    stepped.plan_step = INT64_C(1) << (facts[FACT_LEVELS] <= MOST_LEVELS ? facts[FACT_LEVELS] : 0);
    const int levels = plan_levels_for(&stepped);
    if (facts[FACT_LEVELS] != (uint64_t)levels || facts[FACT_ROBBER_ROW] >= (uint64_t)config->rows ||
        facts[FACT_ROBBER_COL] >= (uint64_t)config->cols) {
        return FAIL(error, HW_ERROR_INPUT, "its plan does not fit its map");
    }

    plan *p = NULL;
    TRY(plan_create(config, levels, &p, error));
    hw_status status = move_nodes(p, read, user, error);
    if (status == HW_OK && !has_possible_nodes(p)) {
        status = FAIL(error, HW_ERROR_INPUT, "its plan has an impossible height, river or dy");
    }
    if (status != HW_OK) {
        plan_free(p);
        return status;
    }

    refiner *r = NULL;
    TRY(source_of_plan(p, &r, error));
    r->base.has_robber = facts[FACT_HAS_ROBBER] != 0;
    r->base.robber = (hw_offset){(int32_t)facts[FACT_ROBBER_ROW], (int32_t)facts[FACT_ROBBER_COL]};
    r->base.robber_desert_cells = facts[FACT_DESERT_CELLS];
    r->forces_sand = r->base.has_robber && facts[FACT_FORCES_SAND] != 0;
    *out = &r->base;
    return HW_OK;
}
