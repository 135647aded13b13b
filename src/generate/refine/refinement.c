/* Works out from the settings what each level adds, and how the last one's tiles are chosen. */
#include "generate/refine/refinement.h"

#include "base/hash.h"
#include "generate/tuning.h"

enum {
    /* Logarithms, as in the rules. Hillsides are about eight cells long, and so straight on the last levels.
     */
    HILLSIDE_CELLS = 87,
    HILLSIDE_LEVELS = 3,
    /* How much lower a level's hills are than those above: near the cells, and further up. */
    NEAR_DECAY = 6,
    FAR_DECAY = 7,
    FALL_SPREAD = 8,
    /* The least that a plain's hillside falls in a cell, so that elevations still tell which way is down. */
    PLAIN_FALL = (HEIGHT_FRACTION + 4) * DOUBLING + 6,
    UPLAND_RUGGED = 40,

    USUAL_ISLET_CHANCE = 90,
    USUAL_POND_CHANCE = 1700,
    MOST_OASIS_LEVEL = 2,
    USUAL_COAST_ROUGHNESS = 4,
    /* From afar, only a larger stream is a river. */
    FAR_RIVER_EXCESS = DOUBLING,

    KNOLL_GAIN = 2,
    PASS_DEPTH = ONE / 160,
    CARVED_PASS_DEPTH = ONE / 60,
    CREST_GAIN = ONE * 9 / 100,
    VALLEY_EASE = ONE / 30,
    VALLEY_DAMP = ONE / 330
};

/* By level. Humidity varies at the size of a wood, a district and a province. */
static const struct {
    int rugged_jitter, humid_jitter, upland_chance;
} variety[MOST_LEVELS] = {{0, 0, 0},  {0, 0, 0},  {1, 2, 0},  {1, 8, 0}, {2, 13, 2},
                          {3, 14, 5}, {3, 13, 6}, {3, 10, 5}, {2, 7, 3}, {1, 4, 0}};

static int fall_on(const refinement *how, int level)
{
    const int far_levels = max_int(how->levels - max_int(level, HILLSIDE_LEVELS), 0);
    const int near_levels = how->levels - level - far_levels;
    /* Peaks of the chosen width stand out a little. */
    const int strength = log_of_count((uint64_t)(SETTING_ONE / 4 + how->config.peaks_strength * 3 / 2)) -
                         log_of_count(SETTING_ONE) + (how->config.peaks_scale >> (level + 1) == 1 ? 2 : 0);
    return HEIGHT_FRACTION * DOUBLING - FAR_DECAY * far_levels - NEAR_DECAY * near_levels + strength -
           FALL_SPREAD / 2;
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
                            .fall_spread = FALL_SPREAD,
                            .hillside_flow = max_int(HILLSIDE_CELLS - 2 * DOUBLING * level, 0)};
    if (level == how->levels) {
        return window;
    }

    const bool is_invented = !how->first->has_tiles;
    window.rugged_jitter = variety[level].rugged_jitter;
    window.humid_jitter = is_invented ? variety[level].humid_jitter : 0;
    window.upland_chance = is_invented ? variety[level].upland_chance : 0;
    window.upland_rugged = UPLAND_RUGGED;
    window.least_rugged = (PLAIN_FALL - fall_on(how, 0)) / 4 - max_int(level - HILLSIDE_LEVELS, 0);
    window.islet_chance = level > 0 && how->tuning.coast_roughness > 0 ? USUAL_ISLET_CHANCE : 0;
    window.pond_chance = pond_chance_on(how, level);
    window.has_oases = level <= MOST_OASIS_LEVEL;

    /* A level keeps all but a node's width of the distance between two shores. */
    const int gap_nodes = ceil_div(max_int((int)how->config.lake_min_coast_dist - 2, 0), 1 << level) + 2;
    window.pond_inland = max_int(gap_nodes / 2 + 1, 2);
    return window;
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
    t->coast_roughness =
        config->elevation != FILE_NONE || config->sea_level == SETTING_ONE || config->land_percent == 0
            ? 0
            : USUAL_COAST_ROUGHNESS;
    t->fresh_gain = ONE / FRESH_REACH >> min_int(how->last, 2);

    /* The more levels there are, the more it is their valleys and crests that count, and not the plan's. */
    t->carved_share = ONE * min_int(how->levels, HILLSIDE_LEVELS + 1) / (HILLSIDE_LEVELS + 1);
    t->knoll_gain = how->levels < HILLSIDE_LEVELS ? KNOLL_GAIN : 0;
    t->pass_depth = how->levels < HILLSIDE_LEVELS ? PASS_DEPTH : how->last > 0 ? ONE / 4 : CARVED_PASS_DEPTH;
    t->crest_gain = CREST_GAIN * min_int(how->levels, MOST_LEVELS / 2) / MOST_LEVELS;
    t->valley_ease = VALLEY_EASE;
    t->valley_damp = VALLEY_DAMP * t->carved_share / ONE;
}
