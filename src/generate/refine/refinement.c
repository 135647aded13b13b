/* Works out from the settings what each level adds, and how the last one's tiles are chosen. */
#include "generate/refine/refinement.h"

#include "base/hash.h"
#include "generate/tuning.h"

enum {
    /* Logarithms, as in the rules. Hillsides are about eight cells long, and so straight on the last levels.
     */
    HILLSIDE_CELLS = 90,
    HILLSIDE_LEVELS = 3,
    FIRST_FALL = HEIGHT_FRACTION * DOUBLING + 6,
    /* How much lower a level's hills are than those above: near the cells, and further up. */
    NEAR_DECAY = 7,
    FAR_DECAY = 9,
    /* The least for a plain's hillside, so that its elevations still tell which way is down. */
    PLAIN_FALL = (HEIGHT_FRACTION + 4) * DOUBLING + 8,

    SEA_RUGGED = 30,
    VALLEY_EASE = 6,
    VALLEY_DAMP = 14,
    USUAL_POND_CHANCE = 5000,
    MOST_OASIS_LEVEL = 3,
    USUAL_COAST_ROUGHNESS = 4,
    /* From afar, only a larger stream is a river. */
    FAR_RIVER_EXCESS = DOUBLING,

    /* A plan with fewer nodes has larger rises between them: a step of ruggedness for so much fewer. */
    USUAL_NODES = 1 << 18,
    NODES_PER_RUGGED = 14,
    KNOLL_GAIN = 2,
    PASS_DEPTH = ONE / 160,
    CARVED_PASS_DEPTH = ONE / 60,
    PEAK_GAIN = ONE * 4 / 100,
    FULL_PEAK_LEVELS = 5,
    FLOOR_FARMING = ONE / 110,
    FLOOR_DAMP = ONE / 330
};

/* By level. Humidity varies most at the size of a district. */
static const struct {
    int rugged_jitter, humid_jitter, crest_jitter, valley_depth, islet_chance;
} variety[MOST_LEVELS] = {{0, 0, 0, 0, 0},      {0, 0, 0, 22, 300},   {1, 5, 0, 44, 1200},
                          {1, 8, 7, 44, 2600},  {1, 13, 7, 44, 2600}, {1, 14, 7, 44, 2600},
                          {1, 13, 7, 44, 2600}, {1, 10, 7, 44, 2600}, {1, 7, 7, 44, 2600},
                          {1, 4, 7, 44, 2600}};

static int fall_on(const refinement *how, int level)
{
    const int far_levels = max_int(how->levels - max_int(level, HILLSIDE_LEVELS), 0);
    const int near_levels = how->levels - level - far_levels;
    /* Peaks of the chosen width stand out a little. */
    const int strength = log_of_count((uint64_t)(SETTING_ONE / 4 + how->config.peaks_strength * 3 / 2)) -
                         log_of_count(SETTING_ONE) + (how->config.peaks_scale >> (level + 1) == 1 ? 2 : 0);
    return FIRST_FALL - FAR_DECAY * far_levels - NEAR_DECAY * near_levels + strength;
}

static int pond_chance_on(const refinement *how, int level)
{
    const hw_config *config = &how->config;
    if (level == 0 || config->river_count != SETTING_AUTO || !rivers_may_feed_lakes(config)) {
        return 0;
    }
    const int64_t strength = config->lake_strength * (config->land_percent == SETTING_AUTO ? 2 : 1);
    return (int)(strength * USUAL_POND_CHANCE / SETTING_ONE / (level == 1 ? 4 : 1));
}

struct Window level_character(const refinement *how, int level)
{
    const int depth = how->zoom + how->levels - level;
    struct Window window = {.level = level,
                            .salt = (uint)hash_mix(hash_salt(how->config.seed, HASH_ZOOM) + (uint64_t)depth),
                            .fall = fall_on(how, level),
                            .hillside_flow = max_int(HILLSIDE_CELLS - 2 * DOUBLING * level, 0)};
    if (level == how->levels) {
        return window;
    }

