/* Measures what the next pass needs to know of the last, so that a setting means the same for every seed. */
#include "base/numbers.h"
#include "generate/plan/generation.h"
#include "generate/tuning.h"

#define SHARE(percent) ((percent) * (SETTING_ONE / INT64_C(100)))

enum {
    /* A sea smaller than a continent's square over this is filled, and may become a lake. */
    SEAS_TO_A_CONTINENT = 70,
    LEAST_SEA_AREA = 6,
    MOST_FILLED_AREA = 400,
    MILD_LAND_WEIGHT = 8,
    USUAL_SEA_LEVEL = SETTING_ONE * 44 / 100,
    USUAL_SEA_SHARE = SETTING_ONE * 56 / 100
};

/* Heights are ranked, so a sea level floods the same share of every seed's world. */
int64_t sea_share_at(int64_t level)
{
    if (level <= USUAL_SEA_LEVEL) {
        return level * USUAL_SEA_SHARE / USUAL_SEA_LEVEL;
    }
    return SETTING_ONE -
           (SETTING_ONE - level) * (SETTING_ONE - USUAL_SEA_SHARE) / (SETTING_ONE - USUAL_SEA_LEVEL);
}

/* The Q8 gain that makes `from` into the Q15 `to`, kept low enough that the rules' products fit. */
static int gain_of(int from, int to)
{
    return min_int(to * GAIN_ONE / max_int(from, 1), INT16_MAX);
}

hw_status draw_coasts(generation *g, hw_error *error)
{
    tuning *t = &g->tuning;
    const grid *shape = &g->world->grid;
    survey_take(shape, g->base, sizeof *g->base, NULL, 0, &g->survey);
    t->sea_base = g->sea_share >= SETTING_ONE ? UINT16_MAX : survey_level(&g->survey, g->sea_share);
    const int high_land = survey_level(&g->survey, g->sea_share + (SETTING_ONE - g->sea_share) * 9 / 10);
    t->land_gain = gain_of(high_land - t->sea_base, ONE);
    t->sea_gain = gain_of(t->sea_base - survey_level(&g->survey, g->sea_share * 2 / 3), HALF * 3 / 4);

    const int64_t continent = tuning_continent_cells(&g->world->config);
    const int64_t sea_area = g->sea_share * shape->rows * shape->cols / SETTING_ONE;
    const int64_t least_sea_area = clamp_int64(continent * continent / SEAS_TO_A_CONTINENT, LEAST_SEA_AREA,
                                               clamp_int64(sea_area / 50, LEAST_SEA_AREA, MOST_FILLED_AREA));
    return coast_draw(g->engine->rt, g->world, g->base, t->sea_base, g->plan->levels,
                      (uint32_t)least_sea_area, error);
}

void rank_ranges(generation *g, int64_t foot_share, int64_t top_share)
{
    survey_take(&g->world->grid, g->ranges, sizeof *g->ranges, g->world->cells.tile, GROUND_LAND, &g->survey);
    g->tuning.range_foot = survey_level(&g->survey, foot_share);
    g->tuning.range_gain = gain_of(survey_level(&g->survey, top_share) - g->tuning.range_foot, ONE);
}

/* A share of the land, and the humidity that it is drier than at the usual rainfall; both in hundredths. */
typedef struct rain_knot {
    int share, humidity;
} rain_knot;

static const rain_knot planet_rain[] = {{0, 4}, {15, 21}, {30, 33}, {50, 52}, {85, 78}, {100, 100}};
static const rain_knot hemisphere_rain[] = {{0, 4},   {12, 24}, {19, 36},  {45, 48},
                                            {53, 58}, {94, 82}, {100, 100}};

/* Returns the sum of the counts. Land that is too cold or high to be desert or jungle counts for little. */
static int64_t count_rain(const generation *g, int64_t counts[UINT8_MAX + 1])
{
    const hw_world *world = g->world;
    const int cold = g->tuning.cold_temp / BYTE_TO_Q15;
    const int high = SEA_ELEVATION + g->tuning.hill_level * LAND_HEIGHTS / ONE;
    int64_t total = 0;
    for (size_t node = 0; node < grid_cell_count(&world->grid); node++) {
        if (world->cells.tile[node] == GROUND_LAND) {
            const bool is_mild =
                (world->cells.temperature[node] > cold) & (world->cells.elevation[node] < high);
            const int weight = is_mild ? MILD_LAND_WEIGHT : 1;
            counts[g->rain[node]] += weight;
            total += weight;
        }
    }
    return total;
}

static uint8_t rain_at_share(const rain_knot *knot, int64_t share)
{
    while (share > SHARE(knot[1].share)) {
        knot++;
    }
    const int64_t humidity = SHARE(knot->humidity) + (share - SHARE(knot->share)) *
                                                         (knot[1].humidity - knot->humidity) /
                                                         (knot[1].share - knot->share);
    return (uint8_t)(humidity * UINT8_MAX / SETTING_ONE);
}

void rank_rain(generation *g)
{
    int64_t counts[UINT8_MAX + 1] = {0};
    const int64_t total = count_rain(g, counts);
    if (total == 0) {
        return;
    }

    uint8_t ranked[UINT8_MAX + 1];
    int64_t drier = 0;
    for (int rain = 0; rain <= UINT8_MAX; drier += counts[rain++]) {
        ranked[rain] = rain_at_share(g->tuning.is_hemisphere ? hemisphere_rain : planet_rain,
                                     (2 * drier + counts[rain]) * SETTING_ONE / (2 * total));
    }
    uint8_t *rain = g->rain;
    for (const uint8_t *end = rain + grid_cell_count(&g->world->grid); rain < end; rain++) {
        *rain = ranked[*rain];
    }
}

int humidity_of_rain(const tuning *t, int rain)
{
    return (rain * BYTE_TO_Q15 - HALF) * t->rain_gain / GAIN_ONE + t->rainfall;
}
