/* A chart: a block of a world drawn with regular, level hexes, for paper and for virtual tabletops.
 *
 * Its unit is the width of a hex. Once fitted it only is read, so any number of threads may draw it. */
#pragma once

#include <hexworld/table.h>

#include "draw/shown.h"
#include "draw/vector/hexes.h"
#include "draw/vector/legend.h"
#include "draw/vector/terrain_symbols.h"

/* How wide a hex must look, in points, for each detail to be drawn. */
#define SMALLEST_FOR_EDGES 4.0
#define SMALLEST_FOR_LABELS 15.0

enum {
    CHART_MOST_TERRAINS = UINT8_MAX + 1
};

/* Each level is drawn over those before it, with a rounded edge. */
typedef enum ground_level {
    LEVEL_OUTSIDE,
    LEVEL_DEEPS,
    LEVEL_SEA,
    LEVEL_SHALLOWS,
    LEVEL_LAND
} ground_level;

/* As in the world's planes. All zeros is outside the map. */
typedef struct chart_cell {
    uint8_t level, tile, terrain, river, road, number;
    bool has_building;     /* A town or a site, which takes the place of the terrain's symbol. */
    bool label_is_covered; /* By a name. */
    bool is_blank;         /* On the map, but nothing is known of it. */
    uint16_t realm, elevation;
} chart_cell;

/* A place, and what chart_fit found room for. */
typedef struct chart_mark {
    hw_place place;
    size_t index; /* Among its type. */
    hw_point centre;
    double symbol_scale;   /* 0 if it has no symbol on the chart. */
    text_style name_style; /* Of size 0 if its name is not on the chart. */
    hw_point name_at;
    area name_box;
} chart_mark;

typedef struct chart_options {
    hw_region region; /* Within the world. */
    hw_style style;
    bool in_ink, with_numbers, hides_grid;
    bool is_for_wall;  /* Smooth shapes in place of hexes. */
    bool is_on_paper;  /* A wall map then has a frame, and a compass if that finds room. */
    const char *north; /* The compass's letter. */
    hw_engine *engine;
    const hw_art *art; /* From art_with_terrain, in place of our symbols; or NULL. */
    colour backdrop;   /* Around the hexes. */
} chart_options;

/* It borrows what shows of the world, which must not change. */
typedef struct chart {
    const hw_world *world;
    const shown_world *shown;
    chart_options options;
    int rows, cols;
    hw_offset first;  /* Its cell (0, 0) in the world. The row is even, to keep the stagger. */
    hw_offset origin; /* And in the whole world, of which that may be a crop. */
    int empty_rows;   /* 1 if the first is only there for the stagger. */
    uint64_t salt;
    chart_cell *cells;
    bool has_terrain[CHART_MOST_TERRAINS];
    terrain_look looks[CHART_MOST_TERRAINS];

    chart_mark *marks; /* The most important first. */
    size_t mark_count, mark_capacity;
    double hex_pt;     /* How wide a hex looks, which decides what is worth drawing. */
    struct wall *wall; /* Once fitted, if it is for a wall. */
    bool has_compass;
} chart;

/* The cells of a region's chart. One from an odd row starts with an empty row, to keep the stagger. */
static inline hw_region chart_cells(hw_region region)
{
    return (hw_region){region.row - region.row % 2, region.col, region.rows + region.row % 2, region.cols};
}

/* A crop's own first row may be that one. */
static inline bool chart_has_empty_row(const hw_world *world, hw_region region)
{
    return region.row % 2 || (world->is_crop && region.row == 0 && world->origin.first.row % 2);
}

/* Fails with HW_ERROR_LIMIT past HW_MAX_TABLE_CELLS. */
hw_status chart_check_size(int64_t rows, int64_t cols, hw_error *error);

/* The caller frees `*out` with chart_free, which takes NULL. */
hw_status chart_create(const shown_world *shown, const chart_options *options, chart **out, hw_error *error);
void chart_free(chart *map);

/* Finds room for symbols and names at a size of hex, measuring them on `ruler`. */
hw_status chart_fit(chart *map, sheet *ruler, double hex_pt, hw_error *error);

/* Draws the part that is visible. A sketch has only the ground, with no symbols. */
void chart_draw(const chart *map, sheet *page, bool as_sketch);

/* Lists what the chart holds. `key` borrows the chart. Resources show only on hexes with labels. */
void chart_legend(const chart *map, bool with_resources, legend *key);
