/* Lays the user's sketch or heightmap over the plan. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"
#include "os/pages.h"
#include "world/slope.h"

#define ROW_PITCH INT64_C(3719550787) /* In Q32 cell widths. */
#define CELL_RADIUS INT64_C(37837)    /* In Q16. */

enum {
    WEIGHT_BITS = 8,
    WEIGHT_ONE = 1 << WEIGHT_BITS,
    MOST_SAMPLES_ACROSS = 4,
    ROUNDING = 2 * WEIGHT_ONE,

    /* What rules/tectonics.h gives where its noise is 0, and that noise's standard deviation. */
    BASE_MIDDLE = 130 * ONE / 100,
    BASE_DEVIATION = FIELD_DEVIATION / 4,
    /* A coast strays by about the map's side over this, but moves at most this many thousandths of its cells.
     */
    SIDES_PER_STRAY = 34,
    MOST_MOVED_PER_MILLE = 58,
    /* The base levels off this many strays from the coast, and at this depth in the shallows. */
    MOST_STRAYS = 6,
    SHALLOW_STRAYS = 2,
    SKETCH_HILLS = 5 * SKETCH_UNIT / 2,
    SKETCH_MOUNTAINS = 7 * SKETCH_UNIT / 2,
    BACKGROUND_RANGE_SHARE = 20,         /* Where no upland is drawn, ranges keep one part in this many. */
    FOOTHILL_FALL = SKETCH_UNIT * 3 / 4, /* In one stray. */
    LEAST_HILL_SHARE = 70000,
    LEAST_MOUNTAIN_SHARE = 20000,

    /* Detail on a heightmap is at most this part of the rise between its pixels. */
    DETAIL_SHARE = 3,
    FLAT_STEPS = 4 /* A sea whose depths differ by no more than this many of the picture's steps has none. */
};

/* The four pixels around a place, and its Q8 way from the first to the others. */
typedef struct spot {
    size_t pixels[4];
    int east, south;
} spot;

/* `across` and `down` are in Q8 pixels, from the middle of the one before the first. */
static spot spot_in_pixels(const geography *picture, const grid *map, int64_t across, int64_t down)
{
    spot found = {.east = (int)(across % WEIGHT_ONE), .south = (int)(down % WEIGHT_ONE)};
    for (int corner = 0; corner < 4; corner++) {
        const int col = (int)(across / WEIGHT_ONE) - 1 + (corner & 1);
        const int row = clamp_int((int)(down / WEIGHT_ONE) - 1 + corner / 2, 0, picture->height - 1);
        found.pixels[corner] =
            (size_t)row * (size_t)picture->width +
            (size_t)(map->wrap ? floor_mod(col, picture->width) : clamp_int(col, 0, picture->width - 1));
    }
    return found;
}

/* `x` and `y` are in Q8 cells, from the map's corner. */
static spot spot_at(const geography *picture, const grid *map, int64_t x, int64_t y)
{
    return spot_in_pixels(picture, map, x * picture->width / map->cols + WEIGHT_ONE / 2,
                          y * picture->height / map->rows + WEIGHT_ONE / 2);
}

/* Where in a heightmap.png its map lies, in Q8 pixels. */
typedef struct frame {
    int64_t left, top, width, height;
} frame;

/* A map of the picture's own shape lies where export/heightmap.c put it, and any other is stretched. A
 * margin may seem wider than it is, where the sea beside it is at its deepest. */
static frame frame_for(const geography *picture, int64_t map_w, int64_t map_h)
{
    const bool is_square = picture->margin_x + picture->margin_y > 0;
    const int64_t whole_w = (int64_t)(picture->width - is_square) * WEIGHT_ONE;
    const int64_t whole_h = (int64_t)(picture->height - is_square) * WEIGHT_ONE;
    const int64_t seen_w = whole_w - (int64_t)picture->margin_x * 2 * WEIGHT_ONE;
    const int64_t seen_h = whole_h - (int64_t)picture->margin_y * 2 * WEIGHT_ONE;
    const bool is_tall = is_square && map_h > map_w;
    const int64_t own_w = is_tall ? whole_h * map_w / map_h : whole_w;
    const int64_t own_h = is_tall ? whole_h : whole_w * map_h / map_w;
    const bool is_own = own_w >= seen_w - ROUNDING && own_h >= seen_h - ROUNDING &&
                        own_w + own_h <= seen_w + seen_h + (is_square ? whole_w / 4 : ROUNDING);
    const int64_t width = is_own ? own_w : seen_w;
    const int64_t height = is_own ? own_h : seen_h;
    return (frame){is_square ? (whole_w - width) / 2 : 0, is_square ? (whole_h - height) / 2 : 0, width,
                   height};
}

