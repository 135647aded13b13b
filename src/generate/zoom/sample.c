/* The samples are a plan's land. Its rivers are found again, in the valleys of the world's own, so that they
 * run downhill among the cells that are left. */
#include "generate/zoom/sample.h"

#include <string.h>

#include "base/error.h"
#include "generate/plan/stages.h"
#include "generate/seven.h"
#include "generate/source.h"
#include "generate/zoom/reading.h"
#include "world/sweep.h"

#define CARRIED_PLANES (PLANE_BIT(realm) | PLANE_BIT(terrain))

typedef struct sampling {
    hw_engine *engine;
    const hw_world *world;
    int halvings;
    plan *plan;
    hw_world *made; /* Until it is filled, its elevations are those of the lowest river in each cell. */
    hw_world *nodes;
    uint8_t *lake_marks, *river_marks;
} sampling;

static void take_node(const sampling *s, const cell_window *band, size_t index, uint32_t node)
{
    const cell_window *to = &s->nodes->cells;
    const hw_tile tile = band->tile[index];
    const int elevation = usual_elevation(s->world, tile, band->elevation[index]);
    const cell_climate climate = climate_at(s->world, band, index);
    to->tile[node] = tile == HW_TILE_NONE        ? HW_TILE_NONE
                     : elevation < SEA_ELEVATION ? GROUND_SEA
                                                 : GROUND_LAND;
    to->elevation[node] = (uint16_t)(tile != HW_TILE_NONE ? elevation : 0);
    to->temperature[node] = climate.temperature;
    to->humidity[node] = climate.humidity;
    s->lake_marks[node] = hw_tile_is_water(tile) && elevation >= SEA_ELEVATION;
    s->plan->planes.climate[node] = (uint32_t)tile << TILE_SHIFT;
    window_set(&s->made->cells, PLANE_realm, node, window_get(band, PLANE_realm, index));
    window_set(&s->made->cells, PLANE_terrain, node, window_get(band, PLANE_terrain, index));
}

static void take_rivers(const sampling *s, const cell_window *band, int row)
{
    const grid *g = &s->nodes->grid;
    const int half = (1 << s->halvings) / 2;
    const int node_row = min_int((row + half) >> s->halvings, g->rows - 1);
    const size_t first = window_index(band, row, 0);
    for (int col = 0; col < s->world->grid.cols; col++) {
        const size_t index = first + (size_t)col;
        if (band->river[index] != 0 && hw_tile_is_land(band->tile[index])) {
            const int node_col = min_int((col + (node_row & 1 ? 0 : half)) >> s->halvings, g->cols - 1);
            const uint32_t node = flat_index(g, node_row, node_col);
            uint16_t *bed = &s->made->cells.elevation[node];
            const int elevation = usual_elevation(s->world, band->tile[index], band->elevation[index]);
            *bed = (uint16_t)(s->river_marks[node] ? min_int(*bed, elevation) : elevation);
            s->river_marks[node] = 1;
        }
    }
}

static hw_status take_band(void *context, const cell_window *band, hw_error *error)
{
    (void)error;
    const sampling *s = context;
    const grid *g = &s->nodes->grid;
    /* The row that keeps an odd crop's stagger has no cells. */
    const int first_row = s->world->is_crop && s->halvings > 0 ? s->world->origin.first.row & 1 : 0;
    for (int row = band->region.row; row < band->region.row + band->region.rows; row++) {
        const int node_row = row >> s->halvings;
        const bool is_sampled = row == max_int(node_row << s->halvings, first_row) && node_row < g->rows;
        for (int col = 0; is_sampled && col < g->cols; col++) {
            const int from = ((2 * col + (node_row & 1)) << s->halvings) / 2;
            take_node(s, band, window_index(band, row, min_int(from, s->world->grid.cols - 1)),
                      flat_index(g, node_row, col));
        }
        take_rivers(s, band, row);
    }
    return HW_OK;
}

static hw_status lay(void *context, hw_world *nodes, uint8_t *lake_marks, uint8_t *river_marks,
                     hw_error *error)
{
    sampling *s = context;
    const size_t count = grid_array_length(&nodes->grid);
    s->nodes = nodes;
    s->lake_marks = memset(lake_marks, 0, count);
    s->river_marks = memset(river_marks, 0, count);
    const band_reader reader = {take_band, s, PLANE_BIT(road) | PLANE_BIT(drain) | PLANE_BIT(flow)};
    TRY(world_sweep(s->world, (cell_makers){s->engine, s->engine->rt}, grid_region(&s->world->grid), &reader,
                    1, error));

    for (size_t node = 0; node < count; node++) {
        if (river_marks[node] && !lake_marks[node] && nodes->cells.tile[node] == GROUND_LAND) {
            nodes->cells.elevation[node] =
                (uint16_t)min_int(nodes->cells.elevation[node], s->made->cells.elevation[node]);
        }
    }
    return HW_OK;
}

/* A lake that did not fit is land now, and has neither. */
static void drop_misplaced(const sampling *s)
{
    const cell_window *cells = &s->made->cells;
    for (size_t cell = 0; cells->terrain != NULL && cell < grid_cell_count(&s->made->grid); cell++) {
        const uint32_t given = s->plan->planes.climate[cell] >> TILE_SHIFT & TILE_MASK;
        cells->terrain[cell] = cells->tile[cell] == given ? cells->terrain[cell] : 0;
    }
}

hw_status sample_world(hw_engine *engine, const hw_world *world, int halvings, const hw_config *config,
                       hw_world **out, hw_error *error)
{
    TRY(world_create(config, out, error));
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        TRY((world_planes(world) & CARRIED_PLANES) >> id & 1 ? world_add_plane(*out, id, error) : HW_OK);
    }

    hw_config own = *config;
    own.land_percent = own.river_count = own.river_max_len = SETTING_AUTO;
    sampling s = {.engine = engine, .world = world, .halvings = halvings, .made = *out};
    TRY(plan_create(&own, 0, &s.plan, error));
    s.plan->base.has_tiles = true;
    refiner *r = NULL;
    TRY(source_of_plan(s.plan, &r, error));

    hw_status status = plan_make_from(engine, s.plan, (given_land){lay, &s}, error);
    status = status == HW_OK ? refiner_fill_world(r, (cell_makers){engine, engine->rt}, *out, error) : status;
    status = status == HW_OK && own.dice ? seven_find(r, engine, *out, error) : status;
    if (status == HW_OK) {
        drop_misplaced(&s);
    }
    refiner_free(r);
    return status;
}
