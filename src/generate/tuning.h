/* Turns settings into what the rules read. */
#pragma once

#include "backend/pass.h"
#include "config/settings.h"

/* With this many levels, one climate spans a screenful of cells. */
#define CLOSE_UP_LEVELS 3

/* `config` is from config_resolve. The fields that are measured between passes are left zero. */
void tuning_derive(const hw_config *config, tuning *out);

/* That, adjusted: for the plan, of which `config` has the size, and for the level `last` of cells. */
void tuning_for_plan(const hw_config *config, int levels, tuning *out);
void tuning_for_cells(const hw_config *config, int levels, int last, tuning *out);

/* A continent's width in cells, with `auto` worked out. */
int tuning_continent_cells(const hw_config *config);

/* The cells that 2^PLACE_BITS units of noise span. */
int64_t tuning_span_cells(const hw_config *config);

/* Whether the user gave either latitude. */
bool tuning_has_latitudes(const hw_config *config);

/* How much noise bends the climate. */
int tuning_local_weather(const hw_config *config);

/* A row of a plan's latitude; ONE is the north pole. */
int tuning_latitude_at(const tuning *t, int row);

/* The degrees that winds cross from the top of a plan to its bottom. */
int tuning_degrees_of_weather(const hw_config *config, const tuning *t);

static inline int q15_of(int64_t millionths)
{
    return (int)((millionths * ONE + SETTING_ONE / 2) / SETTING_ONE);
}

/* A level of temperature or humidity, as their planes hold it. */
static inline int setting_as_byte(int64_t millionths)
{
    return (int)(millionths * (UINT8_MAX + 1) / SETTING_ONE);
}

/* `base` to the power of `millionths`, by square roots, which IEEE 754 fixes to the bit; pow() may differ. */
double power_of(double base, int64_t millionths);

/* Widths are in 256ths of a cell. */
#define WIDTH_ONE INT64_C(256)

/* The octaves of a field of noise. Broad ones come first: each a quarter the width of the last. They carry a
 * field's pattern up to the size of a large map. Fine ones follow, by lacunarity and persistence. */
typedef struct field_plan {
    int64_t width; /* Of the first fine octave's lattice. */
    int64_t fine_octaves;
    int broad_octaves;
    bool is_ridged;  /* Scaled to a sum of one, not to FIELD_DEVIATION. */
    int region_gain; /* If not 0, a broad octave is this many times as wide, and stronger. */
} field_plan;

static inline field_plan fine_field(int64_t width, int64_t octaves)
{
    return (field_plan){.width = width, .fine_octaves = octaves};
}

/* How many octaves lead from `width` down to about `finest`, at the usual lacunarity. */
int octaves_between(int64_t width, int64_t finest);

/* How many times `width` is about four times `finest`. */
int broad_octaves_between(int64_t width, int64_t finest);

void tuning_lay_out(const hw_config *config, int field, field_plan plan, tuning *out);

void tuning_scale_field(int field, int percent, tuning *out);

/* The broad octaves by which patches gather into regions, as in a field_plan. */
typedef struct patch_regions {
    int octaves, gain;
} patch_regions;

/* Lays out the fields whose patches have a width in cells. */
void tuning_lay_out_patches(const hw_config *config, patch_regions regions, tuning *out);