/* spot_at for a heightmap.png. Lengths are in Q16 cell widths. */
static spot exported_spot_at(const geography *picture, const grid *map, int64_t x, int64_t y)
{
    const int64_t map_w = (2 * (int64_t)map->cols + !map->wrap) << 15;
    const int64_t map_h = (map->rows - 1) * ROW_PITCH / (1 << 16) + 2 * CELL_RADIUS;
    const int64_t south = (y - WEIGHT_ONE / 2) * ROW_PITCH / (1 << 24) + CELL_RADIUS;
    const frame in = frame_for(picture, map_w, map_h);
    return spot_in_pixels(picture, map,
                          clamp_int64(in.left + x * WEIGHT_ONE * in.width / map_w + WEIGHT_ONE, 0, INT64_MAX),
                          clamp_int64(in.top + south * in.height / map_h + WEIGHT_ONE, 0, INT64_MAX));
}

static int blend(const spot *at, const int values[4])
{
    const int64_t upper = values[0] * (WEIGHT_ONE - at->east) + values[1] * at->east;
    const int64_t lower = values[2] * (WEIGHT_ONE - at->east) + values[3] * at->east;
    return (int)((upper * (WEIGHT_ONE - at->south) + lower * at->south) >> 2 * WEIGHT_BITS);
}

/* A node's place. A cell's own is its pixel's middle, since a picture's rows are not shifted. */
static spot spot_of(const plan *p, const geography *picture, int row, int col, int east, int south)
{
    const int64_t step = INT64_C(1) << p->levels;
    const int64_t shift = (row & 1) * (picture->is_exported ? step * WEIGHT_ONE / 2 : step / 2 * WEIGHT_ONE);
    const int64_t x = col * step * WEIGHT_ONE + shift + WEIGHT_ONE / 2 + east * step;
    return (picture->is_exported ? exported_spot_at : spot_at)(
        picture, &p->map, clamp_int64(x, 0, INT64_MAX),
        clamp_int64(row * step * WEIGHT_ONE + WEIGHT_ONE / 2 + south * step, 0, INT64_MAX));
}

static int value_at(const geography *picture, const spot *at)
{
    const uint16_t *v = picture->values;
    return blend(at, (int[]){v[at->pixels[0]], v[at->pixels[1]], v[at->pixels[2]], v[at->pixels[3]]});
}

/* The mean over a node, where the picture is finer than the plan. */
static int mean_value(const plan *p, const geography *picture, int row, int col)
{
    const int across = clamp_int(picture->width / p->base.nodes.cols, 1, MOST_SAMPLES_ACROSS);
    int sum = 0;
    for (int sample = 0; sample < across * across; sample++) {
        const spot at =
            spot_of(p, picture, row, col, (2 * (sample % across) + 1 - across) * WEIGHT_ONE / (2 * across),
                    (2 * (sample / across) + 1 - across) * WEIGHT_ONE / (2 * across));
        sum += value_at(picture, &at);
    }
    return sum / (across * across);
}

static size_t nearest_pixel(const spot *at)
{
    return at->pixels[(at->east >= WEIGHT_ONE / 2) + 2 * (at->south >= WEIGHT_ONE / 2)];
}

/* Between pixels it blends which are land, not their values, so that a cliff does not push the coast out. */
static bool is_land_at(const plan *p, const geography *picture, const spot *at, int sea_below)
{
    if (picture->width >= p->map.cols && picture->height >= p->map.rows) {
        return picture->values[nearest_pixel(at)] >= sea_below;
    }
    int votes[4];
    for (int corner = 0; corner < 4; corner++) {
        votes[corner] = picture->values[at->pixels[corner]] >= sea_below ? UINT16_MAX : 0;
    }
    return blend(at, votes) > UINT16_MAX / 2;
}

/* Noise of about the picture's own roughness, where the plan is finer than it; and enough to break up
 * terraces. */
static int detail_at(const plan *p, const geography *picture, const spot *at, int noise)
{
    const uint16_t *v = picture->values;
    const int rise =
        (abs(v[at->pixels[0]] - v[at->pixels[3]]) + abs(v[at->pixels[1]] - v[at->pixels[2]])) / 2;
    const bool is_finer = p->base.nodes.cols > picture->width * 3 / 2;
    const int deviation = (is_finer ? rise / DETAIL_SHARE / 2 : 0) + picture->step / DETAIL_SHARE;
    return noise * deviation / BASE_DEVIATION;
}

/* The values at which a heightmap's sea ends, and its land starts and ends. */
typedef struct height_range {
    int deepest, sea, lowest_land, highest;
    bool has_depths;
    bool is_drained; /* More land is asked for than the picture has above its flat sea. */
} height_range;

