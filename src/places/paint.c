/* Paints ways and realms into cells. */
#include "places/paint.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/places.h"
#include "places/settlement.h"
#include "places/trace.h"
#include "world/recipes.h"

enum {
    NOISE_ONE = 256,
    /* The rows of nodes, either way, that a cell's realm can come from. */
    REALM_REACH = 2
};

enum {
    WAVE_ROW,
    WAVE_COL,
    WAVE_SUM,
    WAVE_DIFFERENCE,
    WAVE_COUNT
};

/* A road marks land, and a sea route water. */
static void mark_step(const cell_window *window, hw_way_type type, hw_offset at, int direction, bool is_main)
{
    if (region_has(window->region, at)) {
        const uint8_t *tiles = window->tile;
        uint8_t *roads = window->road;
        const size_t index = window_index(window, at.row, at.col);
        if (tile_is_in(type == HW_WAY_ROAD ? TILES_LAND : TILES_WATER, tiles[index])) {
            roads[index] |= (uint8_t)(1 << direction | (is_main ? HW_MAIN_ROAD : 0));
        }
    }
}

static void mark_steps(const grid *g, const cell_window *window, hw_way_type type, const cell_id *cells,
                       size_t count, bool is_main)
{
    for (size_t index = 1; index < count; index++) {
        const int direction = grid_direction(g, cells[index - 1], cells[index]);
        if (direction >= 0) {
            mark_step(window, type, grid_offset(g, cells[index - 1]), direction, is_main);
            mark_step(window, type, grid_offset(g, cells[index]), opposite_of(direction), is_main);
        }
    }
}

way_filter way_filter_for(const hw_world *world, hw_region region)
{
    const grid *g = &world->grid;
    const int reach = leg_reach(world);
    return (way_filter){world,
                        g,
                        region,
                        reach,
                        grid_index(g, max_int(region.row - reach, 0), 0),
                        grid_index(g, max_int(region.row + region.rows + reach, 0), 0)};
}

bool leg_comes_near(const way_filter *filter, const cell_id ends[2])
{
    const grid *g = filter->grid;
    const hw_offset places[2] = {grid_offset(g, ends[0]), grid_offset(g, ends[1])};
    return leg_reaches(filter->world, places, filter->reach, filter->region);
}

bool way_may_touch(const way_filter *filter, const feature *stored)
{
    bool touches = false;
    for (size_t index = 1; !touches && index < stored->cell_count; index++) {
        touches = leg_may_touch(filter, stored->cells + index - 1);
    }
    return touches;
}

typedef struct way_painter {
    const hw_world *world;
    const cell_window *window;
    way_filter filter;
    tracer *tracer; /* NULL until a leg needs one. */
    trail leg;
} way_painter;

static hw_status paint_way(way_painter *painter, hw_way_type type, const feature *stored, hw_error *error)
{
    const bool is_main = stored->attributes[WAY_WIDTH] > 0;
    for (const cell_id *pair = stored->cells; pair + 1 < stored->cells + stored->cell_count; pair++) {
        if (!leg_may_touch(&painter->filter, pair)) {
            continue;
        }
        painter->tracer = painter->tracer != NULL ? painter->tracer : tracer_new();
        if (painter->tracer == NULL) {
            return FAIL_MEMORY(error, "a road");
        }
        TRY(trace_leg_in(painter->tracer, painter->world, type, pair, painter->filter.region, &painter->leg,
                         error));
        mark_steps(&painter->world->grid, painter->window, type, painter->leg.items, painter->leg.count,
                   is_main);
    }
    return HW_OK;
}

static hw_status paint_ways(const hw_world *world, hw_engine *engine, const cell_window *window,
                            hw_error *error)
{
    (void)engine;
    way_painter painter = {.world = world, .window = window, .filter = way_filter_for(world, window->region)};
    hw_status status = HW_OK;
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        const feature_set *ways = &world->features[feature_of_way(type)];
        for (size_t index = 0; status == HW_OK && index < ways->count; index++) {
            status = paint_way(&painter, type, &ways->list[index], error);
        }
    }
    tracer_free(painter.tracer);
    free(painter.leg.items);
    return status;
}