    /* Given tiles have their climate already. */
    const bool has_weather = !how->first->has_tiles;
    window.sea_bumps = 1 << (4 * SEA_RUGGED + window.fall - window.hillside_flow / 4) / DOUBLING;
    window.least_rugged = (PLAIN_FALL - fall_on(how, 0)) / 4 - max_int(level - HILLSIDE_LEVELS, 0);
    window.rugged_jitter = variety[level].rugged_jitter;
    window.humid_jitter = has_weather ? variety[level].humid_jitter : 0;
    window.crest_jitter = has_weather ? variety[level].crest_jitter : 0;
    window.valley_ease = level > 1 ? VALLEY_EASE : 0;
    window.valley_damp = level > 1 && has_weather ? VALLEY_DAMP : 0;
    window.valley_depth = variety[level].valley_depth;
    window.islet_chance = how->tuning.coast_roughness > 0 ? variety[level].islet_chance : 0;
    window.pond_chance = pond_chance_on(how, level);
    window.has_oases = level <= MOST_OASIS_LEVEL;

    /* The levels below keep all but a node's width on each side of the distance between two shores. */
    const int gap_nodes = ceil_div(max_int((int)how->config.lake_min_coast_dist - 2, 0), 1 << level) + 2;
    window.pond_inland = max_int(gap_nodes / 2 + 1, 2);
    return window;
}

/* The more levels there are, the more it is their valleys and crests that choose tiles, and not the plan's.
 */
static void tune_cover(const refinement *how, tuning *t)
{
    const bool is_close_up = how->levels >= CLOSE_UP_LEVELS;
    t->carved_share =
        is_close_up ? ONE : ONE * how->levels * how->levels / (CLOSE_UP_LEVELS * CLOSE_UP_LEVELS);
    t->coarseness =
        max_int(log_of_count(USUAL_NODES) - log_of_count(grid_cell_count(&how->first->nodes)), 0) /
        NODES_PER_RUGGED;
    /* Settling wears the ranges down, and so few levels have no crests to make up for that. */
    t->mountain_level -=
        how->levels > 0 && !is_close_up ? max_int(t->mountain_level - t->hill_level, 0) / 3 : 0;
    t->knoll_gain = is_close_up ? 0 : KNOLL_GAIN;
    t->pass_depth = !is_close_up    ? PASS_DEPTH * (2 + min_int(how->levels, 1)) / 2
                    : how->last > 0 ? ONE / 4
                                    : CARVED_PASS_DEPTH;
    t->peak_gain = PEAK_GAIN * min_int(how->levels, FULL_PEAK_LEVELS) / FULL_PEAK_LEVELS;
    /* Each level adds to how far crests and valleys differ. */
    t->least_hill_crest = is_close_up ? how->levels / 2 - 2 : CREST_MASK;
    t->most_hill_crest = is_close_up ? how->levels + 4 : CREST_MASK;
    t->valley_farming = FLOOR_FARMING * t->carved_share / ONE;
    t->valley_damp = FLOOR_DAMP * t->carved_share / ONE;
    t->fresh_gain = ONE / FRESH_REACH >> min_int(how->last, 2);
    t->bog_temp = is_close_up ? t->snow_temp : t->cold_temp;
    t->taiga_thresh = is_close_up ? t->forest_thresh * 9 / 10 : 0;
}

void refinement_finish(refinement *how)
{
    const hw_config *config = &how->config;
    const int step = 1 << how->last;
    how->map =
        (grid){(int)config->rows, (int)config->cols, config->wrap != 0, config->shape == SHAPE_HEXAGON};
    how->cells = (grid){ceil_div(how->map.rows, step), ceil_div(how->map.cols, step), how->map.wrap,
                        how->map.is_hexagon && step == 1};

    tuning *t = &how->tuning;
    tuning_for_cells(config, how->levels, how->last, t);
    t->map_rows = how->map.rows;
    t->map_cols = how->map.cols;
    t->has_own_rivers = config->river_count == SETTING_AUTO;
    t->has_chill = how->levels > 0;
    t->follows_tiles = how->first->has_tiles;
    t->adds_detail = how->levels > how->last;
    t->river_discharge = RIVER_DISCHARGE + (how->last > 0 ? FAR_RIVER_EXCESS : 0);
    const bool has_coast = config->sea_level < SETTING_ONE && config->land_percent != 0;
    t->coast_roughness = has_coast && config->elevation == FILE_NONE ? USUAL_COAST_ROUGHNESS : 0;
    tune_cover(how, t);
}
