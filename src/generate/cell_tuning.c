/* Adjusts the tuning to the scale of the cells. */
#include "base/numbers.h"
#include "generate/tuning.h"

enum {
    REGION_GAIN = 17,
    /* In hundredths: how strong the patches are in a map that is seen whole. */
    PATCH_GAIN = 42,
    CLEARING_GAIN = 85,
    /* There is little steppe, so clay's threshold is one part in so many lower. */
    CLAY_EASING = 13,
    BEACH_HANDICAP = ONE * 8 / 100,
    REGIONS_SIDE = 490,
    CLOSE_PATCH_GAIN = 70,
    CLOSE_WEATHER = ONE * 22 / 100,
    SHORE_PX = 2,
    FINEST_NODES = 3
};

static void draw_lift_curve(const hw_config *config, tuning *out)
{
    static const int percents[LIFT_PIECES + 1] = {0, 8, 25, 50, 75, 100};
    const int heights = SUMMIT - COAST;
    double below = 0;
    for (int index = 0; index < LIFT_PIECES; index++) {
        const double lift =
            power_of(percents[index + 1] / 100.0, config->height_gamma) * (double)config->height_px;
        struct Piece *piece = &out->lift_curve[index];
        piece->start = COAST + heights * percents[index] / 100;
        piece->width = COAST + heights * percents[index + 1] / 100 - piece->start;
        piece->slope = (int)((lift - below) * ONE / piece->width);
        below = lift;
    }
    out->most_lift = (int)config->height_px;
    out->shore_lift = min_int(SHORE_PX, out->most_lift);
    out->lift_step = (int)config->height_max_neighbor_delta;
}

/* Where the map is seen whole, patches gather into regions, and the climate has more say than noise. Where
 * one climate spans a screenful of cells, the levels give it regions. */
static void lay_out_cover(const hw_config *config, int levels, tuning *out)
{
    if (levels >= CLOSE_UP_LEVELS) {
        tuning_lay_out_patches(config, (patch_regions){0}, out);
        tuning_scale_field(FIELD_FOREST, CLOSE_PATCH_GAIN, out);
        tuning_scale_field(FIELD_WHEAT, CLOSE_PATCH_GAIN, out);
        out->local_weather = CLOSE_WEATHER;
        return;
    }

    const bool has_regions = root_of(config->rows * config->cols) > REGIONS_SIDE;
    tuning_lay_out_patches(config, (patch_regions){has_regions, REGION_GAIN}, out);
    static const int fainter[] = {FIELD_FOREST, FIELD_DUNES, FIELD_TEMP, FIELD_HUMID};
    for (size_t index = 0; index < COUNT_OF(fainter); index++) {
        tuning_scale_field(fainter[index], PATCH_GAIN, out);
    }
    tuning_scale_field(FIELD_JUNGLE, CLEARING_GAIN, out);
    tuning_scale_field(FIELD_DESERT, CLEARING_GAIN, out);
    out->local_weather = tuning_local_weather(config);
}

/* From afar, patches that are too small to show would be confetti. */
static void drop_fine_octaves(int64_t span, int last, tuning *out)
{
    for (size_t slot = 0; last > 0 && slot < COUNT_OF(out->octaves); slot++) {
        if ((int64_t)out->octaves[slot].period * FINEST_NODES << last > span) {
            out->octaves[slot].amplitude = 0;
        }
    }
}

/* They are fine enough for noise to join up round the widest world. */
static void set_cell_steps(const hw_config *config, int64_t span, tuning *out)
{
    const int64_t laps = config->wrap ? config->cols / span : 1;
    const int64_t across = (laps << (31 + STEP_FRACTION_BITS)) / (config->wrap ? config->cols : span);
    const int64_t down = root_of(INT64_C(3) << 2 * (PLACE_BITS - 1 + STEP_FRACTION_BITS)) / span;
    out->x_step = (uint)(across >> STEP_FRACTION_BITS);
    out->x_step_fraction = (int)(across & ((1 << STEP_FRACTION_BITS) - 1));
    out->y_step = (int)(down >> STEP_FRACTION_BITS);
    out->y_step_fraction = (int)(down & ((1 << STEP_FRACTION_BITS) - 1));
}

void tuning_for_cells(const hw_config *config, int levels, int last, tuning *out)
{
    tuning_derive(config, out);
    lay_out_cover(config, levels, out);
    drop_fine_octaves(tuning_span_cells(config), last, out);
    set_cell_steps(config, tuning_span_cells(config), out);
    out->clay_thresh -= out->clay_thresh / CLAY_EASING;
    out->beach_thresh += out->beach_thresh > 0 ? BEACH_HANDICAP : 0;
    draw_lift_curve(config, out);
}