/* A smooth random function of `place`, less than a quarter of the step either way. Each `wave` is another. */
static int wobble(uint64_t salt, int wave, int place, int step)
{
    int sum = 0;
    for (int scale = step; scale >= max_int(step / 2, 2); scale /= 2) {
        const int within = floor_mod(place, scale);
        for (int end = 0; end < 2; end++) {
            const uint64_t key =
                (uint64_t)(scale * WAVE_COUNT + wave) << 32 | (uint32_t)(place - within + end * scale);
            const int height =
                (int)hash_below(place_hash(salt, PURPOSE_BORDERS, key), 2 * NOISE_ONE) - NOISE_ONE;
            sum += height * (end == 1 ? within : scale - within);
        }
    }
    return sum / (6 * NOISE_ONE + 1);
}

/* The wobbles along a cell's row, its column and its two diagonals. */
static uint32_t shifted_node(const lattice *frame, hw_offset cell, const int wobbles[WAVE_COUNT])
{
    const grid *g = &frame->cells;
    const int col = cell.col + wobbles[WAVE_ROW] + wobbles[WAVE_SUM];
    return lattice_node_at(
        frame, (hw_offset){clamp_int(cell.row + wobbles[WAVE_COL] + wobbles[WAVE_DIFFERENCE], 0, g->rows - 1),
                           g->wrap && (col < 0 || col >= g->cols) ? floor_mod(col, g->cols)
                                                                  : clamp_int(col, 0, g->cols - 1)});
}

uint32_t ruling_node(const lattice *frame, uint64_t salt, hw_offset cell)
{
    const int wobbles[WAVE_COUNT] = {wobble(salt, WAVE_ROW, cell.row, frame->step),
                                     wobble(salt, WAVE_COL, cell.col, frame->step),
                                     wobble(salt, WAVE_SUM, cell.col + cell.row, frame->step),
                                     wobble(salt, WAVE_DIFFERENCE, cell.col - cell.row, frame->step)};
    return shifted_node(frame, cell, wobbles);
}

/* Some whole rows of a lattice's realms. */
typedef struct realm_rows {
    lattice frame;
    uint64_t salt;
    int first_row, end_row;
    uint16_t *realms;
} realm_rows;

static void read_domains(const hw_world *world, const realm_rows *rows)
{
    const grid *g = &world->grid;
    const feature_set *domains = &world->features[FEATURE_domain];
    const cell_id first_cell = grid_index(g, rows->first_row * rows->frame.step, 0);
    for (const feature *domain = domains->list; domain != NULL && domain < domains->list + domains->count;
         domain++) {
        size_t index = 0;
        for (size_t high = domain->cell_count; index < high;) {
            const size_t middle = (index + high) / 2;
            index = domain->cells[middle] < first_cell ? middle + 1 : index;
            high = domain->cells[middle] < first_cell ? high : middle;
        }
        for (; index < domain->cell_count; index++) {
            const hw_offset at = grid_offset(
                &rows->frame.grid, lattice_node_at(&rows->frame, grid_offset(g, domain->cells[index])));
            if (at.row < rows->first_row || at.row >= rows->end_row) {
                break;
            }
            rows->realms[grid_index(&rows->frame.grid, at.row - rows->first_row, at.col)] =
                (uint16_t)(domain->attributes[DOMAIN_REALM] + 1);
        }
    }
}

static uint16_t realm_of_node(const realm_rows *rows, int row, int col)
{
    const grid *g = &rows->frame.grid;
    const int on_map = g->wrap ? floor_mod(col, g->cols) : clamp_int(col, 0, g->cols - 1);
    return rows
        ->realms[grid_index(g, clamp_int(row, rows->first_row, rows->end_row - 1) - rows->first_row, on_map)];
}

/* ruling_node for each cell of a part of a square that lies in one block, with each wobble worked out once.
 */
