/* Sets up the ground of a district in the making. */
#include "places/lesser/yard.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "places/tolls.h"

static bool covers(hw_region outer, hw_region inner)
{
    const hw_region shared = region_overlap(outer, inner);
    return shared.rows == inner.rows && shared.cols == inner.cols;
}

/* `part` is of the level's grid, whose cells lie `shift` columns further east in the yard. */
static hw_status read_part(yard *y, const survey *ground, hw_region part, int shift, const cell_window *given,
                           hw_error *error)
{
    part = region_overlap(part, grid_region(&y->level_cells));
    if (part.rows == 0 || part.cols == 0) {
        return HW_OK;
    }
    const int first = yard_index((hw_offset){part.row - y->region.row, part.col + shift - y->region.col});
    const cell_window window = {part, YARD_SIDE, .tile = y->tile + first, .elevation = y->elevation + first,
                                .river = y->river + first};
    if (given != NULL && covers(given->region, part)) {
        window_copy(&window, given);
        return HW_OK;
    }
    return survey_read(ground, y->level, &window, error);
}

static void clear(yard *y)
{
    y->is_out_of_memory = y->has_sea_tolls = false;
    y->road_node_count = y->piece_count = y->steps.count = 0;
    memset(y->has_road, 0, sizeof y->has_road);
    memset(y->crossed, 0, sizeof y->crossed);
    memset(y->marks, 0, sizeof y->marks);
    const hw_region all = {y->region.row - DISTRICT_MARGIN, y->region.col - DISTRICT_MARGIN, YARD_SIDE,
                           YARD_SIDE};
    if (!covers(grid_region(&y->level_cells), all)) {
        memset(y->tile, 0, sizeof y->tile);
        memset(y->river, 0, sizeof y->river);
        memset(y->elevation, 0, sizeof y->elevation);
    }
}

hw_status yard_begin(yard *y, const survey *ground, district *made, const cell_window *given, hw_error *error)
{
    y->made = made;
    y->plan = district_plan_of(ground->world);
    y->cells = &ground->world->grid;
    y->salt = places_salt(ground->world) + (uint64_t)ground->world->zoom * HASH_STRIDE;
    y->sea_elevation = ground->world->has_elevation ? ground->world->sea_elevation : 0;
    y->level = made->key.level;
    y->level_cells = level_grid(y->cells, y->level);
    y->region =
        region_overlap(district_region((district_key){0, made->key.place}), grid_region(&y->level_cells));
    clear(y);

    for (int lap = -y->cells->wrap; lap <= y->cells->wrap; lap++) {
        hw_region part = region_grown(y->region, DISTRICT_MARGIN);
        part.col += lap * y->level_cells.cols;
        TRY(read_part(y, ground, part, -lap * y->level_cells.cols, given, error));
    }
    if (!yard_lattice(y, (hw_region){0, 0, y->region.rows, y->region.cols}, NODE_STEP, &y->nodes)) {
        return FAIL_MEMORY(error, "the places");
    }
    way_tolls(&y->nodes, HW_WAY_ROAD, yard_hash(y, PURPOSE_TOLLS, (hw_offset){0, 0}, 0),
              y->tolls[HW_WAY_ROAD]);
    return HW_OK;
}

void yard_free(yard *y)
{
    if (y == NULL) {
        return;
    }
    lattice_free(&y->nodes);
    lattice_free(&y->window);
    frontier_free(&y->frontier);
    frontier_free(&y->window_frontier);
    void *const arrays[] = {
        y->window_tolls, y->route.items, y->detour.items, y->pieces, y->steps.items, y->path.items, y};
    for (size_t index = 0; index < COUNT_OF(arrays); index++) {
        free(arrays[index]);
    }
}

hw_offset yard_to_world(const yard *y, hw_offset at)
{
    const int col = y->region.col + at.col;
    const bool is_beyond = col < 0 || col >= y->level_cells.cols;
    return cell_under(
        y->cells, y->level,
        (hw_offset){y->region.row + at.row, is_beyond ? floor_mod(col, y->level_cells.cols) : col});
}