/* Leaves each node's mean value in `values`. */
static height_range measure_heightmap(const plan *p, const geography *picture, uint16_t *values,
                                      int64_t sea_share, survey *counts)
{
    for (int row = 0; row < p->base.nodes.rows; row++) {
        for (int col = 0; col < p->base.nodes.cols; col++) {
            values[flat_index(&p->base.nodes, row, col)] = (uint16_t)mean_value(p, picture, row, col);
        }
    }
    survey_take(&p->base.nodes, values, sizeof *values, NULL, 0, counts);
    const int wanted = picture->sea_below >= 0    ? picture->sea_below
                       : sea_share >= SETTING_ONE ? UINT16_MAX + 1
                                                  : survey_level(counts, sea_share);
    if (picture->is_cells) {
        return (height_range){0, wanted, wanted, UINT16_MAX, true, false};
    }

    const int most_sea = picture->sea_below >= 0 ? wanted : max_int(wanted, picture->own_sea_below);
    int64_t wet = 0;
    for (int value = 0; value < most_sea; value++) {
        wet += counts->counts[value];
    }
    const int64_t wet_share = wet * SETTING_ONE / (counts->total + (counts->total == 0));
    const int spread = survey_level(counts, wet_share * 4 / 5) - survey_level(counts, wet_share / 10);
    const bool has_depths = spread > FLAT_STEPS * picture->step;
    const int sea = has_depths ? wanted : most_sea;
    const int deepest = survey_level(counts, 1000);
    return (height_range){deepest,
                          sea,
                          max_int(sea, deepest),
                          survey_level(counts, SETTING_ONE),
                          has_depths,
                          !has_depths && picture->sea_below < 0 && wet_share > sea_share};
}

hw_status follow_heightmap(runtime *rt, const plan *p, hw_world *world, const uint16_t *base,
                           int64_t sea_share, survey *counts, uint8_t *lake_marks, hw_error *error)
{
    const geography *picture = config_geography(&p->config);
    const height_range range = measure_heightmap(p, picture, world->cells.elevation, sea_share, counts);
    const int64_t depths = max_int(range.sea - 1 - range.deepest, 1);
    const int64_t heights =
        max_int(range.highest - range.lowest_land, 1) + (picture->is_cells ? 0 : picture->step);

    memset(lake_marks, 0, grid_array_length(&world->grid));
    for (int row = 0; row < world->grid.rows; row++) {
        const span inside = grid_span(&world->grid, row);
        for (int col = inside.first; col < inside.end; col++) {
            const uint32_t node = flat_index(&world->grid, row, col);
            const spot at = spot_of(p, picture, row, col, 0, 0);
            const bool is_land = is_land_at(p, picture, &at, range.sea);
            const int64_t above = world->cells.elevation[node] - (is_land ? range.lowest_land : range.sea) +
                                  detail_at(p, picture, &at, base[node] - BASE_MIDDLE);
            world->cells.tile[node] = is_land ? GROUND_LAND : GROUND_SEA;
            world->cells.elevation[node] =
                (uint16_t)(is_land ? clamp_int64(SEA_ELEVATION +
                                                     (above + picture->step / 2) * LAND_HEIGHTS / heights,
                                                 SEA_ELEVATION, UINT16_MAX)
                                   : clamp_int64(SEA_ELEVATION + above * SEA_ELEVATION / depths, 0,
                                                 SEA_ELEVATION - 1));
            lake_marks[node] = is_land && picture->is_lake != NULL && picture->is_lake[nearest_pixel(&at)];
        }
    }

    TRY(range.has_depths ? HW_OK : sea_floor_invent(rt, world, error));
    if (range.is_drained) {
        sea_floor_raise(world, sea_share, counts);
    }
    return HW_OK;
}

typedef struct sketch_counts {
    int64_t cells, land, coast, hills, mountains;
} sketch_counts;

/* Leaves in the elevation how far each node lies below the highest class, so that limiting its slope spreads
 * foothills, and in the lift whether it is shallows. */
static sketch_counts draw_sketch(const plan *p, hw_world *world)
{
    const geography *sketch = config_geography(&p->config);
    sketch_counts found = {0};
    for (size_t node = 0; node < grid_cell_count(&world->grid); node++) {
        world->cells.elevation[node] = SKETCH_HIGHEST;
    }
    for (int row = 0; row < world->grid.rows; row++) {
        const span inside = grid_span(&world->grid, row);
        for (int col = inside.first; col < inside.end; col++) {
            const uint32_t node = flat_index(&world->grid, row, col);
            const spot at = spot_of(p, sketch, row, col, 0, 0);
            const bool is_land = is_land_at(p, sketch, &at, SKETCH_COAST);
            const int drawn = mean_value(p, sketch, row, col);
            world->cells.elevation[node] = (uint16_t)(SKETCH_HIGHEST - (is_land ? drawn : 0));
            world->cells.lift[node] = !is_land && drawn >= SKETCH_UNIT / 2;
            world->cells.tile[node] = is_land ? GROUND_LAND : GROUND_SEA;
            found.cells++;
            found.land += is_land;
            found.hills += is_land && drawn >= SKETCH_HILLS;
            found.mountains += is_land && drawn >= SKETCH_MOUNTAINS;
        }
    }
    return found;
}

