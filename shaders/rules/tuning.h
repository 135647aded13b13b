/* The settings as the rules use them: quantised once on the host, and the same bytes in C and in a std140
 * uniform block. Levels, strengths and gains are Q15 unless a comment says otherwise. */
#pragma once

#define ONE 32768
#define HALF 16384

/* Noise places are in units of which 2^18 span the map's width if it wraps, or a wider distance if not. */
#define PLACE_BITS 18
#define STEP_FRACTION_BITS 9

/* The first land elevation, and the last. */
#define COAST 16384
#define SUMMIT 65535

/* How far `warmth` moves temperatures, in sixteenths. */
#define WARMTH_GAIN 18

/* Fields of noise. Their numbers are part of what a seed generates. */
#define FIELD_WARP_X 0
#define FIELD_WARP_Y 1
#define FIELD_LAND 2
#define FIELD_PLATES 3
#define FIELD_FAULTS 4
#define FIELD_RANGES 5
#define FIELD_UPLIFT 6
#define FIELD_PEAKS 7
#define FIELD_FURROWS 8
#define FIELD_CURRENTS 9
#define FIELD_MONSOONS 10
#define FIELD_TEMP 11
#define FIELD_HUMID 12
#define FIELD_FOREST 13
#define FIELD_JUNGLE 14
#define FIELD_DESERT 15
#define FIELD_SWAMP 16
#define FIELD_WHEAT 17
#define FIELD_DUNES 18
#define FIELD_CLAY 19
#define FIELD_BEACH 20
#define FIELD_UPLANDS 21
#define FIELD_ISLES 22
#define FIELD_DRIFT_X 23
#define FIELD_DRIFT_Y 24
#define FIELD_PLATEAUS 25
#define FIELD_SKERRIES 26
#define FIELD_ARCHIPELAGOS 27
#define FIELD_MASSIFS 28
#define FIELD_COUNT 29

/* Standard deviations: of one octave, as measured, and of a field, which is 0.18. */
#define OCTAVE_DEVIATION 2800
#define FIELD_DEVIATION 5900

/* A field's octaves end at the first with no amplitude. */
#define OCTAVE_SLOTS 16

struct Octave {
    uint period; /* Lattice cells to 2^18 units; a whole number, so that noise joins up round the world. */
    uint salt;
    uint offset;   /* Keeps the lattices of the octaves from lining up. */
    int amplitude; /* Q12, below 2^15. */
};

/* A straight piece of the curve from elevation to lift. */
#define LIFT_PIECES 5
struct Piece {
    int start, width;
    int slope;  /* Q15 pixels to a unit of elevation. */
    int unused; /* An item of a std140 array has 16 bytes. */
};

struct Tuning {
    STRUCT Octave octaves[FIELD_COUNT * OCTAVE_SLOTS];
    STRUCT Piece lift_curve[LIFT_PIECES];

    int rows, cols, wrap, is_hexagon;

    uint x_step;                 /* Q14 units to half a column. */
    int y_step, y_shift;         /* Units to half a row, times 2^y_shift. */
    int warp_reach, drift_reach; /* Units that noise of ONE moves a place. */

    int per_col, per_row; /* 2^23 over the count of each. */
    int latitude_spread;  /* ONE runs from pole to pole; a small map covers less. */
    int rift_strength, centre_strength, border_strength;
    int peaks_strength, ridge_strength, mountain_level, hill_level;
    int warmth, rainfall, wind_strength;
    int hot_temp, cold_temp, snow_temp;
    int forest_humid, jungle_humid, wet_humid, dry_humid, very_dry_humid;
    int forest_thresh, jungle_thresh, desert_thresh, swamp_thresh, wheat_thresh, dunes_thresh;
    int clay_thresh, beach_thresh;

    int middle_latitude; /* ONE is the north pole. */
    int is_hemisphere;   /* The map is flat, and was given no latitudes. See rules/weather.h. */
    int latitude_tilt;   /* What the latitude gains from the map's middle to its east edge. */
    int plate_turn;      /* The sine of the angle between the plates' lattice and the map's. */
    int island_strength;
    int local_weather; /* How much noise bends the climate. */

    /* For rules/refine/. These are whole numbers. */
    int map_rows, map_cols;               /* Of level 0. */
    int x_step_fraction, y_step_fraction; /* More bits of each. There, y_step is units to a row. */
    int has_own_rivers, has_chill;        /* 0 or 1: rain makes new rivers; height cools the cells. */
    int follows_tiles, adds_detail;       /* 0 or 1: the nodes carry tiles; see given_tiles.h. */
    int river_discharge;                  /* From which a stream is a river. */
    int coast_roughness;                  /* See shore.h. */
    int knoll_gain, coarseness, least_hill_crest, most_hill_crest; /* See cover.h. */

    /* And these are Q15: see cover.h, site.h and vegetation.h. */
    int pass_depth, carved_share, peak_gain, valley_farming, valley_damp, fresh_gain, bog_temp, taiga_thresh;

    int shore_lift, most_lift, lift_step; /* In pixels. */

    /* Measured from the planes between passes, so that a level means the same for every seed. Gains are Q8.
     */
    int sea_base, land_gain, sea_gain;
    int range_foot, range_gain;
    int rain_gain;
};
