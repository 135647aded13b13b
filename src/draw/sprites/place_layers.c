/* Says which sprite each cell has in each layer of places. */
#include "draw/sprites/place_layers.h"

#include <string.h>

#include "draw/sprites/place_sprites.h"
#include "places/realm_traits.h"
#include "world/cells.h"

enum {
    ROADS_AT_ONCE = 256
};

static int border_sprite(const hw_world *world, const cell_window *cells, int first_direction, int row,
                         int col)
{
    const grid *g = &world->grid;
    const int realm = cells->realm[window_index(cells, row, col)];
    if (realm == 0) {
        return 0;
    }

    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours_at(g, row, col, around);
    int edges = 0;
    for (int turn = 0; turn < HALF_BORDER_EDGES; turn++) {
        if (around[first_direction + turn] == NO_CELL) {
            continue;
        }
        const hw_offset at = grid_toward(g, (hw_offset){row, col}, first_direction + turn);
        const size_t other = window_index(cells, at.row, at.col);
        /* A coast is a border already. */
        if (cells->realm[other] != realm && hw_tile_is_land(cells->tile[other])) {
            edges |= 1 << turn;
        }
    }
    return edges == 0 ? 0 : (int)realm_colour(world, (size_t)realm - 1) * HALF_BORDER_SHAPES + edges;
}

static int road_sprite(const cell_window *cells, size_t cell, int road)
{
    const int edges = road & HW_ROAD_EDGES;
    const way_style style = !hw_tile_is_land(cells->tile[cell]) ? WAY_SEA_ROUTE
                            : road & HW_MAIN_ROAD               ? WAY_MAIN_ROAD
                                                                : WAY_ROAD;
    return edges == 0 ? 0 : (int)style * WAY_SHAPES + edges;
}

/* A road crosses a river if the river has edges on both sides of it, or shares one with it and leaves the
 * other to the far bank. */
static bool crosses(int road, int river_edges)
{
    int changes = 0;
    bool was_road = false;
    for (int turn = 0; turn < 2 * HW_DIRECTION_COUNT; turn++) {
        const int bit = 1 << turn % HW_DIRECTION_COUNT;
        if ((road ^ river_edges) & bit) {
            changes += turn >= HW_DIRECTION_COUNT && was_road != ((road & bit) != 0);
            was_road = road & bit;
        }
    }
    return changes > 2 || (changes == 2 && (road & river_edges) != 0);
}

static int bridge_sprite(const cell_window *cells, size_t cell, int road)
{
    const int edges = road & HW_ROAD_EDGES;
    const bool has_bridge = edges != 0 && hw_tile_is_land(cells->tile[cell]) && (edges & (edges - 1)) != 0 &&
                            crosses(edges, cells->river[cell] & RIVER_EDGE_MASK);
    return has_bridge ? edges : 0;
}

static void copy_spots(const struct place_layer_facts *layer, cell_id first_cell, size_t count,
                       uint16_t *sprites)
{
    size_t low = 0;
    for (size_t high = layer->spot_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (layer->spots[middle].cell < first_cell) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    memset(sprites, 0, count * sizeof *sprites);
    for (; low < layer->spot_count && layer->spots[low].cell - first_cell < count; low++) {
        sprites[layer->spots[low].cell - first_cell] = layer->spots[low].sprite;
    }
}

/* Of two on one cell the later sprite shows, as among spots. */
static void add_lesser(const lesser_marks *marks, place_layer layer, int row, span cols, uint16_t *sprites)
{
    size_t cell = 0;
    for (int col = cols.first; col < cols.end; col++, sprites++) {
        if (lesser_marks_find(marks, (hw_offset){row, col}, &cell)) {
            *sprites = (uint16_t)max_int(*sprites, marks->sprites[cell][layer - PLACES_RESOURCES]);
        }
    }
}

void place_layers_row(const place_layers *places, const shown_world *shown, const cell_window *cells,
                      const lesser_marks *marks, place_layer layer, int row, span cols, uint16_t *sprites)
{
    const hw_world *world = shown->world;
    const struct place_layer_facts *facts = &places->layers[layer];
    if (layer >= PLACES_RESOURCES) {
        copy_spots(facts, grid_index(&world->grid, row, cols.first), (size_t)(cols.end - cols.first),
                   sprites);
        if (marks != NULL && marks->sprites != NULL && layer != PLACES_STARTS) {
            add_lesser(marks, layer, row, cols, sprites);
        }
        return;
    }

    uint8_t roads[ROADS_AT_ONCE] = {0};
    for (int col = cols.first; col < cols.end; col++) {
        const size_t cell = window_index(cells, row, col);
        const int along = (col - cols.first) % ROADS_AT_ONCE;
        if (layer >= PLACES_ROADS && along == 0) {
            shown_roads(shown, cells, (hw_offset){row, col}, (size_t)min_int(cols.end - col, ROADS_AT_ONCE),
                        roads);
        }
        size_t marked = 0;
        if (marks != NULL && marks->tracks != NULL &&
            lesser_marks_find(marks, (hw_offset){row, col}, &marked)) {
            roads[along] &= (uint8_t)~marks->tracks[marked];
        }
        const int number = layer == PLACES_ROADS ? road_sprite(cells, cell, roads[along])
                           : layer == PLACES_BRIDGES
                               ? bridge_sprite(cells, cell, roads[along])
                               : border_sprite(world, cells, first_border_direction(layer), row, col);
        *sprites++ = (uint16_t)(number == 0 ? 0 : facts->first_sprite + number - 1);
    }
}