static void paint_border(const realm_rows *rows, const cell_window *window, hw_region part)
{
    const int firsts[WAVE_COUNT] = {part.row, part.col, part.col + part.row,
                                    part.col - (part.row + part.rows - 1)};
    int waves[WAVE_COUNT][2 * SOURCE_BLOCK_SIDE];
    for (int wave = 0; wave < WAVE_COUNT; wave++) {
        const int length = wave == WAVE_ROW   ? part.rows
                           : wave == WAVE_COL ? part.cols
                                              : part.rows + part.cols;
        for (int along = 0; along < length; along++) {
            waves[wave][along] = wobble(rows->salt, wave, firsts[wave] + along, rows->frame.step);
        }
    }

    const uint8_t *tiles = window->tile;
    uint16_t *realms = window->realm;
    const size_t skipped = grid_index(&rows->frame.grid, rows->first_row, 0);
    for (int down = 0; down < part.rows; down++) {
        for (int along = 0; along < part.cols; along++) {
            const hw_offset cell = {part.row + down, part.col + along};
            const int wobbles[WAVE_COUNT] = {waves[WAVE_ROW][down], waves[WAVE_COL][along],
                                             waves[WAVE_SUM][along + down],
                                             waves[WAVE_DIFFERENCE][along - down + part.rows - 1]};
            if (hw_tile_is_land(tiles[window_index(window, cell.row, cell.col)])) {
                realms[window_index(window, cell.row, cell.col)] =
                    rows->realms[shifted_node(&rows->frame, cell, wobbles) - skipped];
            }
        }
    }
}

/* Paints the cells from one node up to the next, both ways. Only the four nodes at its corners, and those
 * half a step beyond, can rule them. */
static void paint_square(const realm_rows *rows, const cell_window *window, int row, int col)
{
    const int step = rows->frame.step;
    const hw_region part = region_overlap((hw_region){row * step, col * step, step, step}, window->region);
    const uint16_t first = realm_of_node(rows, row, col);
    bool is_even = col + 1 < rows->frame.grid.cols;
    for (int near = 0; is_even && near < 6; near++) {
        is_even = realm_of_node(rows, row + near / 3, col - 1 + near % 3) == first;
    }

    if (!is_even) {
        for (size_t index = 0; index < source_block_count(part); index++) {
            paint_border(rows, window, source_block_part(part, index));
        }
        return;
    }
    for (int cell_row = part.row; first != 0 && cell_row < part.row + part.rows; cell_row++) {
        const size_t start = window_index(window, cell_row, part.col);
        const uint8_t *restrict tiles = window->tile + start;
        uint16_t *restrict realms = window->realm + start;
        for (int along = 0; along < part.cols; along++) {
            realms[along] = hw_tile_is_land(tiles[along]) ? first : 0;
        }
    }
}

static hw_status paint_realms(const hw_world *world, hw_engine *engine, const cell_window *window,
                              hw_error *error)
{
    (void)engine;
    if (world->recipes != NULL && world->recipes->paint_realms != NULL) {
        return world->recipes->paint_realms(world, window, error);
    }
    const hw_region region = window->region;
    realm_rows rows = {.frame = lattice_frame(world), .salt = places_salt(world)};
    const int step = rows.frame.step;
    rows.first_row = max_int(region.row / step - REALM_REACH, 0);
    rows.end_row = min_int((region.row + region.rows) / step + REALM_REACH + 1, rows.frame.grid.rows);
    rows.realms = array_new((size_t)(rows.end_row - rows.first_row) * (size_t)rows.frame.grid.cols,
                            sizeof *rows.realms);
    if (rows.realms == NULL) {
        return FAIL_MEMORY(error, "the realms");
    }
    read_domains(world, &rows);
    for (int row = region.row; step == 1 && row < region.row + region.rows; row++) {
        const uint16_t *nodes = rows.realms + flat_index(&world->grid, row - rows.first_row, region.col);
        const size_t start = window_index(window, row, region.col);
        for (size_t along = 0; along < (size_t)region.cols; along++) {
            window->realm[start + along] = hw_tile_is_land(window->tile[start + along]) ? nodes[along] : 0;
        }
    }
    for (int row = region.row / step; step > 1 && row * step < region.row + region.rows; row++) {
        for (int col = region.col / step; col * step < region.col + region.cols; col++) {
            paint_square(&rows, window, row, col);
        }
    }
    free(rows.realms);
    return HW_OK;
}

const plane_rule road_rule = {.id = PLANE_road, .likes_rows = true, .fill = paint_ways};
const plane_rule realm_rule = {.id = PLANE_realm, .likes_rows = true, .fill = paint_realms};