/* The base becomes the distance from the drawn coast, in strays, plus noise of one. Drawn uplands rise from
 * their edges, with the noise's crests on them. */
static void reshape(const hw_world *world, const int16_t *inland, const int16_t *offshore, int64_t stray,
                    uint16_t *base, uint16_t *ranges)
{
    for (size_t node = 0; node < grid_cell_count(&world->grid); node++) {
        const int64_t from_coast =
            (int64_t)(inland[node] > 0 ? 2 * inland[node] - 1 : 1 - 2 * offshore[node]) * WEIGHT_ONE / 2;
        const int64_t offset =
            clamp_int64(from_coast * BASE_DEVIATION / stray, (int64_t)-MOST_STRAYS * BASE_DEVIATION,
                        (int64_t)MOST_STRAYS * BASE_DEVIATION);
        const int noise = base[node] - BASE_MIDDLE;
        base[node] = (uint16_t)clamp_int64(base[node] + offset, 0, UINT16_MAX - 1);

        const int upland = clamp_int(2 * SKETCH_UNIT - world->cells.elevation[node] +
                                         noise * FOOTHILL_FALL / BASE_DEVIATION / 3,
                                     0, 2 * SKETCH_UNIT);
        const int64_t height =
            (int64_t)upland * upland / (SKETCH_UNIT / 2) * (ONE * 3 / 4 + ranges[node] / 2) / ONE;
        ranges[node] = (uint16_t)clamp_int64(height + ranges[node] / BACKGROUND_RANGE_SHARE, 0, UINT16_MAX);
    }
}

static hw_status follow(runtime *rt, const plan *p, hw_world *world, int16_t *distances, uint16_t *base,
                        uint16_t *ranges, sketch_shares *out, hw_error *error)
{
    const grid *g = &world->grid;
    sketch_counts counts = draw_sketch(p, world);
    int16_t *offshore = distances + grid_cell_count(g);
    TRY(distance_from(rt, g, world->cells.tile, GROUND_SEA, NULL, distances, error));
    TRY(distance_from(rt, g, world->cells.tile, GROUND_LAND, NULL, offshore, error));
    for (size_t node = 0; node < grid_cell_count(g); node++) {
        counts.coast += distances[node] == 1;
    }

    /* In Q8 cells. */
    const int64_t stray =
        clamp_int64(counts.cells * MOST_MOVED_PER_MILLE * WEIGHT_ONE / 1000 / (counts.coast + 1),
                    WEIGHT_ONE / 4, root_of(counts.cells) * WEIGHT_ONE / SIDES_PER_STRAY + WEIGHT_ONE / 4);
    TRY(slope_limit(rt, g, (int16_t *)world->cells.elevation,
                    (int)clamp_int64((int64_t)FOOTHILL_FALL * WEIGHT_ONE / stray, 1, SKETCH_UNIT), error));
    for (size_t node = 0; node < grid_cell_count(g); node++) {
        offshore[node] = (int16_t)min_int(
            offshore[node], world->cells.lift[node] ? 1 + (int)(stray * SHALLOW_STRAYS / WEIGHT_ONE) : FAR);
    }
    TRY(slope_limit(rt, g, offshore, 1, error));
    reshape(world, distances, offshore, stray, base, ranges);

    const int64_t land = counts.land + 1;
    out->sea = (counts.cells - counts.land) * SETTING_ONE / clamp_int64(counts.cells, 1, INT64_MAX);
    out->uplands.mountains =
        clamp_int64(counts.mountains * SETTING_ONE / land, LEAST_MOUNTAIN_SHARE, SETTING_ONE * 8 / 10);
    out->uplands.hills = clamp_int64(counts.hills * SETTING_ONE / land + LEAST_MOUNTAIN_SHARE,
                                     out->uplands.mountains + LEAST_HILL_SHARE, SETTING_ONE * 9 / 10);
    return HW_OK;
}

hw_status follow_sketch(runtime *rt, const plan *p, hw_world *world, uint16_t *base, uint16_t *ranges,
                        sketch_shares *out, hw_error *error)
{
    int16_t *distances = large_array_new(grid_array_length(&world->grid), 2 * sizeof *distances);
    const hw_status status = distances != NULL ? follow(rt, p, world, distances, base, ranges, out, error)
                                               : FAIL_MEMORY(error, "the sketch");
    free(distances);
    return status;
}