hw_offset yard_from_world(const yard *y, hw_offset cell)
{
    const hw_offset at = cell_over(y->level, cell);
    return (hw_offset){clamp_int(at.row - y->region.row, 0, y->region.rows - 1),
                       clamp_int(at.col - y->region.col, 0, y->region.cols - 1)};
}

/* Looks along the lines to the three nodes ahead. Returns the directions in which the ground is of one kind,
 * and notes any river. */
static unsigned scan_lines(const yard *y, int index, lattice_node *node)
{
    /* A node's row is even. */
    static const int lines[3][NODE_STEP - 1] = {{1, 2, 3},
                                                {YARD_SIDE, 2 * YARD_SIDE + 1, 3 * YARD_SIDE + 1},
                                                {YARD_SIDE - 1, 2 * YARD_SIDE - 1, 3 * YARD_SIDE - 2}};
    const uint32_t ground = hw_tile_is_land(node->tile) ? TILES_LAND : TILES_WATER;
    unsigned unbroken = 0;
    int widest = node->river;
    for (int direction = 0; direction < 3; direction++) {
        unsigned is_whole = 1;
        for (int along = 0; along < NODE_STEP - 1; along++) {
            is_whole &= ground >> y->tile[index + lines[direction][along]];
        }
        unbroken |= is_whole << direction;
        widest = max_int(widest, y->river[index + lines[direction][0]]);
        widest = max_int(widest, y->river[index - lines[direction][0] - (direction > 0)]);
    }
    node->river = ground == TILES_LAND ? (uint8_t)widest : 0;
    return unbroken;
}

bool yard_lattice(yard *y, hw_region part, int step, lattice *ground)
{
    ground->cells = (grid){.rows = y->region.rows, .cols = y->region.cols};
    ground->origin = (hw_offset){part.row, part.col};
    ground->step = step;
    if (!yard_check(y, lattice_set_shape(ground, (grid){.rows = ceil_div(part.rows, step),
                                                        .cols = ceil_div(part.cols, step)}))) {
        return false;
    }
    uint8_t unbroken[YARD_NODES] = {0};
    uint32_t node = 0;
    for (int row = 0; row < ground->grid.rows; row++) {
        hw_offset at = {part.row + row * step, part.col + (row & 1) * step / 2};
        for (int col = 0; col < ground->grid.cols; col++, node++, at.col += step) {
            const int index = yard_index(at);
            const uint8_t tile = at.col < y->region.cols ? y->tile[index] : HW_TILE_NONE;
            ground->nodes[node] = lattice_node_of(tile, y->elevation[index], y->river[index]);
            if (step > 1) {
                unbroken[node] = (uint8_t)scan_lines(y, index, &ground->nodes[node]);
            }
        }
    }
    lattice_link(ground);
    for (node = 0; step > 1 && node < ground->count; node++) {
        for (unsigned broken = ground->nodes[node].links & ~unbroken[node] & 7U; broken != 0;) {
            lattice_cut(ground, node, take_direction(&broken));
        }
    }
    return true;
}

uint32_t yard_node_of(const yard *y, hw_offset at, uint32_t tiles)
{
    const uint32_t middle = node_near(y, at);
    const lattice_node *here = &y->nodes.nodes[middle];
    if (tile_is_in(tiles, here->tile)) {
        return middle;
    }
    uint32_t nearest = NO_NODE;
    int least = INT32_MAX;
    for (unsigned rest = here->shores; rest != 0;) {
        const uint32_t node = lattice_beside(&y->nodes, middle, take_direction(&rest));
        const int steps = yard_steps(at, node_cell(y, node));
        nearest = steps < least ? node : nearest;
        least = min_int(least, steps);
    }
    return nearest;
}

void yard_add_place(yard *y, hw_offset at, dweller added)
{
    added.cell = yard_to_world(y, at);
    added.home = (hw_offset){y->region.row + at.row, y->region.col + at.col};
    added.level = (uint8_t)y->level;
    added.reach = (uint8_t)(added.reach + reach_of_halvings(y->level));
    y->marks[yard_index(at)] |= added.type != HW_PLACE_LANDMARK ? MARK_PLACE : 0;
    (void)yard_check(y, district_add_dweller(y->made, added));
}
