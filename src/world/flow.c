/* Sums rain down the ways that drainage found. A cell passes its water on once all of its inflows have. */
#include "world/stages.h"

enum {
    ONE_INFLOW = 1 << DRAIN_INFLOW_SHIFT,
    PASSED_ON = 0xf0,
    SNOW_HOLDS_BACK = 4 /* One part in this many runs off frozen ground. */
};

typedef struct gathering {
    grid g;
    const region_set *landmasses;
    const uint8_t *rain, *runoff, *temperature;
    int frozen_below;
    uint8_t *drain;
    uint32_t *flow;
} gathering;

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
        s.flow[cell] = s.runoff[s.rain[cell]] / (s.temperature[cell] < s.frozen_below ? SNOW_HOLDS_BACK : 1U);
    }
    FOR_EACH_CELL (cell, landmass) {
        run_downhill(&s, cell);
    }
    return HW_OK;
}

hw_status drainage_gather(runtime *rt, const hw_world *world, const region_set *landmasses,
                          const uint8_t *rain, const uint8_t runoff[UINT8_MAX + 1], uint8_t *drain,
                          uint32_t *flow, hw_error *error)
{
    gathering s = {.g = world->grid,
                   .landmasses = landmasses,
                   .rain = rain,
                   .runoff = runoff,
                   .temperature = world->temperature,
                   .frozen_below = (int)(world->config.snow_temp * UINT8_MAX / SETTING_ONE),
                   .drain = drain,
                   .flow = flow};
    return runtime_parallel(rt, landmasses->count, gather_landmass, &s, error);
}
