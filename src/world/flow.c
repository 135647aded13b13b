/* Sums rain down the ways that drainage found. A cell passes its water on once all of its inflows have. */
#include "base/numbers.h"
#include "world/stages.h"

enum {
    ONE_INFLOW = 1 << DRAIN_INFLOW_SHIFT,
    PASSED_ON = 0xf0
};

typedef struct gathering {
    grid g;
    const region_set *landmasses;
    const uint8_t *rain;
    uint8_t *drain;
    uint32_t *flow;
} gathering;

/* Little runs off dry land. It is at most 15, so that the sum over the largest world fits 32 bits. */
static uint32_t runoff(uint8_t rain)
{
    return (uint32_t)max_int(rain * rain >> 12, 1);
}

static void run_downhill(const gathering *s, uint32_t cell)
{
    while (s->drain[cell] < ONE_INFLOW) {
        const int way = s->drain[cell] & DRAIN_WAY_MASK;
        s->drain[cell] |= PASSED_ON;
        if (way == DRAIN_OFF_MAP) {
            return;
        }

        const uint32_t below = grid_step(&s->g, cell, way);
        if ((s->drain[below] & DRAIN_WAY_MASK) == DRAIN_NOWHERE) {
            return;
        }
        s->flow[below] += s->flow[cell];
        s->drain[below] = (uint8_t)(s->drain[below] - ONE_INFLOW);
        cell = below;
    }
}

static hw_status gather_landmass(void *context, task work)
{
    const gathering s = *(const gathering *)context;
    const region *landmass = &s.landmasses->list[work.index];
    FOR_EACH_CELL (cell, landmass) {
        s.flow[cell] = runoff(s.rain[cell]);
    }
    FOR_EACH_CELL (cell, landmass) {
        run_downhill(&s, cell);
    }
    return HW_OK;
}

hw_status drainage_gather(runtime *rt, const grid *g, const region_set *landmasses, const uint8_t *rain,
                          uint8_t *drain, uint32_t *flow, hw_error *error)
{
    gathering s = {.g = *g, .landmasses = landmasses, .rain = rain, .drain = drain, .flow = flow};
    return runtime_parallel(rt, landmasses->count, gather_landmass, &s, error);
}
