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
    return coast_draw(g->engine->rt, g->world, g->base, t->sea_base, (uint32_t)least_sea_area, error);
}

void rank_ranges(generation *g, int64_t foot_share, int64_t top_share)
{
    survey_take(&g->world->grid, g->ranges, sizeof *g->ranges, g->world->cells.tile, GROUND_LAND, &g->survey);
    g->tuning.range_foot = survey_level(&g->survey, foot_share);
    g->tuning.range_gain = gain_of(survey_level(&g->survey, top_share) - g->tuning.range_foot, ONE);
}

void rank_rain(generation *g)
{
    survey_take(&g->world->grid, g->rain, sizeof *g->rain, g->world->cells.tile, GROUND_LAND, &g->survey);
    const int dry = survey_level(&g->survey, SHARE(15)) * BYTE_TO_Q15;
    const int wet = survey_level(&g->survey, SHARE(85)) * BYTE_TO_Q15;
    g->tuning.rain_middle = (dry + wet) / 2;
    g->tuning.rain_gain = gain_of(wet - dry, ONE * 48 / 100);
}

int humidity_of_rain(const tuning *t, int rain)
{
    return (rain * BYTE_TO_Q15 - t->rain_middle) * t->rain_gain / GAIN_ONE + t->rainfall;
}
